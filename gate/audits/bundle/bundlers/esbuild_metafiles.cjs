// Loaded before a script that calls esbuild's API, to record what each of its builds wrote.
const fs = require("fs");
const path = require("path");

if (require("worker_threads").isMainThread) {
  const main = require.resolve(process.env.GATE_ESBUILD);
  const esbuild = require(main);
  let count = 0;

  const record = (options, result) => {
    if (result.metafile && options.platform !== "node") {
      const recorded = { folder: options.absWorkingDir || process.cwd(), outputs: result.metafile.outputs };
      fs.writeFileSync(path.join(process.env.GATE_METAFILES, `${process.pid}-${count++}.json`), JSON.stringify(recorded));
    }
  };
  const recording = (options) => {
    const plugin = { name: "gate", setup: (build) => build.onEnd((result) => record(options, result)) };
    return { ...options, metafile: true, plugins: [...(options.plugins || []), plugin] };
  };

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
  require.cache[main].exports = Object.assign(wrapped, { default: wrapped });
}
