#!/usr/bin/env node
// Runs this package's gate, in a Python environment of its own.
const { environmentFor, say } = require("./environments.cjs");

// Ctrl-C reaches gate by itself. It gets this long to tidy up, before the interrupt is taken to be for the launcher alone.
const INTERRUPT_GRACE_MS = 2000;
// With these, Yarn would make gate's builds load their packages from the work tree.
const YARN_LOADERS = /--(?:require|experimental-loader) (?:"[^"]*\.pnp\.[\w.]+"|\S*\.pnp\.[\w.]+)/g;

function run(python) {
  // -I keeps the working folder and the user's PYTHON variables out of gate's imports.
  const parameters = ["-I", "-m", "gate", ...process.argv.slice(2)];
  const env = { ...process.env };
  if (env.NODE_OPTIONS) env.NODE_OPTIONS = env.NODE_OPTIONS.replace(YARN_LOADERS, "").trim();
  if (process.execve && process.platform !== "win32") process.execve(python, [python, ...parameters], env);

  env.GATE_STARTED_BY = String(process.ppid);
  const gate = require("child_process").spawn(python, parameters, { env, stdio: "inherit" });
  process.on("SIGINT", () => setTimeout(() => gate.kill("SIGINT"), INTERRUPT_GRACE_MS));
  for (const signal of ["SIGTERM", "SIGHUP"]) process.on(signal, () => gate.kill("SIGTERM"));
  gate.on("error", fail);
  gate.on("exit", (code) => process.exit(code ?? 2));
}

function fail(error) {
  say(error.message);
  process.exit(2);
}

try {
  run(environmentFor(require("path").join(__dirname, "..", "..")));
} catch (error) {
  fail(error);
}
