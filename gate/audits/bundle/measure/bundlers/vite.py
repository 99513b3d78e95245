"""Vite and the frameworks on it, read through its manifest."""

import os
from collections import defaultdict
from pathlib import Path
from typing import Any

import msgspec

from gate.audits.bundle.errors import BuildFailed
from gate.audits.bundle.measure.bundlers.build import Build, Output, reachable
from gate.audits.bundle.measure.bundlers.wrapped_config import run_wrapped
from gate.audits.bundle.measure.file_names import without_hash

_COMMANDS = {
    "Vite": ("vite", "build"),
    "TanStack Start": ("vite", "build"),
    "React Router": ("@react-router/dev", "build"),
    "Remix": ("@remix-run/dev", "vite:build"),
}


class _Route(msgspec.Struct):
    id: str
    parent: str | None
    file: str
    # None for a layout that is no page itself.
    address: str | None


class _Written(msgspec.Struct):
    """One output for browsers."""

    root: str
    folder: str
    manifest: dict[str, dict[str, Any]]
    routes: list[_Route] | None


def bundle(build: Build) -> Output:
    run_wrapped(build, *_COMMANDS[build.app.bundler], bundler="vite", script="vite.cjs", root=_root(build))
    outputs = msgspec.convert(build.records("vite"), list[_Written])
    manifest = {key: chunk for written in outputs for key, chunk in written.manifest.items()}
    if not manifest:
        advice = "If it writes somewhere unusual, name a `command` and its `output` under [bundle] in gate.toml."
        raise BuildFailed("the Vite build wrote no manifest for browsers", advice=advice, log=build.log)
    folders = [Path(written.folder) for written in outputs]
    files = (
        file for folder in folders for file in build.written(folder) if ".vite" not in file.relative_to(folder).parts
    )
    output = Output(files=list(dict.fromkeys(files)))

    def find(name: str) -> Path:
        return next(
            (Path(os.path.normpath(f / name)) for f in reversed(folders) if (f / name).exists()), folders[0] / name
        )

    output.names = {file: without_hash(file.name) for file in output.files}
    for key, chunk in manifest.items():
        output.names[find(chunk["file"])] = _source(build, key, chunk)
    for key, chunk in manifest.items():
        for style in chunk.get("css", ()):
            owner = _source(build, key, chunk)
            output.names[find(style)] = owner and f"{owner} (CSS)"
    if routes := outputs[-1].routes:
        starts = _starts_of_routes(manifest, routes, outputs[-1].root)
    else:
        starts = {_source(build, key, chunk): [key] for key, chunk in manifest.items() if chunk.get("isEntry")}
    for name, keys in starts.items():
        output.entries[name] = [find(file) for key in keys for file in _loaded(manifest, key, has_links=bool(routes))]
    return output


def _root(build: Build) -> Path:
    """The one argument that belongs to no option."""
    arguments = build.app.arguments
    for previous, word in zip(("", *arguments), arguments, strict=False):
        if (not previous.startswith("-") or "=" in previous) and (build.folder / word).is_dir():
            return build.folder / word
    return build.folder


def _starts_of_routes(manifest: dict[str, Any], routes: list[_Route], root: str) -> dict[str, list[str]]:
    """A page loads the framework's entry, its own module and those of the layouts around it."""
    by_file = defaultdict(list)
    for key in manifest:
        by_file[os.path.normpath(os.path.join(root, key.partition("?")[0]))].append(key)
    by_id = {route.id: route for route in routes}
    of_routes = {key for route in routes for key in by_file[route.file]}
    shared = [key for key, chunk in manifest.items() if chunk.get("isEntry") and key not in of_routes]
    starts: dict[str, list[str]] = {}
    for route in routes:
        if route.address is not None:
            around = reachable(route.id, lambda at: filter(None, [by_id[at].parent]))
            starts.setdefault(route.address, [*shared]).extend(key for at in around for key in by_file[by_id[at].file])
    return starts


def _loaded(manifest: dict[str, Any], key: str, *, has_links: bool) -> list[str]:
    """With `has_links`, a style sheet that is imported for its address is taken to be linked from the page."""
    chunks = [manifest[other] for other in reachable(key, lambda at: manifest[at].get("imports", ()))]
    # With `cssCodeSplit` off, no entry lists the one style sheet.
    chunks += [manifest["style.css"]] if "style.css" in manifest else []
    linked = [file for chunk in chunks for file in chunk.get("assets", ()) if has_links and file.endswith(".css")]
    return [file for chunk in chunks for file in (chunk["file"], *chunk.get("css", ()))] + linked


def _source(build: Build, key: str, chunk: dict[str, Any]) -> str:
    if key.startswith("_") and key[1:] == chunk["file"].rpartition("/")[2]:
        return ""
    if "node_modules/" in key:
        return key.rpartition("node_modules/")[2]
    return build.source_path(key)
