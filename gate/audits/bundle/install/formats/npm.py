"""Reads `package-lock.json` and `npm-shrinkwrap.json`."""

import json
import re
from typing import Any

from gate.audits.bundle.detect.manifests import inside, manifest, upwards
from gate.audits.bundle.install.formats.lock import EDGES, Lock, Pinned, is_for_a_platform
from gate.syntax.manifest import declared, section
from gate.vcs.snapshot import Snapshot


def read(text: str, root: str, snapshot: Snapshot) -> Lock:
    data = json.loads(text)
    entries = data.get("packages") or {"": manifest(snapshot, root), **_flattened(data.get("dependencies", {}), ".")}

    def pinned(place: str, entry: dict[str, Any]) -> Pinned:
        needs = {}
        for name in section(entry, *EDGES, "peerDependencies"):
            keys = (inside(folder, f"node_modules/{name}") for folder in upwards(place or "."))
            key = next((key for key in keys if key in entries), None)
            # Nothing needs an extraneous package, and npm may or may not install it.
            if key and not (entries[key].get("link") or entries[key].get("extraneous")):
                needs[name] = key
        optional = {name for name, key in needs.items() if _is_optional(entries[key])}
        optional |= section(entry, "optionalDependencies").keys()
        version = re.sub(r"^npm:.+@", "", entry.get("version", ""))
        # npm 6 recorded no ranges.
        ranges = declared(entry) if "packages" in data else {}
        return Pinned(version, needs, frozenset(optional), _origin(entry, version), ranges, is_for_a_platform(entry))

    graph = {place: pinned(place, entry) for place, entry in entries.items() if not entry.get("link")}
    projects = {inside(root, place): node for place, node in graph.items() if "node_modules" not in place.split("/")}
    projects = {folder: node for folder, node in projects.items() if not folder.startswith("..")}
    hoisted = {place.removeprefix("node_modules/"): node.version for place, node in graph.items()}
    return Lock(graph, projects, hoisted, names_platforms="packages" in data)


def _is_optional(entry: dict[str, Any]) -> bool:
    return any(entry.get(flag) for flag in ("optional", "devOptional", "peer"))


def _origin(entry: dict[str, Any], version: str) -> str:
    address: str = entry.get("resolved") or ("" if version[:1].isdigit() else version)
    if not address or "/-/" in address:
        return ""
    return address.partition("#")[2] or entry.get("integrity") or address


def _flattened(dependencies: dict[str, Any], place: str) -> dict[str, Any]:
    """The nested form of npm 6, in the form of later versions."""
    entries = {}
    for name, entry in dependencies.items():
        key = inside(place, f"node_modules/{name}")
        entries[key] = entry | {"dependencies": entry.get("requires", {})}
        entries |= _flattened(entry.get("dependencies", {}), key)
    return entries
