// Loaded before a script that calls esbuild's API. The native program writes nothing; its files are written from here.
const fs = require("fs");
const path = require("path");
const intercept = require("./intercept.cjs");
const { move, record } = require("./places.cjs");

// Returns whether the script wants the files on disk.
function takeOver(options) {
  const writes = options.write !== false && Boolean(options.outdir || options.outfile);
  move(options, "outdir", options.absWorkingDir);
  move(options, "outfile", options.absWorkingDir);
  Object.assign(options, { metafile: true }, writes && { write: false });
  return writes;
}

function finish(options, writes, result) {
  for (const file of (writes && result.outputFiles) || []) {
    fs.mkdirSync(path.dirname(file.path), { recursive: true });
    fs.writeFileSync(file.path, file.contents);
  }
  if (result.metafile && options.platform !== "node") {
    record("esbuild", { folder: options.absWorkingDir || process.cwd(), outputs: result.metafile.outputs });
  }
}

// Other plugins may change the options as they start, and may read the files at the end.
function withPlugins(options) {
  let writes;
  const first = { name: "gate-write", setup: (build) => build.onEnd((result) => finish(build.initialOptions, writes, result)) };
  const last = { name: "gate-move", setup: (build) => void (writes = takeOver(build.initialOptions)) };
  return { ...options, plugins: [first, ...(options.plugins || []), last] };
}

intercept(/node_modules\/esbuild\/lib\/main\.js$/, (esbuild) => {
  const wrapped = {
    ...esbuild,
    build: (options) => esbuild.build(withPlugins(options)),
    context: (options) => esbuild.context(withPlugins(options)),
    buildSync({ ...options }) {
      const writes = takeOver(options);
      const result = esbuild.buildSync(options);
      finish(options, writes, result);
      return result;
    },
  };
  return Object.assign(wrapped, { default: wrapped });
});
