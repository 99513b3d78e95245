// Renders what gate asks for, in a page with no browser. Usage: serve.mjs JOB_FILE
// A byte on stdin says that `batch` holds new uses. Each gets a line on stdout.
import { readFileSync, readSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pathToFileURL } from "node:url";

const job = JSON.parse(readFileSync(process.argv[2], "utf8"));
const [asks, answers] = [0, 1];
// The package gets other streams, so that it cannot take part.
Object.defineProperties(process, { stdin: { value: Readable.from([]) }, stdout: { value: process.stderr } });
const answer = (value) => writeFileSync(answers, `${JSON.stringify(value)}\n`);
const load = (path) => import(pathToFileURL(path));

const { GlobalRegistrator } = await load(createRequire(join(job.toolkit, "_")).resolve("@happy-dom/global-registrator"));
GlobalRegistrator.register({
  url: "http://learn.invalid/",
  settings: { disableJavaScriptFileLoading: true, disableCSSFileLoading: true, disableIframePageLoading: true },
});
globalThis.fetch = () => new Promise(() => {});
// What waits for the next frame happens before the page is read.
globalThis.requestAnimationFrame = (callback) => setImmediate(callback, performance.now());
globalThis.cancelAnimationFrame = (frame) => typeof frame === "object" && clearImmediate(frame);
for (const event of ["uncaughtException", "unhandledRejection"]) process.on(event, () => {});
for (const method of ["log", "info", "warn", "error", "debug"]) console[method] = () => {};

const { loaders, catalog, render } = await load(job.bundle).catch((error) => {
  process.stderr.write(`${error}\n`);
  process.exit(1);
});
answer(await catalog(loaders, job.package));
while (readSync(asks, Buffer.alloc(1))) {
  for (const use of JSON.parse(readFileSync(job.batch, "utf8"))) answer(await render(use));
}
process.exit(0);
