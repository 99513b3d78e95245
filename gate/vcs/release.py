"""Finds the last release among the tags."""

import re
from enum import IntEnum
from typing import NamedTuple

from msgspec import Struct

from gate.vcs.git import Repository

_NUMBERS = re.compile(r"([vV]?)(\d{1,4}(?:\.\d+){0,2})(?:\+[\w.-]+)?")
# The number after it counts the releases of one day.
_DATE = re.compile(r"[vV]?(2\d{3})([-._]?)(0[1-9]|1[0-2])\2(0[1-9]|[12]\d|3[01])(?:[-._](\d+))?")
_FIRST_YEAR = 2000


class Form(IntEnum):
    """A fuller form outranks the others: beside `v1.2.3`, `v1` is an alias that moves and a date marks a deploy."""

    DATE = 0
    SHORT = 1
    FULL = 2


class Version(NamedTuple):
    form: Form
    numbers: tuple[int, ...]


class Tag(Struct, frozen=True):
    name: str
    version: Version
    commit: str


def stable_version(name: str, prefix: str) -> Version | None:
    """None for a prerelease, a build's number, or another package's tag."""
    if not name.startswith(prefix):
        return None
    rest = name.removeprefix(prefix)
    if match := _NUMBERS.fullmatch(rest):
        parts = [int(part) for part in match[2].split(".")]
        numbers, has_v = (*parts, 0, 0)[:3], bool(match[1]) or prefix.endswith(("v", "V"))
        if len(parts) == 1:
            return Version(Form.SHORT, numbers) if has_v or prefix else None
        if not has_v and numbers[0] >= _FIRST_YEAR:
            return Version(Form.DATE, numbers)
        return Version(Form.FULL if has_v or len(parts) == 3 else Form.SHORT, numbers)
    if match := _DATE.fullmatch(rest):
        return Version(Form.DATE, tuple(int(part) for part in match.group(1, 3, 4, 5) if part))
    return None


def release_tags(repository: Repository, prefix: str, reachable_from: str | None = None) -> list[Tag]:
    """Stable version tags, the highest first."""
    reach = [f"--merged={reachable_from}"] if reachable_from else []
    fields = "--format=%(refname:strip=2) %(objectname) %(*objectname)"
    tags = []
    for line in repository.lines("for-each-ref", fields, *reach, "refs/tags"):
        name, *objects = line.split()
        if (version := stable_version(name, prefix)) is not None:
            tags.append(Tag(name, version, objects[-1]))
    return sorted(tags, key=lambda tag: tag.version, reverse=True)


def tag_names(repository: Repository, between: tuple[str, str] | None = None) -> list[str]:
    """Every tag, or those after one commit and up to another. The newest first."""
    reach = [f"--no-merged={between[0]}", f"--merged={between[1]}"] if between else []
    return repository.lines("for-each-ref", "--format=%(refname:strip=2)", "--sort=-creatordate", *reach, "refs/tags")


def ancestors(repository: Repository, commit: str, count: int) -> list[str]:
    """The commits before one along its first parents, the nearest first."""
    return repository.lines("rev-list", "--first-parent", "--skip=1", f"--max-count={count}", commit, "--")
