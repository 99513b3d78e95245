"""Reads the lockfiles of npm, pnpm and Yarn as one kind of graph."""

import re
from collections.abc import Iterable
from fnmatch import fnmatch
from typing import Any, Literal

from msgspec import Struct

from gate.audits.bundle.detect.manifests import (
    declared,
    folder_of,
    inside,
    is_within,
    manifest,
    section,
    text_of,
    upwards,
)
from gate.audits.bundle.errors import NotMeasured
from gate.vcs.snapshot import Snapshot

Manager = Literal["npm", "pnpm", "yarn"]

LOCKFILES: dict[str, Manager] = {
    "pnpm-lock.yaml": "pnpm",
    "yarn.lock": "yarn",
    "npm-shrinkwrap.json": "npm",
    "package-lock.json": "npm",
}
_EDGES = ("devDependencies", "dependencies", "optionalDependencies")


class Pinned(Struct):
    # Empty for one of the project's own packages.
    version: str
    # From the name by which a package is imported to its key in the graph.
    needs: dict[str, str]
    optional: frozenset[str] = frozenset()


class Lock(Struct):
    packages: dict[str, Pinned]
    # The project's own packages, by their folders from the repository's root.
    projects: dict[str, Pinned]

    def closure(self, needs: Iterable[tuple[str, str]]) -> set[tuple[str, str]]:
        """The names and versions of some packages and of all that they need."""
        seen, pending = set(), list(needs)
        for name, key in pending:
            if (name, key) not in seen and key in self.packages:
                seen.add((name, key))
                pending += self.packages[key].needs.items()
        return {(name, self.packages[key].version) for name, key in seen}


def find_lockfile(snapshot: Snapshot, app_folder: str) -> str | None:
    for folder in upwards(app_folder):
        names = [name for name in LOCKFILES if inside(folder, name) in snapshot.files]
        if len(names) > 1:
            manager = str(manifest(snapshot, folder).get("packageManager")).partition("@")[0]
            names.sort(key=lambda name: LOCKFILES[name] != manager)
        if names:
            return inside(folder, names[0])
    return None


def manager_of(lockfile: str) -> Manager:
    return LOCKFILES[lockfile.rpartition("/")[2]]


def read_lock(snapshot: Snapshot, lockfile: str) -> Lock:
    import yaml

    reader = {"npm": _npm, "pnpm": _pnpm, "yarn": _yarn}[manager_of(lockfile)]
    try:
        return reader(text_of(snapshot, lockfile), folder_of(lockfile), snapshot)
    except (ValueError, LookupError, AttributeError, TypeError, yaml.YAMLError):
        raise NotMeasured(f"{lockfile} cannot be read", advice="Install the dependencies to write it again.") from None


def _npm(text: str, root: str, snapshot: Snapshot) -> Lock:
    import json

    data = json.loads(text)
    entries = data.get("packages") or {"": manifest(snapshot, root), **_flattened(data.get("dependencies", {}), ".")}

    def pinned(place: str, entry: dict[str, Any]) -> Pinned:
        needs = {}
        for name in section(entry, *_EDGES, "peerDependencies"):
            keys = (inside(folder, f"node_modules/{name}") for folder in upwards(place or "."))
            if key := next((key for key in keys if key in entries), None):
                needs[name] = key
        optional = frozenset(name for name, key in needs.items() if _is_optional_in_npm(entries[key]))
        return Pinned(entry.get("version", ""), needs, optional)

    graph = {place: pinned(place, entry) for place, entry in entries.items() if not entry.get("link")}
    projects = {inside(root, place): node for place, node in graph.items() if "node_modules" not in place.split("/")}
    return Lock(graph, {folder: node for folder, node in projects.items() if not folder.startswith("..")})


def _is_optional_in_npm(entry: dict[str, Any]) -> bool:
    return any(entry.get(flag) for flag in ("optional", "devOptional", "peer"))


