// Loaded before a script that calls esbuild's API, to record what each of its builds wrote.
const fs = require("fs");
const Module = require("module");
const path = require("path");

let count = 0;

function record(options, result) {
  if (result.metafile && options.platform !== "node") {
    const recorded = { folder: options.absWorkingDir || process.cwd(), outputs: result.metafile.outputs };
    fs.writeFileSync(path.join(process.env.GATE_METAFILES, `${process.pid}-${count++}.json`), JSON.stringify(recorded));
  }
}

function recording(options) {
  const plugin = { name: "gate", setup: (build) => build.onEnd((result) => record(options, result)) };
  return { ...options, metafile: true, plugins: [...(options.plugins || []), plugin] };
}

function wrap(esbuild) {
  const wrapped = {
    ...esbuild,
    build: (options) => esbuild.build(recording(options)),
    context: (options) => esbuild.context(recording(options)),
    buildSync(options) {
      const result = esbuild.buildSync({ ...options, metafile: true });
      record(options, result);
      return result;
    },
  };
  return Object.assign(wrapped, { default: wrapped });
}

// `import` keeps the exports as they are when the module finishes loading, so they are replaced before that.
const compile = Module.prototype._compile;
Module.prototype._compile = function (code, file, ...rest) {
  const result = compile.call(this, code, file, ...rest);
  if (file.endsWith(path.join("node_modules", "esbuild", "lib", "main.js"))) this.exports = wrap(this.exports);
  return result;
};
