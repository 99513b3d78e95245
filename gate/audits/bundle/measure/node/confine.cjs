// Loaded into every Node process of a build. To it, all but its own folder and the caches is a read-only file system.
const fs = require("fs");
const { fileURLToPath } = require("url");
const { entry, mayWrite, real, refusal } = require("./places.cjs");

const { O_CREAT, O_RDWR, O_TRUNC, O_WRONLY } = fs.constants;
const STREAM = /^(?:\/dev\/(?:null|tty|stdout|stderr|fd\/\d+)|\\\\\.\\nul)$/;

// A descriptor has no name, and was checked when it was opened.
function named(file, locate) {
  const name = file instanceof URL ? fileURLToPath(file) : Buffer.isBuffer(file) ? String(file) : file;
  return typeof name === "string" && !STREAM.test(name) ? [locate(name)] : [];
}

const first = (file) => named(file, real);
const second = (_, file) => named(file, real);
const itself = (file) => named(file, entry);
const both = (from, to) => [...itself(from), ...itself(to)];

function opened(file, flags) {
  const writes =
    typeof flags === "number" ? flags & (O_CREAT | O_RDWR | O_TRUNC | O_WRONLY) : typeof flags === "string" && /[wa+]/.test(flags);
  return writes ? first(file) : [];
}

// For each function, the files that a call would change.
const CHANGES = {
  appendFile: first,
  chmod: first,
  chown: first,
  copyFile: second,
  cp: second,
  lchown: itself,
  link: both,
  lutimes: itself,
  mkdir: (folder) => (fs.existsSync(folder) ? [] : first(folder)),
  mkdtemp: (prefix) => itself(`${prefix}XXXXXX`),
  open: opened,
  rename: both,
  rm: itself,
  rmdir: itself,
  symlink: (_, file) => itself(file),
  truncate: first,
  unlink: itself,
  utimes: first,
  writeFile: first,
};

function confine(owner, key, changes, fail) {
  owner[key] = new Proxy(owner[key], {
    apply(original, self, parameters) {
      const outside = changes(...parameters).find((file) => !mayWrite(file));
      return outside ? fail(refusal(outside), parameters.at(-1)) : Reflect.apply(original, self, parameters);
    },
  });
}

for (const [name, changes] of Object.entries(CHANGES)) {
  confine(fs, name, changes, (error, callback) => process.nextTick(callback, error));
  confine(fs.promises, name, changes, (error) => Promise.reject(error));
  confine(fs, `${name}Sync`, changes, (error) => {
    throw error;
  });
}
require("module").syncBuiltinESMExports();
