"""Reads `yarn.lock`, of Yarn 1 and of its successors."""

import re
from typing import Any

from gate.audits.bundle.detect.manifests import inside, manifest
from gate.audits.bundle.install.formats.lock import Lock, Pinned
from gate.audits.bundle.install.ranges import catalogs_of, overrides_of, workspaces
from gate.syntax.manifest import declared, section
from gate.syntax.workspace_settings import through_catalogs
from gate.syntax.yaml_documents import last_yaml_document
from gate.vcs.snapshot import Snapshot


def read(text: str, root: str, snapshot: Snapshot) -> Lock:
    is_classic = "\n__metadata:" not in text
    entries = _classic(text) if is_classic else last_yaml_document(text)
    entries.pop("__metadata", None)
    # After "::" comes the package that asked, where a range is a path.
    keys = {pattern.strip(' "').partition("::")[0]: key for key in entries for pattern in key.split(",")}
    places = (entry.get("resolution", "").partition("@workspace:")[2] for entry in entries.values())
    folders = workspaces(snapshot, root) if is_classic else [inside(root, place) for place in places if place]
    own_names = {manifest(snapshot, folder).get("name") for folder in folders}
    catalogs, overrides = catalogs_of(snapshot, root), overrides_of(snapshot, root)

    def key_of(name: str, wanted: str) -> str | None:
        # An override for one parent alone leaves the plain range in the lockfile for the others.
        for spelling in (wanted, *overrides.get(name, ())):
            spelling = through_catalogs({name: spelling}, catalogs)[name]
            if key := keys.get(f"{name}@{spelling}") or keys.get(f"{name}@npm:{spelling}"):
                return str(key)
        return None

    def pinned(entry: dict[str, Any], version: str = "", origin: str = "") -> Pinned:
        needs, ranges = {}, through_catalogs(declared(entry), catalogs)
        for name, wanted in ranges.items():
            key = key_of(name, wanted)
            if key is None and name not in own_names:
                needs[name] = f"{name}@{wanted}"
            elif key is not None and not re.search("@(?:workspace|link):", key):
                needs[name] = key
        optional = {name for name, meta in entry.get("dependenciesMeta", {}).items() if meta.get("optional")}
        optional |= {name for name, key in needs.items() if "conditions" in entries.get(key, ())}
        optional |= section(entry, "optionalDependencies").keys()
        return Pinned(version, needs, frozenset(optional), origin, ranges, is_for_a_platform="conditions" in entry)

    packages = {key: pinned(entry, entry.get("version", ""), _origin(entry)) for key, entry in entries.items()}
    projects = {folder: pinned(manifest(snapshot, folder)) for folder in folders or [root]}
    return Lock(packages, projects, names_platforms=not is_classic)


def _origin(entry: dict[str, Any]) -> str:
    if "resolution" in entry:
        reference = str(entry["resolution"][1:].partition("@")[2])
        return "" if reference.startswith("npm:") else reference
    address = str(entry.get("resolved", ""))
    return "" if "/-/" in address else address


def _classic(text: str) -> dict[str, dict[str, Any]]:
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
