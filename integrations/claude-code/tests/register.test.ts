import { expect, test } from 'claude-code/testing'

const START = { surface: 'terminal', isInteractive: true, cwd: '/repo' } as const
const STAMP = { name: 'stamp', description: 'Stamp.', input_schema: { type: 'object', properties: {} }, badges: ['writes files'] }

const printed = (stdout: string) => ({ value: { stdout, stderr: '', exitCode: 0 } })

function statusLines(on) {
  let deliver
  on('session.start', (_, event) => ({ cwd: event.cwd }))
  on('ui.status', (_, event) => (deliver(event.text), { value: undefined }))
  return () => new Promise(resolve => (deliver = resolve))
}

test('the status line counts open findings at the start and after an edit', async ($, on) => {
  const nextLine = statusLines(on)
  const counts = ['0 open findings\n', '2 open findings, 1 blocking\n']
  on('process.run', (_, event) => printed(event.argv.includes('--status') ? counts.shift() : '[]'))
  on('tool.call', () => ({ result: 'Written.' }))

  let line = nextLine()
  await $.session.start(START)
  expect(await line).toBe('0 open findings')

  line = nextLine()
  await $.tool.call({ tool: 'Write', file_path: '/repo/A.tsx', content: '' })
  expect(await line).toBe('2 open findings, 1 blocking')
})

test('the status line says when gate is missing', async ($, on) => {
  const line = statusLines(on)()
  on('process.run', () => ({ deny: 'ENOENT' }))
  await $.session.start(START)
  expect(await line).toMatch(/PATH/)
})

for (const [answer, expectedRuns] of [['Run it', 2], ['Always in this session', 2], ['Cancel', 0]] as const) {
  test(`a tool that writes, when the user answers "${answer}"`, async ($, on) => {
    const line = statusLines(on)()
    let runs = 0
    let asked = 0
    on('agent.register', () => ({ value: { agent: 'gate:mender' } }))
    on('tool.register', () => ({ value: { tool: 'mcp__gate__stamp' } }))
    on('tool.call', { tool: 'AskUserQuestion' }, (_, { questions }) => ({
      result: { questions, answers: { [questions[0].question]: (asked++, answer) } },
    }))
    on('process.run', (_, event) => {
      if (event.argv.includes('call')) runs++
      return printed(JSON.stringify([STAMP]))
    })
    await $.session.start(START)
    await line
    await $.tool.call({ tool: 'mcp__gate__stamp' })
    await $.tool.call({ tool: 'mcp__gate__stamp' })
    expect(runs).toBe(expectedRuns)
    expect(asked).toBe(answer === 'Always in this session' ? 1 : 2)
  })
}
