// Loaded into every Node process of a build. The export's packages are hard links to the user's, so a plugin that
// patched one in place would change both. This gives a file a copy of its own before anything writes to it.
const fs = require("fs");
const { copyFileSync, realpathSync, renameSync, statSync } = fs;

function unshare(path) {
  let file;
  try {
    const status = statSync(path, { throwIfNoEntry: false });
    if (!status || !status.isFile() || status.nlink < 2) return;
    file = realpathSync(path);
  } catch {
    return; // A descriptor, or a path that the call itself will refuse.
  }
  const copy = `${file}.${process.pid}.${Math.random()}`;
  copyFileSync(file, copy);
  renameSync(copy, file);
}

const first = (path) => path;
const second = (_, path) => path;
const opened = (path, flags) => {
  const writes = typeof flags === "number" ? flags & 3 : typeof flags === "string" && /[wa+]/.test(flags);
  return writes ? path : undefined;
};
const targets = {
  appendFile: first,
  chmod: first,
  copyFile: second,
  open: opened,
  truncate: first,
  utimes: first,
  writeFile: first,
};

for (const [name, target] of Object.entries(targets)) {
  for (const [owner, key] of [[fs, name], [fs, `${name}Sync`], [fs.promises, name]]) {
    owner[key] = new Proxy(owner[key], {
      apply(original, self, parameters) {
        const path = target(...parameters);
        if (path !== undefined) unshare(path);
        return Reflect.apply(original, self, parameters);
      },
    });
  }
}
require("module").syncBuiltinESMExports();
