"""Finds the last release among the tags."""

import re

from msgspec import Struct

from gate.vcs.git import Repository

Version = tuple[int, int, int]

_YEARS = 2000


class Tag(Struct, frozen=True):
    name: str
    version: Version
    commit: str


def stable_version(name: str, prefix: str) -> Version | None:
    """None for a prerelease, a deploy tag, or another package's tag."""
    match = re.fullmatch(rf"{re.escape(prefix)}([vV]?)(\d+)\.(\d+)(?:\.(\d+))?(?:\+[\w.-]+)?", name)
    # Without its "v", a pair such as 20240105.2 is a deploy's date and number.
    if match is None or not (match[1] or match[4]) or len(match[2]) > 4:
        return None
    return int(match[2]), int(match[3]), int(match[4] or 0)


def release_tags(repository: Repository, prefix: str, reachable_from: str | None = None) -> list[Tag]:
    """Stable version tags, the highest first."""
    reach = [f"--merged={reachable_from}"] if reachable_from else []
    fields = "--format=%(refname:strip=2) %(objectname) %(*objectname)"
    tags = []
    for line in repository.lines("for-each-ref", fields, *reach, "refs/tags"):
        name, *objects = line.split()
        if (version := stable_version(name, prefix)) is not None:
            tags.append(Tag(name, version, objects[-1]))
    # Beside real versions, a bare date such as 2031.11.15 marks a deploy.
    tags = [tag for tag in tags if tag.version[0] < _YEARS or tag.name[len(prefix)] in "vV"] or tags
    return sorted(tags, key=lambda tag: tag.version, reverse=True)


def ancestors(repository: Repository, commit: str, count: int) -> list[str]:
    """The commits before one along its first parents, the nearest first."""
    return repository.lines("rev-list", "--first-parent", "--skip=1", f"--max-count={count}", commit, "--")
