// Next.js writes what each page of the App Router loads as a script. This gathers them into one JSON file.
const fs = require("fs");
const path = require("path");

function load(folder) {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) load(file);
    else if (entry.name === "page_client-reference-manifest.js") new Function(fs.readFileSync(file, "utf8"))();
  }
}

const [folder, target] = process.argv.slice(2);
if (fs.existsSync(folder)) load(folder);
const pages = {};
for (const [page, manifest] of Object.entries(globalThis.__RSC_MANIFEST || {})) {
  const { clientModules, entryCSSFiles, entryJSFiles } = typeof manifest === "string" ? JSON.parse(manifest) : manifest;
  pages[page] = { clientModules: entryJSFiles ? undefined : clientModules, entryCSSFiles, entryJSFiles };
}
fs.writeFileSync(target, JSON.stringify(pages));
