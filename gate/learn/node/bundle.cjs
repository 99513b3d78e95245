// Bundles the package with the project's own React, as a browser would get it. Usage: bundle.cjs JOB_FILE
const { readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { join } = require("node:path");

const job = JSON.parse(readFileSync(process.argv[2], "utf8"));
const esbuild = createRequire(join(job.toolkit, "_"))("esbuild");
const STYLES = /\.(css|scss|sass|less|styl|pcss)$/;
const ASSETS = /\.(svg|png|jpe?g|gif|webp|avif|ico|bmp|woff2?|ttf|otf|eot|mp[34]|webm|wav|ogg|wasm|pdf|md|txt|html)$/;
const missing = new Set();

const plugin = {
  name: "gate",
  setup(build) {
    // A linked package may have a React of its own, and two cannot render together.
    build.onResolve({ filter: /^react(-dom)?(\/|$)/ }, ({ path, kind, pluginData }) => {
      if (!pluginData && !missing.has(path)) return build.resolve(path, { kind, resolveDir: job.home, pluginData: true });
    });
    if (missing.size) {
      build.onResolve({ filter: /./ }, ({ path }) => (missing.has(path) ? { path, namespace: "missing" } : undefined));
    }
    build.onLoad({ filter: /./, namespace: "missing" }, ({ path }) => ({
      contents: `(globalThis.notInstalled ??= []).push(${JSON.stringify(path)}); module.exports = {};`,
    }));
    build.onLoad({ filter: STYLES }, () => ({ contents: "module.exports = new Proxy({}, { get: (_, name) => name === '__esModule' ? undefined : String(name) });" }));
    build.onLoad({ filter: ASSETS }, ({ path }) => ({ contents: `module.exports = "${path.endsWith(".svg") ? "svg" : "/asset"}";` }));
  },
};

const loaders = job.modules.map((name) => `${JSON.stringify(name)}: () => import(${JSON.stringify(name)})`);
const options = {
  stdin: {
    contents: `export * from ${JSON.stringify(join(__dirname, "render.mjs"))}; export const loaders = { ${loaders} };`,
    resolveDir: job.home,
  },
  absWorkingDir: job.home,
  outfile: job.bundle,
  bundle: true,
  format: "esm",
  // Many packages' CommonJS builds break when a bundler mixes them with the ES modules of others.
  mainFields: ["browser", "module", "main"],
  jsx: "automatic",
  loader: { ".js": "jsx" },
  define: { "process.env.NODE_ENV": '"production"', "import.meta.env": '{"MODE":"production","PROD":true}' },
  logLevel: "silent",
  plugins: [plugin],
};

// An optional peer that is not installed fails only the components that need it.
async function bundle() {
  try {
    await esbuild.build(options);
  } catch (failure) {
    const before = missing.size;
    for (const { text } of failure.errors ?? []) {
      const [, path] = text.match(/^Could not resolve "(.*)"/) ?? [];
      if (path) missing.add(path);
    }
    if (missing.size > before) return bundle();
    console.error(failure.message);
    process.exit(1);
  }
}

bundle();
