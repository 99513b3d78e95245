"""Reads a `package.json`. A field of the wrong type counts as absent."""

from typing import Any

import msgspec

Manifest = dict[str, Any]


def read_manifest(text: str) -> Manifest:
    """Empty if it is not a JSON object, which no package manager accepts either."""
    try:
        return msgspec.json.decode(text, type=Manifest)
    except (msgspec.DecodeError, RecursionError):
        return {}


def section(manifest: Manifest, *names: str) -> dict[str, str]:
    """Tables of names and strings, such as "scripts", merged."""
    tables = [table for name in names if isinstance(table := manifest.get(name), dict)]
    return {key: value for table in tables for key, value in table.items() if isinstance(value, str)}


def declared(manifest: Manifest) -> dict[str, str]:
    """The version ranges that an install of this package asks for."""
    return section(manifest, "devDependencies", "optionalDependencies", "dependencies")


def importable(manifest: Manifest) -> dict[str, str]:
    """As `declared`, with the packages that its users provide."""
    return section(manifest, "peerDependencies") | declared(manifest)


def package_of(specifier: str) -> str:
    return "/".join(specifier.split("/")[: 2 if specifier.startswith("@") else 1])
