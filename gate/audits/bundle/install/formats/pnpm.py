"""Reads `pnpm-lock.yaml`."""

import re
from typing import Any

from gate.audits.bundle.detect.manifests import inside
from gate.audits.bundle.install.formats.lock import EDGES, Lock, Pinned, is_for_a_platform
from gate.syntax.workspace_settings import through_catalogs
from gate.syntax.yaml_documents import last_yaml_document
from gate.vcs.snapshot import Snapshot


def read(text: str, root: str, _snapshot: Snapshot) -> Lock:
    data = last_yaml_document(text)
    separator = "/" if data["lockfileVersion"].startswith("5") else "@"
    entries = {key.lstrip("/"): entry for key, entry in (data.get("snapshots") or data.get("packages") or {}).items()}
    catalogs = {
        catalog: {name: entry["specifier"] for name, entry in table.items()}
        for catalog, table in data.get("catalogs", {}).items()
    }

    def pinned(entry: dict[str, Any], version: str = "", origin: str = "") -> Pinned:
        needs, ranges = {}, dict(entry.get("specifiers", {}))
        for edges in EDGES:
            for name, value in entry.get(edges, {}).items():
                if isinstance(value, dict):
                    ranges[name], value = value["specifier"], value["version"]
                if not (reference := value.lstrip("/")).startswith("link:"):
                    needs[name] = reference if reference in entries else f"{name}{separator}{reference}"
        optional = frozenset(entry.get("optionalDependencies", ()))
        return Pinned(version, needs, optional, origin, through_catalogs(ranges, catalogs))

    def package(key: str, entry: dict[str, Any]) -> Pinned:
        details = data["packages"].get(key.partition("(")[0], entry)
        if not (release := re.match(rf"(?:@[^/]+/)?[^@/]+{separator}(\d+\.\d+\.[^(_]*)", key)):
            return pinned(entry, origin=details.get("resolution", {}).get("integrity") or key)
        patch = re.search(r"^[^(]*\((patch_hash=\w+)", key)
        node = pinned(entry, release[1], patch[1] if patch else "")
        node.is_for_a_platform = is_for_a_platform(details)
        return node

    packages = {key: package(key, entry) for key, entry in entries.items()}
    importers = data.get("importers") or {".": data}
    return Lock(packages, {inside(root, folder): pinned(entry) for folder, entry in importers.items()})
