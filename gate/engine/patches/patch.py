"""A patch: replacements in Claude's terms, and what they do to each file."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from itertools import accumulate, pairwise

from msgspec import Struct

from gate.core.finding import Finding
from gate.core.patch import Edit
from gate.core.text import position
from gate.engine.patches.diff import patched
from gate.project.project import Project

MAX_PATCH_CHARACTERS = 12_000
_TOKEN = re.compile(r"[\w$-]+|\s+|.")


class Refused(Exception):
    """The patch is not checked. The message says why, and what to do instead."""


class Replacement(Struct, forbid_unknown_fields=True):
    path: str
    old: str
    new: str
    line: int | None = None


def edits_for(text: str, replacements: Sequence[Replacement]) -> list[Edit]:
    """The smallest edits that make the replacements in one file, so that neighbouring patches seldom collide."""
    placed = sorted(((_start(text, each), each) for each in replacements), key=lambda pair: pair[0])
    for (start, first), (following, _) in pairwise(placed):
        if start + len(first.old) > following:
            raise Refused(f"Two edits overlap at {first.path}:{position(text, following)[0]}. Join them into one.")
    return [edit for start, replacement in placed for edit in _smallest(text, start, replacement)]


def _start(text: str, replacement: Replacement) -> int:
    path, old, line = replacement.path, replacement.old, replacement.line
    if not old:
        raise Refused("`old` is empty. To insert text, repeat what stands next to it in both `old` and `new`.")
    starts = [match.start() for match in re.finditer(re.escape(old), text)]
    if not starts:
        raise Refused(f"{path} does not contain {old[:80]!r}. Copy the text exactly, without line numbers.")
    chosen = starts if len(starts) == 1 else [start for start in starts if position(text, start)[0] == line]
    if len(chosen) != 1:
        raise Refused(f"{old[:80]!r} is in {path} {len(starts)} times. Give its `line`, or more of the text around it.")
    return chosen[0]


def _smallest(text: str, start: int, replacement: Replacement) -> Iterator[Edit]:
    old, new = _TOKEN.findall(replacement.old), _TOKEN.findall(replacement.new)
    offsets = list(accumulate(map(len, old), initial=start))
    for action, old_from, old_to, new_from, new_to in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if action != "equal":
            place = position(text, offsets[old_from])
            yield Edit(replacement.path, *place, "".join(old[old_from:old_to]), "".join(new[new_from:new_to]))


def offset_of(text: str, line: int, column: int) -> int:
    return sum(len(earlier) + 1 for earlier in text.split("\n", line - 1)[: line - 1]) + column - 1


class Patch:
    """The project before and after some edits that are meant to mend one finding."""

    def __init__(self, before: Project, finding: Finding, edits: Sequence[Edit]) -> None:
        self.before, self.finding, self.edits = before, finding, sorted(set(edits), key=lambda e: (e.line, e.column))
        self.after = Project(patched(before.snapshot, edits), before.config, before.cache, sibling=before)
        self.paths = sorted({edit.path for edit in edits})

    @cached_property
    def span(self) -> tuple[int, int]:
        """The finding's place, as offsets before the patch."""
        finding, text = self.finding, self.before.text(self.finding.path)
        return offset_of(text, finding.line, finding.column), offset_of(text, finding.end_line, finding.end_column)

    def touches(self, path: str, start: int, end: int) -> bool:
        return any(at < end and at + len(edit.old) > start for at, edit in self._placed if edit.path == path)

    def moved(self, path: str, offset: int) -> int:
        """Where an offset is after the patch. One inside replaced text goes to the start of its replacement."""
        shift = 0
        for at, edit in self._placed:
            if edit.path == path and at + len(edit.old) <= offset:
                shift += len(edit.new) - len(edit.old)
            elif edit.path == path and at <= offset:
                return at + shift
        return offset + shift

    @cached_property
    def _placed(self) -> list[tuple[int, Edit]]:
        return [(offset_of(self.before.text(edit.path), edit.line, edit.column), edit) for edit in self.edits]


def place(project: Project, path: str, offset: int) -> str:
    return f"{path}:{position(project.text(path), offset)[0]}"
