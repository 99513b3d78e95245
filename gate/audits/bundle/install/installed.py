"""Finds installed packages as Node does."""

import os
from pathlib import Path

from gate.core.text import decode
from gate.syntax.manifest import read_manifest


def find_package(name: str, start: Path, root: Path) -> Path | None:
    """Where Node finds a package from a folder, looking no higher than `root`."""
    for folder in (start, *start.parents):
        candidate = f"{folder}/node_modules/{name}"
        if os.path.isfile(f"{candidate}/package.json"):
            return Path(os.path.realpath(candidate))
        if folder == root:
            break
    return None


def package_data(folder: Path) -> dict[str, object]:
    try:
        return read_manifest(decode((folder / "package.json").read_bytes()))
    except OSError:
        return {}


def version_in(data: dict[str, object]) -> str:
    return str(data.get("version", "")).lstrip("v=").partition("+")[0]
