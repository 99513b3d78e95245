// Bundles a page of cases: node bundle.cjs ENTRY STUBS.json. An import inside a stub leads to another stub.
const fs = require("node:fs");
const { delimiter } = require("node:path");
const esbuild = require("esbuild");

const [entry, table] = process.argv.slice(2);
const { folder, stubs } = JSON.parse(fs.readFileSync(table, "utf8"));
const amongStubs = {
  name: "stubs",
  setup(build) {
    build.onResolve({ filter: /^[@\w]/ }, ({ importer, path }) =>
      importer.startsWith(folder) && path in stubs ? { path: stubs[path] } : undefined,
    );
  },
};

esbuild
  .build({
    entryPoints: [entry],
    outfile: entry.replace(/\.jsx$/, ".js"),
    bundle: true,
    jsx: "automatic",
    nodePaths: process.env.NODE_PATH.split(delimiter),
    define: { "process.env.NODE_ENV": '"production"' },
    banner: { js: "var process = { env: {} };" },
    loader: { ".less": "empty" },
    logLevel: "error",
    plugins: [amongStubs],
  })
  .catch(() => process.exit(1));
