// node generate_clients.cjs SPEC FOLDER NAME...: writes each named client to FOLDER/NAME/src/api.
const fs = require("node:fs");
const path = require("node:path");
const { createRequire } = require("node:module");
const { pathToFileURL } = require("node:url");

const [spec, folder, ...names] = process.argv.slice(2);
const installed = createRequire(path.join(process.cwd(), "package.json"));

const heyApi = (...plugins) => async (output) => {
  const entry = path.resolve("node_modules/@hey-api/openapi-ts/dist/index.mjs");
  const { createClient } = await import(pathToFileURL(entry));
  await createClient({ input: spec, output, plugins, logs: { level: "silent", file: false } });
};

const orval = (options, mutator) => async (output) => {
  const override = mutator && { mutator: { path: path.join(output, "../send.ts"), name: "send" } };
  const target = path.join(output, "index.ts");
  await installed("orval").generate({ input: spec, output: { target, override, ...options } }, path.dirname(output));
};

const GENERATORS = {
  "hey-api-fetch": heyApi("@hey-api/client-fetch", "@hey-api/sdk"),
  "hey-api-axios": heyApi("@hey-api/client-axios", {
    name: "@hey-api/sdk",
    operations: { strategy: "byTags", methods: "static" },
  }),
  "hey-api-instance": heyApi("@hey-api/client-fetch", {
    name: "@hey-api/sdk",
    operations: { strategy: "single", containerName: "Library", methods: "instance" },
    paramsStructure: "flat",
  }),
  "hey-api-query": heyApi("@hey-api/client-fetch", "@hey-api/sdk", "@tanstack/react-query"),
  "hey-api-legacy": (output) =>
    installed("openapi-typescript-codegen").generate({ input: spec, output, useOptions: true }),
  "openapi-fetch": async (output) => {
    const { default: openapiTS, astToString } = installed("openapi-typescript");
    fs.writeFileSync(path.join(output, "schema.d.ts"), astToString(await openapiTS(pathToFileURL(spec))));
  },
  "orval-axios": orval({ client: "axios" }),
  "orval-fetch": orval({ client: "fetch", baseUrl: "https://library.example.com/api" }),
  "orval-query": orval({ client: "react-query", httpClient: "axios" }, true),
  "orval-query-fetch": orval({ client: "react-query", httpClient: "fetch" }, true),
  "orval-swr": orval({ client: "swr", httpClient: "fetch", baseUrl: "https://library.example.com/api" }),
  "rtk-query": async (output) => {
    const { generateEndpoints } = installed("@rtk-query/codegen-openapi");
    const code = await generateEndpoints({ schemaFile: spec, apiFile: "../base", hooks: true });
    fs.writeFileSync(path.join(output, "index.ts"), code);
  },
};

(async () => {
  for (const name of names) {
    const output = path.join(folder, name, "src/api");
    fs.mkdirSync(output, { recursive: true });
    await GENERATORS[name](output);
  }
})();
