"""esbuild, from its command line or from a script that calls its API, read through its metafile."""

import os
from pathlib import Path
from typing import Any

from gate.audits.bundle.measure.bundlers.build import Build, Output, reachable, with_preload
from gate.audits.bundle.measure.file_names import is_shipped


def bundle(build: Build) -> Output:
    arguments, output = build.app.arguments, Output(files=[])
    if arguments[0] == "node":
        preload = with_preload(build.environment, Path(__file__).with_name("esbuild_metafiles.cjs"))
        build.run("the esbuild script", *arguments, NODE_OPTIONS=preload, GATE_METAFILES=str(build.scratch))
        for file in sorted(build.scratch.glob("*.json")):
            recorded = build.read_json(file)
            _read(build, Path(recorded["folder"]), recorded["outputs"], output)
    else:
        metafile = build.scratch / "metafile.json"
        # The last of each option counts, and this keeps the output inside the scratch folder.
        places = {"--outdir=": "output", "--outfile=": "output/bundle.js"}
        moved = [f"{o}{build.scratch / to}" for o, to in places.items() if any(a.startswith(o) for a in arguments)]
        moved = moved or [f"--outdir={build.scratch / 'output'}"]
        build.run_package("esbuild", *arguments, *moved, f"--metafile={metafile}")
        _read(build, build.folder, build.read_json(metafile)["outputs"], output)
    return output


def _read(build: Build, folder: Path, outputs: dict[str, Any], output: Output) -> None:
    def file(name: str) -> Path:
        return Path(os.path.normpath(folder / name))

    def imported(name: str, kind: str = "import-statement") -> list[str]:
        return [i["path"] for i in outputs[name].get("imports", ()) if i["kind"] == kind and i["path"] in outputs]

    lazy = {other for name in outputs for other in imported(name, "dynamic-import")}
    for name, built in outputs.items():
        if not is_shipped(name) or not file(name).is_file() or file(name) in output.files:
            continue
        output.files.append(file(name))
        inputs = built.get("inputs", {}).items()
        output.sources[file(name)] = {str(file(source)): part["bytesInOutput"] for source, part in inputs}
        source = build.source_path(str(folder / built["entryPoint"])) if "entryPoint" in built else ""
        output.names.setdefault(file(name), source.rpartition("node_modules/")[2])
        styles = [built["cssBundle"]] if "cssBundle" in built else []
        output.names |= {file(style): f"{source} (CSS)" for style in styles}
        if source and name not in lazy:
            output.entries[source] = [file(loaded) for loaded in (*reachable(name, imported), *styles)]
