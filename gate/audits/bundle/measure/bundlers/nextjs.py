"""Next.js, with Turbopack or webpack, measured by route."""

import re
from typing import Any
from urllib.parse import unquote

from gate.audits.bundle.detect.apps import config_file
from gate.audits.bundle.measure.bundlers.build import NODE_SCRIPTS, Build, Output

# Wraps the project's settings to ask for source maps, and to skip the checks that do not change the output.
_WRAPPER = """
async function config(...parameters) {
  const loaded = own && own.default ? own.default : own;
  const settings = await (typeof loaded === "function" ? loaded(...parameters) : loaded);
  // An adapter may set the output folder again, and deploys the build.
  delete settings.adapterPath;
  delete settings.experimental?.adapterPath;
  const { webpack } = settings;
  return {
    ...settings,
    ...(webpack && { webpack: (own, context) => keepPlaces(own, () => webpack(own, context)) }),
    distDir: ".next",
    output: undefined,
    productionBrowserSourceMaps: true,
    typescript: { ...settings.typescript, ignoreBuildErrors: true },
    %s
  };
}

// Next.js reads back what webpack wrote from the folders that it chose itself, which its compilers share.
function keepPlaces(config, change) {
  const [folder, cache] = [config.output.path, config.cache?.cacheDirectory];
  const changed = change();
  if (changed?.output) Object.assign(changed.output, { path: folder, clean: false });
  if (changed?.cache?.cacheDirectory) changed.cache.cacheDirectory = cache;
  return changed;
}
"""


def bundle(build: Build) -> Output:
    version = build.version_of("next")
    _wrap_config(build, "eslint: { ignoreDuringBuilds: true }," if version < (16,) else "")
    # Prerendering would run the app's pages, and with them its database queries.
    mode = ["--experimental-build-mode", "compile"] if version >= (14, 2) else []
    build.run_package("next", "build", *build.app.arguments, *mode, preload=["nextjs.cjs"], NEXT_TELEMETRY_DISABLED="1")
    folder = build.folder / ".next"
    manifest = build.read_json(folder / "build-manifest.json")
    pages = manifest["pages"]
    routes = {route: files + pages.get("/_app", []) for route, files in pages.items()}
    references_file = build.scratch / "references.json"
    reader = NODE_SCRIPTS / "nextjs_references.cjs"
    build.run("reading the Next.js routes", "node", reader, folder / "server" / "app", references_file)
    for page, references in build.read_json(references_file).items():
        route = re.sub(r"/(?:\([^/]*\)|@[^/]*)(?=/)|/page$", "", page) or "/"
        routes.setdefault(route, []).extend([*manifest["rootMainFiles"], *page_files(page, references)])
    # Only browsers with no modules load the polyfills.
    polyfills = {folder / file for file in manifest.get("polyfillFiles", ())}
    return Output(
        files=[file for file in build.written(folder / "static") if file not in polyfills],
        entries={
            route: [folder / file for file in files]
            for route, files in routes.items()
            if not re.match("/_(?:app|error|not-found|global-error)$", route)
        },
    )


def _wrap_config(build: Build, more_settings: str) -> None:
    path = config_file(build.snapshot, build.app.path, "next.config")
    file = build.export / path if path else build.folder / "next.config.mjs"
    own = file.with_name(f"next.config.own{file.suffix}")
    if path:
        file.rename(own)
    else:
        own.write_text("export default {};")
    is_module = file.suffix != ".js" or re.search(r"^\s*export\s", own.read_text(errors="replace"), re.MULTILINE)
    name = own.stem if file.suffix == ".ts" else own.name
    if is_module and file.suffix != ".cjs":
        ends = f'import own from "./{name}";', "export default config;"
    else:
        ends = f'const own = require("./{name}");', "module.exports = config;"
    file.write_text(ends[0] + _WRAPPER % more_settings + ends[1])


def page_files(page: str, references: dict[str, Any]) -> list[str]:
    """What a page of the App Router loads beyond the framework."""
    files = []
    for entry, styles in references.get("entryCSSFiles", {}).items():
        if not entry.endswith("/page") or entry.endswith(f"app{page}"):
            files += [style["path"] if isinstance(style, dict) else style for style in styles]
    if "entryJSFiles" in references:
        return files + [file for scripts in references["entryJSFiles"].values() for file in scripts]
    # With webpack, the list also has other routes' modules. Each names the chunk of the segment that it is for.
    for module in references["clientModules"].values():
        chunks = [
            unquote(chunk[chunk.find("static/") :]).partition("?")[0]
            for chunk in module["chunks"]
            if "static/" in chunk
        ]
        segments = [re.fullmatch(r"static/chunks/app(.*/)([a-z-]+?)(?:-[0-9a-f]+)?\.js", chunk) for chunk in chunks]
        if any(s and (page == f"{s[1]}page" if s[2] == "page" else page.startswith(s[1])) for s in segments):
            files += chunks
    return files
