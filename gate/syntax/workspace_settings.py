"""Reads what pnpm, Yarn and bun keep for a whole workspace, such as its catalogs of version ranges."""

from collections.abc import Callable, Iterator
from typing import Any

from gate.syntax.manifest import read_manifest, section
from gate.syntax.yaml_documents import last_yaml_document

# From a catalog's name to its ranges by package.
Catalogs = dict[str, dict[str, str]]


def workspace_settings(text_of: Callable[[str], str]) -> Iterator[dict[str, Any]]:
    """Each table that holds such settings. `text_of` reads a file of the workspace's root, and gives "" for none."""
    manifest = read_manifest(text_of("package.json"))
    yield from (manifest, table_in(manifest, "workspaces"), table_in(manifest, "pnpm"))
    for name in ("pnpm-workspace.yaml", ".yarnrc.yml"):
        if isinstance(table := last_yaml_document(text_of(name)), dict):
            yield table


def catalogs_in(*tables: dict[str, Any]) -> Catalogs:
    found: Catalogs = {}
    for table in tables:
        named = {"default": table.get("catalog"), **table_in(table, "catalogs")}
        found |= {name: section(named, name) for name, ranges in named.items() if isinstance(ranges, dict)}
    return found


def through_catalogs(ranges: dict[str, str], catalogs: Catalogs) -> dict[str, str]:
    """With `catalog:` and `catalog:name` replaced by the ranges that they stand for."""

    def meant(name: str, wanted: str) -> str:
        protocol, _, catalog = wanted.partition(":")
        return catalogs.get(catalog or "default", {}).get(name, wanted) if protocol == "catalog" else wanted

    return {name: meant(name, wanted) for name, wanted in ranges.items()}


def table_in(data: dict[str, Any], name: str) -> dict[str, Any]:
    return table if isinstance(table := data.get(name), dict) else {}
