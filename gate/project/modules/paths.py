"""Paths from the repository's root, which is itself the empty path."""

import posixpath
from collections.abc import Collection, Iterator


def join(folder: str, path: str) -> str:
    joined = posixpath.normpath(f"{folder}/{path}" if folder else path)
    return "" if joined == "." else joined


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def folders_above(folder: str) -> Iterator[str]:
    """The folder itself, then each above it."""
    while folder:
        yield folder
        folder = folder_of(folder)
    yield ""


def best_match(patterns: Collection[str], specifier: str) -> tuple[str, str] | None:
    """The key of `paths` or `exports` that applies, and what its `*` stands for."""
    if specifier in patterns:
        return specifier, ""
    for pattern in sorted(patterns, key=lambda pattern: (-pattern.find("*"), -len(pattern))):
        prefix, star, suffix = pattern.partition("*")
        if star and specifier.startswith(prefix) and specifier[len(prefix) :].endswith(suffix):
            return pattern, specifier[len(prefix) : len(specifier) - len(suffix)]
    return None


def strings(value: object) -> list[str]:
    """Of a setting that takes one or several."""
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)]
