// Adds gate's plugins to a project's Vite settings. They move its output places, and record what was built for browsers.
const fs = require("fs");
const path = require("path");
const { demand, move, record } = require("./places.cjs");
const { routesOf } = require("./vite_routes.cjs");

const last = (handler) => ({ order: "post", sequential: true, handler });

function moveOutput(output, base) {
  for (const key of ["dir", "file"]) move(output, key, base);
}

// Rollup and Rolldown write from the working folder. The plugins of one output run after all others.
const outputPlugin = {
  name: "gate:output",
  outputOptions: last((output) => {
    moveOutput(output);
    return output;
  }),
  generateBundle: last((output, bundle, isWritten) => {
    const folder = output.dir ?? path.dirname(output.file ?? ".");
    for (const { fileName } of isWritten ? Object.values(bundle) : []) demand(path.resolve(folder, fileName));
  }),
};

function movePlaces(config) {
  move(config, "cacheDir", config.root);
  for (const { build } of [config, ...Object.values(config.environments ?? {})]) {
    move(build, "outDir", config.root);
    if (build.watch) build.watch = null;
    for (const output of [(build.rolldownOptions ?? build.rollupOptions)?.output ?? []].flat()) {
      // Vite empties the folder from its root.
      moveOutput(output, config.root);
      if (output.plugins) output.plugins = [...[output.plugins].flat().filter((one) => one !== outputPlugin), outputPlugin];
    }
  }
}

function askForMaps({ build }) {
  return { build: { sourcemap: "hidden", manifest: build?.manifest || true } };
}

// Only the last of several outputs has one. Before Vite 5 it is at the top, where a web app's own manifest may also be.
function readManifest(folder, name) {
  const names = typeof name === "string" ? [name] : [".vite/manifest.json", "manifest.json"];
  const file = names.map((one) => path.resolve(folder, one)).find((one) => fs.existsSync(one));
  const manifest = file ? JSON.parse(fs.readFileSync(file, "utf8").trim()) : {};
  return Object.values(manifest).every((chunk) => chunk?.file) ? manifest : {};
}

function plugins() {
  let resolved;
  const first = { name: "gate:first", enforce: "pre", configResolved: { order: "pre", handler: movePlaces } };
  const final = {
    ...outputPlugin,
    name: "gate:last",
    enforce: "post",
    config: last(askForMaps),
    configEnvironment: last((_, environment) => askForMaps(environment)),
    configResolved: last((config) => movePlaces((resolved = config))),
    // A plugin may have waited for something before it changed the settings.
    buildStart: last(function () {
      movePlaces(this.environment?.config ?? resolved);
    }),
    writeBundle: last(function (output) {
      const { build, consumer } = this.environment?.config ?? resolved;
      if (consumer ? consumer === "server" : build.ssr) return;
      const folder = path.resolve(output.dir ?? path.dirname(output.file));
      const routes = routesOf(resolved);
      record("vite", { root: resolved.root, folder, manifest: readManifest(folder, build.manifest), routes });
      // A framework goes on to build its server, prerender pages with it, and call the hooks that deploy it.
      if (routes) process.exit(0);
    }),
  };
  return [first, final];
}

exports.configure = async (vite, environment) => {
  const { GATE_CONFIG: file, GATE_ROOT: root, GATE_LOADER: loader } = process.env;
  const loaded = await vite.loadConfigFromFile(environment, file || undefined, root, undefined, undefined, loader || undefined);
  const own = loaded?.config ?? {};
  const [first, final] = plugins();
  return { ...own, plugins: [first, ...(own.plugins ?? []), final] };
};