def _flattened(dependencies: dict[str, Any], place: str) -> dict[str, Any]:
    """The nested form of npm 6, in the form of later versions."""
    entries = {}
    for name, entry in dependencies.items():
        key = inside(place, f"node_modules/{name}")
        entries[key] = entry | {"dependencies": entry.get("requires", {})}
        entries |= _flattened(entry.get("dependencies", {}), key)
    return entries


def _pnpm(text: str, root: str, _snapshot: Snapshot) -> Lock:
    data = _last_yaml_document(text)
    separator = "/" if data["lockfileVersion"].startswith("5") else "@"
    entries = {key.lstrip("/"): entry for key, entry in (data.get("snapshots") or data.get("packages") or {}).items()}

    def pinned(version: str, entry: dict[str, Any]) -> Pinned:
        needs = {}
        for edges in _EDGES:
            for name, value in entry.get(edges, {}).items():
                reference = (value["version"] if isinstance(value, dict) else value).lstrip("/")
                needs[name] = reference if reference in entries else f"{name}{separator}{reference}"
        return Pinned(version, needs, frozenset(entry.get("optionalDependencies", ())))

    def version(key: str) -> str:
        match = re.match(rf"(?:@[^/]+/)?[^@/]+{separator}(\d[^(_]*)", key)
        return match[1] if match else key

    packages = {key: pinned(version(key), entry) for key, entry in entries.items()}
    importers = data.get("importers") or {".": data}
    return Lock(packages, {inside(root, folder): pinned("", entry) for folder, entry in importers.items()})


def _yarn(text: str, root: str, snapshot: Snapshot) -> Lock:
    entries = _last_yaml_document(text) if "\n__metadata:" in text else _yarn_classic(text)
    keys = {pattern.strip(' "'): key for key in entries for pattern in key.split(",")}
    keys = {key: entry for key, entry in keys.items() if "@workspace:" not in entry}

    def pinned(version: str, entry: dict[str, Any]) -> Pinned:
        needs = {}
        for name, wanted in declared(entry).items():
            if key := keys.get(f"{name}@{wanted}") or keys.get(f"{name}@npm:{wanted}"):
                needs[name] = key
        optional = {name for name, meta in entry.get("dependenciesMeta", {}).items() if meta.get("optional")}
        optional |= {name for name, key in needs.items() if "conditions" in entries[key]}
        return Pinned(version, needs, frozenset({*optional, *entry.get("optionalDependencies", ())}))

    packages = {key: pinned(entry.get("version", ""), entry) for key, entry in entries.items()}
    return Lock(packages, {folder: pinned("", manifest(snapshot, folder)) for folder in _workspaces(snapshot, root)})


def _yarn_classic(text: str) -> dict[str, dict[str, Any]]:
    entries: dict[str, dict[str, Any]] = {}
    for heading, body in re.findall(r"^([^\s#].*):\n((?: .*\n?)*)", text, re.MULTILINE):
        entry = entries[heading] = table = {}
        for indent, name, value in re.findall(r'^( +)"?([^\s":]+)"?:? ?"?(.*?)"?$', body, re.MULTILINE):
            if len(indent) > 2:
                table[name] = value
            elif value:
                entry[name] = value
            else:
                table = entry[name] = {}
    return entries


def _workspaces(snapshot: Snapshot, root: str) -> list[str]:
    listed = manifest(snapshot, root).get("workspaces") or []
    patterns = [inside(root, item) for item in (listed.get("packages", []) if isinstance(listed, dict) else listed)]
    folders = [folder_of(path) for path in snapshot.files if path.endswith("/package.json") and is_within(path, root)]

    def is_member(folder: str, pattern: str) -> bool:
        return fnmatch(folder, pattern) and ("**" in pattern or folder.count("/") == pattern.count("/"))

    return [root, *(folder for folder in folders if any(is_member(folder, pattern) for pattern in patterns))]


def _last_yaml_document(text: str) -> Any:
    """With every value left a string, so that version 1.10 is not 1.1."""
    import yaml

    return list(yaml.load_all(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))[-1]
