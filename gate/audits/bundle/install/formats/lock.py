"""The graph as which every lockfile is read."""

import sys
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
    # Whether it is for another system, or holds native code for one processor, which no browser is sent.
    is_for_a_platform: bool = False


class Lock(Struct):
    packages: dict[str, Pinned]
    # The project's own packages, by their folders from the repository's root.
    projects: dict[str, Pinned]
    # The version of each package in the top `node_modules`, where the lockfile decides that.
    hoisted: dict[str, str] = {}
    # Those of Yarn 1 and npm 6 do not say which platform a package is for.
    names_platforms: bool = True

    def closure(self, needs: Iterable[tuple[str, str]]) -> set[tuple[str, str]]:
        """The names and versions of some packages and of all that they need."""
        seen, pending = set(), list(needs)
        for name, key in pending:
            if (name, key) not in seen and key in self.packages:
                seen.add((name, key))
                pending += self.packages[key].needs.items()
        return {(name, self.packages[key].version) for name, key in seen}


def is_for_a_platform(entry: dict[str, Any]) -> bool:
    """By the `os`, `cpu` and `libc` of a lockfile's entry."""
    named = entry.get("os") or []
    systems = [named] if isinstance(named, str) else named
    wanted = [system for system in systems if not system.startswith("!") and system != "any"]
    is_for_another = f"!{sys.platform}" in systems or (wanted and sys.platform not in wanted)
    return bool(is_for_another or entry.get("cpu") or entry.get("libc"))
