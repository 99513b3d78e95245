// Installs gate into a new Python environment, with uv if that is there and otherwise with Python's own tools.
const { spawnSync } = require("child_process");
const fs = require("fs");
const path = require("path");

// With the extras, so that editors and MCP clients can use the project's gate.
const REQUIREMENT = "./source[lsp,mcp]";
// `python3` may be an old one that came with the system, beside a newer one.
const PYTHONS = ["python3", "python", "py", ...[14, 13, 12, 11].map((minor) => `python3.${minor}`)];
// Older ones cannot install into another environment.
const HAS_PIP = "import sys, pip; sys.exit(int(pip.__version__.split('.')[0]) < 23)";
const GET_UV = { darwin: "brew install uv", win32: "winget install astral-sh.uv" };
const LOG_LINES = 15;

// Gives the Python that the environment was made from.
function install(root, files, folder, python, say) {
  // Programs run in the new folder, where no file of the repository can stand for a module or a setting.
  const options = { cwd: folder, encoding: "utf8", windowsHide: true };
  // pip would skip a package that is on this path, where gate does not look.
  const env = { ...process.env, PYTHONPATH: "" };
  const start = (program, ...parameters) => spawnSync(program, parameters, { ...options, env });
  const commands = installCommands((...command) => start(...command).status === 0, python);
  say(`setting up, once for this version, in ${folder}...`);
  copy(root, files, path.join(folder, "source"));
  for (const command of commands) outputOf(start(...command), command);
  fs.rmSync(path.join(folder, "source"), { recursive: true });
  const check = [python, "-I", "-X", "utf8", "-c", "import sys, gate.cli.main; print(sys._base_executable)"];
  return outputOf(start(...check), check).trim();
}

// Neither installer compiles bytecode here. That would take longer than all the rest, mostly for files that never run.
function installCommands(succeeds, python) {
  if (succeeds("uv", "--version")) {
    return [
      ["uv", "venv", "--no-project", "--python", ">=3.11", "venv"],
      ["uv", "pip", "install", "--python", python, REQUIREMENT],
    ];
  }
  const base = PYTHONS.find((name) => succeeds(name, "-I", "-c", "import sys; sys.exit(sys.version_info < (3, 11))"));
  if (!base) throw new Error(`uv or Python 3.11 or later is needed, and neither is on PATH. ${howToGetUv()}`);
  // Debian ships Python without `ensurepip`, and a new copy of pip takes seconds.
  const hasPip = succeeds(base, "-I", "-c", HAS_PIP);
  if (!hasPip && !succeeds(base, "-I", "-c", "import ensurepip")) {
    throw new Error(`${base} has no pip to install gate with, and uv is not on PATH. ${howToGetUv()}`);
  }
  const pip = hasPip ? [base, "-I", "-m", "pip", "--python", python] : [python, "-I", "-m", "pip"];
  return [
    [base, "-I", "-m", "venv", ...(hasPip ? ["--without-pip"] : []), "venv"],
    [...pip, "install", "--no-compile", "--no-user", "--no-input", "--disable-pip-version-check", REQUIREMENT],
  ];
}

function howToGetUv() {
  return `Run: ${GET_UV[process.platform] ?? "curl -LsSf https://astral.sh/uv/install.sh | sh"}`;
}

// Under Yarn's Plug'n'Play the package is in an archive, which only Node can read.
function copy(root, files, target) {
  for (const file of [...files, "README.md"]) {
    fs.mkdirSync(path.dirname(path.join(target, file)), { recursive: true });
    fs.writeFileSync(path.join(target, file), fs.readFileSync(path.join(root, file)));
  }
  // The build leaves out what the nearest of these names, which would otherwise be the one in the user's home.
  for (const file of [".gitignore", ".hgignore"]) fs.writeFileSync(path.join(target, file), "");
}

function outputOf(done, command) {
  if (done.status === 0) return done.stdout;
  const log = done.error?.message ?? `${done.stdout}${done.stderr}`.trim().split("\n").slice(-LOG_LINES).join("\n");
  throw new Error(`setting up failed, and the next run tries again. \`${command.join(" ")}\` said:\n${log}`);
}

module.exports = { install };
