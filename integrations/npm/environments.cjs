// The Python environments in the user's cache, one for each content that the package has had.
// Every install has a folder of its own, which counts only once it is marked ready. So two runs need no lock.
const fs = require("fs");
const os = require("os");
const path = require("path");

const READY = "ready.json";
const DAY_MS = 24 * 60 * 60 * 1000;
const MAX_IDLE_DAYS = 30;

// The Python in which the package at `root` is installed.
function environmentFor(root) {
  const home = path.join(cacheFolder(), "gate", "environments");
  const files = sourceFiles(root);
  // Reading every file takes longer than starting Node, so an environment notes the copies that are known to match it.
  const note = `matches-${stamp(root, files)}`;
  let folder = findReady(home, (name) => fs.existsSync(path.join(home, name, note)));
  if (!folder) {
    const prefix = `${digest(root, files)}-`;
    folder = findReady(home, (name) => name.startsWith(prefix)) ?? make(home, prefix, root, files);
    attempt(() => fs.writeFileSync(path.join(folder, note), root));
  }
  // Its time tells when it was last used.
  attempt(() => fs.utimesSync(folder, new Date(), new Date()));
  return pythonIn(folder);
}

function cacheFolder() {
  const named = process.env.XDG_CACHE_HOME;
  return named && path.isAbsolute(named) ? named : path.join(os.homedir(), ".cache");
}

function sourceFiles(root) {
  const files = ["pyproject.toml"];
  const folders = ["gate"];
  for (const folder of folders) {
    for (const entry of fs.readdirSync(`${root}/${folder}`, { withFileTypes: true })) {
      if (entry.name !== "__pycache__") (entry.isDirectory() ? folders : files).push(`${folder}/${entry.name}`);
    }
  }
  return files.sort();
}

// Of the content, since two revisions may have one version.
function digest(root, files) {
  const texts = files.map((file) => `${file}\0${fs.readFileSync(`${root}/${file}`, "utf8")}`);
  const hash = require("crypto").createHash("sha256");
  return hash.update([process.platform, process.arch, ...texts].join("\0")).digest("hex").slice(0, 16);
}

// Changes when any file is written. A package manager may set a file's `mtime`, but cannot set its `ctime`.
function stamp(root, files) {
  const numbers = [...Buffer.from(`${process.platform} ${process.arch} ${root}`)];
  for (const file of files) {
    const { size, ctimeMs } = fs.statSync(`${root}/${file}`);
    numbers.push(size, Math.round(ctimeMs * 1000));
  }
  // Loading `crypto` would cost more than this.
  return numbers.reduce((hash, number) => BigInt.asUintN(64, hash * 1099511628211n + BigInt(number)), 1n).toString(36);
}

function findReady(home, isWanted) {
  const names = attempt(() => fs.readdirSync(home)) ?? [];
  return names.filter(isWanted).map((name) => path.join(home, name)).find(isReady);
}

// An environment is of no use once the Python that it was made from is removed or replaced.
function isReady(folder) {
  return attempt(() => {
    const { base, realBase } = JSON.parse(fs.readFileSync(path.join(folder, READY), "utf8"));
    return fs.realpathSync(base) === realBase && fs.existsSync(pythonIn(folder));
  });
}

function make(home, prefix, root, files) {
  const folder = newFolder(home, prefix);
  // Ctrl-C then ends only the installer, so that the folder is removed.
  const carryOn = () => {};
  process.on("SIGINT", carryOn);
  try {
    const base = require("./install.cjs").install(root, files, folder, pythonIn(folder), say);
    const quicker = findReady(home, (name) => name.startsWith(prefix));
    if (quicker) return quicker;
    fs.writeFileSync(path.join(folder, READY), JSON.stringify({ base, realBase: fs.realpathSync(base) }));
    sweep(home);
    return folder;
  } finally {
    if (!isReady(folder)) remove(folder);
    process.off("SIGINT", carryOn);
  }
}

function newFolder(home, prefix) {
  try {
    fs.mkdirSync(home, { recursive: true, mode: 0o700 });
    return fs.mkdtempSync(path.join(home, prefix));
  } catch (error) {
    throw new Error(`${home} cannot be written (${error.code}). Set XDG_CACHE_HOME to another folder.`);
  }
}

// One that is not ready may be another run's install, so it gets a day.
function sweep(home) {
  for (const folder of fs.readdirSync(home).map((name) => path.join(home, name))) {
    const idleDays = attempt(() => (Date.now() - fs.statSync(folder).mtimeMs) / DAY_MS);
    if (idleDays > (isReady(folder) ? MAX_IDLE_DAYS : 1)) remove(folder);
  }
}

function remove(folder) {
  attempt(() => {
    fs.rmSync(path.join(folder, READY), { force: true });
    fs.rmSync(folder, { recursive: true, force: true });
  });
}

function pythonIn(folder) {
  return path.join(folder, "venv", process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
}

// Undefined if it fails.
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

// `process.stderr` would leave the stream non-blocking for gate.
function say(message) {
  attempt(() => fs.writeSync(2, `gate: ${message}\n`));
}

module.exports = { environmentFor, say };
