// Adds gate's plugin to a project's Rsbuild settings. It moves the output places, and records what was built for browsers.
const { move, record } = require("./places.cjs");

const LAST = { name: "gate", stage: Number.MAX_SAFE_INTEGER };
const STATS = { all: false, assets: true, chunks: true, entrypoints: true, outputPath: true };

const rspackPlugin = {
  apply(compiler) {
    compiler.hooks.afterEnvironment.tap(LAST, () => move(compiler.options.output, "path"));
  },
};

const plugin = {
  name: "gate",
  enforce: "post",
  setup(api) {
    const last = (handler) => ({ order: "post", handler });
    api.modifyEnvironmentConfig(last(({ output }) => move(output.distPath, "root", api.context.rootPath)));
    api.onBeforeCreateCompiler(
      last(({ bundlerConfigs }) => {
        for (const config of bundlerConfigs) {
          move(config.output, "path");
          // Native code writes the cache, and no later build could read it.
          config.cache = false;
          delete config.experiments?.cache;
          config.devtool = "hidden-source-map";
          config.plugins.push(rspackPlugin);
        }
      }),
    );
    api.onAfterEnvironmentCompile(({ environment, stats }) => {
      if (environment.config.output.target !== "node") record("rsbuild", stats.toJson(STATS));
    });
  },
};

exports.configure = async (rsbuild, { envMode }) => {
  const { GATE_CONFIG: file, GATE_ROOT: root, GATE_LOADER: loader } = process.env;
  const { content } = await rsbuild.loadConfig({ cwd: root, path: file || undefined, envMode, loader: loader || undefined });
  return { ...content, plugins: [...(content.plugins ?? []), plugin] };
};
