"""The graph as which every lockfile is read."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

EDGES = ("devDependencies", "dependencies", "optionalDependencies")


class Pinned(Struct):
    # Empty for one of the project's own packages, and where the lockfile gives none.
    version: str
    # From the name by which a package is imported to its key in the graph.
    needs: dict[str, str]
    optional: frozenset[str] = frozenset()
    # The commit, address or checksum of a package that is not from a registry, and so not told by its version.
    origin: str = ""
    # For one of the project's own packages, the ranges for which the lockfile was written.
    ranges: dict[str, str] = {}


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


def last_yaml_document(text: str) -> Any:
    """With every value left a string, so that version 1.10 is not 1.1. None if it is empty or not YAML."""
    if not text:
        return None
    import yaml

    try:
        return [None, *yaml.load_all(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))][-1]
    except yaml.YAMLError:
        return None
