"""Vite, read through its manifest."""

import re
from pathlib import Path
from typing import Any

from gate.audits.bundle.detect.apps import bundler_config, option
from gate.audits.bundle.detect.manifests import json_object
from gate.audits.bundle.errors import BuildFailed
from gate.audits.bundle.measure.bundlers.build import Build, Output, reachable
from gate.audits.bundle.measure.file_names import without_hash
from gate.core.text import decode

_MAY_LEAVE_THE_EXPORT = re.compile(r"""outDir\s*:\s*(?:(?:[\w.]+\(\s*)?["'`][/~]|.*(?:\benv\b|homedir))""")


def bundle(build: Build) -> Output:
    arguments = build.app.arguments
    config = bundler_config(build.snapshot, build.app.path, arguments, "vite.config")
    # Otherwise the folder is left alone, since plugins often have its name written into them.
    if (option(arguments, "--outDir") or "").startswith("/") or _MAY_LEAVE_THE_EXPORT.search(config):
        kept = re.sub(r"\0--outDir[=\0][^\0]*", "", "".join(f"\0{word}" for word in arguments))
        arguments = (*kept.split("\0")[1:], "--outDir", str(build.folder / "dist"))
    earlier = set(build.written(build.export))
    build.run_package("vite", "build", *arguments, "--sourcemap", "hidden", "--manifest")
    folder, manifest = _client_manifest(build, set(build.written(build.export)) - earlier)
    output = Output(files=[file for file in build.written(folder) if ".vite" not in file.relative_to(folder).parts])
    output.names = {file: without_hash(file.name) for file in output.files}
    for key, chunk in manifest.items():
        name = _source(build, key, chunk)
        output.names[folder / chunk["file"]] = name
        if chunk.get("isEntry"):
            loaded = [manifest[other] for other in reachable(key, lambda at: manifest[at].get("imports", ()))]
            # With `cssCodeSplit` off, no entry lists the one style sheet.
            loaded += [manifest["style.css"]] if "style.css" in manifest else []
            output.entries[name] = [folder / file for part in loaded for file in (part["file"], *part.get("css", ()))]
    for key, chunk in manifest.items():
        for style in chunk.get("css", ()):
            owner = _source(build, key, chunk)
            output.names[folder / style] = owner and f"{owner} (CSS)"
    return output


def _client_manifest(build: Build, written: set[Path]) -> tuple[Path, dict[str, Any]]:
    found = []
    for file in sorted(file for file in written if file.name == "manifest.json"):
        folder = file.parent.parent if file.parent.name == ".vite" else file.parent
        manifest = json_object(decode(file.read_bytes()))
        if manifest and all(isinstance(chunk, dict) and "file" in chunk for chunk in manifest.values()):
            found.append((folder, manifest))
    if not found:
        advice = "If it writes somewhere unusual, name a `command` and its `output` under [bundle] in gate.toml."
        raise BuildFailed("the Vite build wrote no manifest", advice=advice, log=build.log)
    return min(found, key=lambda pair: pair[0].name in ("server", "ssr"))


def _source(build: Build, key: str, chunk: dict[str, Any]) -> str:
    if key.startswith("_") and key[1:] == chunk["file"].rpartition("/")[2]:
        return ""
    if "node_modules/" in key:
        return key.rpartition("node_modules/")[2]
    return build.source_path(key)
