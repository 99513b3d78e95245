// Offers the tools that `gate tools` lists, and keeps a count of open findings on the status line.

const PREFIX = 'mcp__gate__'
// Without --require-init, opening a stranger's repository would run its code.
const GATE_TOOLS = ['gate', 'tools', '--require-init']
const UNDEFERRED = ['audit_design_system', 'check_accessibility', 'check_bundle_size']
const EDITING = ['Edit', 'MultiEdit', 'Write']
// gate stops each tool at its own limit. This is as long as it gives a build.
const TOOL_TIMEOUT_MS = 600_000

const tools = new Map()
let newestCount = 0

async function registerTools($) {
  const listed = await $.process.run([...GATE_TOOLS, '--format', 'json'])
  for (const tool of JSON.parse(listed.stdout).filter(tool => !tool.flag)) {
    tools.set(PREFIX + tool.name, tool)
    await $.tool.register({ name: tool.name, description: tool.description, inputSchema: tool.input_schema })
  }
}

// Claude Code asks no permission for a mod's tools, so the mod asks before one that writes.
async function isAllowed($, tool, input) {
  if (!tool.badges.includes('writes files')) return true
  try {
    const question = `${tool.name} writes files. Run it with ${input.slice(0, 500)}?`
    return (await $.ui.ask(question, { header: 'gate', options: ['Run it', 'Cancel'] })) === 'Run it'
  } catch {
    return false
  }
}

async function callTool($, tool, event) {
  // The arguments arrive among the event's own fields.
  const names = Object.keys(tool.input_schema.properties)
  const input = JSON.stringify(Object.fromEntries(names.map(name => [name, event[name]])))
  if (!(await isAllowed($, tool, input))) return { deny: `${tool.name} writes files, and the user did not approve it.` }
  try {
    const done = await $.process.run([...GATE_TOOLS, 'call', tool.name, '-'], {
      stdin: input,
      timeoutMs: TOOL_TIMEOUT_MS,
    })
    if (done.exitCode === 0) return { result: done.stdout }
    return { deny: done.stdout || done.stderr.slice(-4000) || `gate exited with ${done.exitCode}.` }
  } catch (error) {
    return { deny: `gate could not run: ${error.message}` }
  }
}

async function showCount($) {
  const count = ++newestCount
  let line
  try {
    line = (await $.process.run(['gate', 'hook', '--status'])).stdout.trim() || undefined
  } catch {
    line = 'could not run; is the gate command on PATH?'
  }
  if (count === newestCount) $.ui.status(line)
}

export function register(on) {
  on('session.start', async ($, event, next) => {
    // If gate cannot run, the status line says so.
    await registerTools($).catch(() => {})
    void showCount($)
    return next(event)
  })

  on('tool.describe', async ($, event, next) => {
    const described = await next(event)
    return UNDEFERRED.includes(tools.get(event.tool)?.name) ? { ...described, isDeferred: false } : described
  })

  on('tool.call', async ($, event, next) => {
    if (tools.has(event.tool)) return callTool($, tools.get(event.tool), event)
    const result = await next(event)
    if (EDITING.includes(event.tool)) void showCount($)
    return result
  })

  // A shell command or a commit may have changed the count too.
  on('turn.complete', async ($, event, next) => {
    void showCount($)
    return next(event)
  })
}
