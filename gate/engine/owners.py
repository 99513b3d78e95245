"""Who owns a file, by `CODEOWNERS` as GitHub and GitLab read it."""

import re
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from gate.core.errors import Unreadable
from gate.core.globs import whole_path_pattern
from gate.vcs.snapshot import Snapshot

# The first that exists holds.
_PLACES = (".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS", ".gitlab/CODEOWNERS")
# GitLab's `^[Name][2] @default-owner`.
_SECTION = re.compile(r"\^?\[([^\]]+)\](?:\[\d+\])?(?:\s+(.*))?")
_ENTRY = re.compile(r"(!?)((?:\\.|\S)+)(.*)")


class _Entry(NamedTuple):
    patterns: list[re.Pattern[str]]
    owners: list[str]
    is_exclusion: bool


def owners_of(snapshot: Snapshot, paths: Collection[str]) -> dict[str, list[str]] | None:
    """None if the repository names no owners."""
    for place in _PLACES:
        with suppress(Unreadable):
            sections = _sections(snapshot.text(place))
            owners = {path: [it for entries in sections for it in _owners_in(entries, path)] for path in paths}
            return {path: list(dict.fromkeys(names)) for path, names in owners.items()}
    return None


def _sections(text: str) -> list[list[_Entry]]:
    """Each names owners by itself. GitHub's file is a single one."""
    sections: dict[str, list[_Entry]] = {}
    name, defaults = "", list[str]()
    for line in map(str.strip, text.split("\n")):
        if heading := _SECTION.fullmatch(line):
            name, defaults = heading[1].lower(), _names(heading[2] or "")
        elif not line.startswith("#") and (entry := _ENTRY.fullmatch(line)):
            owners = _names(entry[3]) or defaults
            sections.setdefault(name, []).append(_Entry(_patterns(entry[2]), owners, bool(entry[1])))
    return list(sections.values())


def _names(text: str) -> list[str]:
    return [word for word in text.partition("#")[0].split() if "@" in word]


def _patterns(written: str) -> list[re.Pattern[str]]:
    """Unlike in `.gitignore`, `docs/*` leaves out subfolders, and brackets are plain, as in `app/[id]/`."""
    glob = re.sub(r"(?<!\\)\[", r"\\[", written.strip("/"))
    glob = glob if "/" in written.rstrip("/") or not glob else f"**/{glob}"
    as_file, as_folder = whole_path_pattern(glob), whole_path_pattern(f"{glob}/**".lstrip("/"))
    return [as_folder] if written.endswith("/") else [as_file] if written.endswith("/*") else [as_file, as_folder]


def _owners_in(entries: list[_Entry], path: str) -> list[str]:
    matching = [entry for entry in entries if any(pattern.fullmatch(path) for pattern in entry.patterns)]
    return matching[-1].owners if matching and not any(entry.is_exclusion for entry in matching) else []
