"""Reads `bun.lock`."""

import re
from typing import Any

from gate.audits.bundle.detect.manifests import inside
from gate.audits.bundle.install.formats.lock import EDGES, Lock, Pinned, is_for_a_platform
from gate.syntax.jsonc import read_jsonc
from gate.syntax.manifest import declared, section
from gate.syntax.workspace_settings import catalogs_in, through_catalogs
from gate.vcs.snapshot import Snapshot

_NAME = re.compile(r"(?:@[^/]+/)?[^/]+")


def read(text: str, root: str, _snapshot: Snapshot) -> Lock:
    """A package's key is its place in a hoisted tree: `a/b` is the `b` that only `a` sees."""
    data = read_jsonc(text)
    entries: dict[str, list[Any]] = data.get("packages", {})
    references = {key: entry[0][1:].partition("@")[2] for key, entry in entries.items()}
    catalogs = catalogs_in(data)

    def pinned(place: str, entry: dict[str, Any], version: str = "", origin: str = "") -> Pinned:
        parents, needs = _NAME.findall(place), {}
        for name in section(entry, *EDGES, "peerDependencies"):
            keys = ("/".join([*parents[:depth], name]) for depth in range(len(parents), -1, -1))
            key = next((key for key in keys if key in entries), None)
            if key and not references[key].startswith(("workspace:", "link:", "root:")):
                needs[name] = key
        ranges = through_catalogs(declared(entry), catalogs)
        optional = {*section(entry, "optionalDependencies"), *(needs.keys() - ranges.keys())}
        optional |= {name for name, key in needs.items() if _details(entries[key]).keys() & {"os", "cpu"}}
        # With the isolated linker, the parent supplies an optional peer, and the lockfile does not say which.
        needs = {
            name: key for name, key in needs.items() if name in ranges or name not in entry.get("optionalPeers", ())
        }
        return Pinned(version, needs, frozenset(optional), origin, ranges, is_for_a_platform(entry))

    def package(key: str, reference: str) -> Pinned:
        is_release = reference[:1].isdigit()
        version, origin = (reference, "") if is_release else ("", reference.rpartition("#")[2])
        return pinned(key, _details(entries[key]), version, origin)

    projects = {
        inside(root, folder): pinned(entry.get("name", "") if folder else "", entry)
        for folder, entry in data["workspaces"].items()
    }
    packages = {key: package(key, reference) for key, reference in references.items()}
    return Lock(packages, projects, {key: node.version for key, node in packages.items()})


def _details(entry: list[Any]) -> dict[str, Any]:
    return next((item for item in entry if isinstance(item, dict)), {})
