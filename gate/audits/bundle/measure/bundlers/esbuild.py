"""esbuild, from its command line or from a script that calls its API, read through its metafile."""

import os
from pathlib import Path
from typing import Any

from gate.audits.bundle.measure.bundlers.build import Build, Output, reachable, refused
from gate.audits.bundle.measure.file_names import is_shipped

_NAME_OPTIONS = ("--entry-names", "--chunk-names", "--asset-names")


def bundle(build: Build) -> Output:
    arguments, output = build.app.arguments, Output(files=[])
    if arguments[0] == "node":
        build.run_confined("the esbuild script", *arguments, preload=["esbuild.cjs"])
        for recorded in build.records("esbuild"):
            _read(build, Path(recorded["folder"]), recorded["outputs"], output)
    else:
        metafile = build.scratch / "metafile.json"
        build.run_package("esbuild", *arguments, _moved_output(build), f"--metafile={metafile}")
        _read(build, build.folder, build.read_json(metafile)["outputs"], output)
    return output


def _moved_output(build: Build) -> str:
    """An option that overrides the script's own. esbuild has no settings but its command line."""
    options = dict(argument.partition("=")[::2] for argument in build.app.arguments if "=" in argument)
    # Some levels down, since names such as `../css/[name]` are in use.
    folder = build.scratch / "moved" / "a" / "b" / "c"
    # An entry point may be given as `output=source`.
    names = [*(options.get(name, "") for name in _NAME_OPTIONS), *(key for key in options if not key.startswith("-"))]
    places = [folder / name.replace("[dir]", ".") for name in names] + [
        build.folder / options.get("--mangle-cache", "")
    ]
    for place in places:
        if not place.resolve().is_relative_to(build.own_folder):
            raise refused("the esbuild build", place.resolve())
    return f"--outfile={folder / Path(options['--outfile']).name}" if "--outfile" in options else f"--outdir={folder}"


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
