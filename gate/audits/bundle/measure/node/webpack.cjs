// Loaded before webpack, Create React App or craco, to move the places that their resolved settings name.
const intercept = require("./intercept.cjs");
const { move, moved, record } = require("./places.cjs");

const LAST = { name: "gate", stage: Number.MAX_SAFE_INTEGER };

const plugin = {
  apply(compiler) {
    compiler.hooks.afterEnvironment.tap(LAST, () => {
      const { options } = compiler;
      move(options.output, "path");
      for (const key of ["cacheDirectory", "cacheLocation"]) move(options.cache, key);
      for (const key of ["recordsPath", "recordsOutputPath"]) move(options, key);
    });
    compiler.hooks.beforeCompile.tap(LAST, () => {
      move(compiler.options.output, "path");
      move(compiler, "outputPath");
    });
    compiler.hooks.done.tap(LAST, () => record("webpack", compiler.outputPath));
  },
};

function withPlugin(config) {
  if (!Array.isArray(config)) return { ...config, plugins: [...(config.plugins || []), plugin] };
  return Object.assign(config.map(withPlugin), config.parallelism && { parallelism: config.parallelism });
}

intercept(
  /node_modules\/webpack\/lib\/webpack\.js$/,
  (webpack) => new Proxy(webpack, { apply: (_, __, [config, ...rest]) => webpack(withPlugin(config), ...rest) }),
);

// Create React App empties this folder itself, and craco lets a project set it.
intercept(/node_modules\/react-scripts\/config\/paths\.js$/, (paths) => {
  let folder = paths.appBuild;
  return Object.defineProperty(paths, "appBuild", { get: () => moved(folder), set: (to) => (folder = to) });
});
