"""A patch: replacements in Claude's terms, and what they do to each file."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from itertools import accumulate, pairwise

from msgspec import Struct

from gate.core.finding import Finding
from gate.core.patch import Edit, in_order
from gate.core.rule import Span
from gate.core.text import line_starts, position
from gate.engine.patches.diff import patched
from gate.project.project import Project
from gate.vcs.snapshot import Snapshot

MAX_PATCH_CHARACTERS = 12_000
_TOKEN = re.compile(r"[\w$-]+|\s+|.")


class Refused(Exception):
    """The patch is not checked. The message says why, and what to do instead."""

    def __init__(self, reason: str, paths: Iterable[str] = ()) -> None:
        """`paths` are the files that the fault points to, for a caller that has checked many patches at once."""
        super().__init__(reason)
        self.paths = frozenset(paths)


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


def edits_between(old: Snapshot, new: Snapshot) -> list[Edit]:
    """The smallest edits that turn one snapshot into another that has the same files."""
    return [
        edit for path in sorted(old.changed_paths(new)) for edit in _rewritten(path, old.text(path), new.text(path))
    ]


def _rewritten(path: str, old: str, new: str) -> list[Edit]:
    old_lines, new_lines = (re.split(r"(?<=\n)", text) for text in (old, new))
    offsets = list(accumulate(map(len, old_lines), initial=0))
    return [
        edit
        for action, a, b, c, d in SequenceMatcher(None, old_lines, new_lines, autojunk=False).get_opcodes()
        if action != "equal"
        for edit in _smallest(old, offsets[a], Replacement(path, "".join(old_lines[a:b]), "".join(new_lines[c:d])))
    ]


def offset_of(text: str, line: int, column: int) -> int:
    starts = line_starts(text)
    return starts[min(line, len(starts)) - 1] + column - 1


def variant(snapshot: Snapshot, original: Project) -> Project:
    """A project with edits in memory, which borrows what still holds of all that its original has worked out."""
    project = Project(snapshot, original.config, original.cache, sibling=original)
    project.borrow_from(original.memo)
    return project


class Edited:
    """A project before and after some edits."""

    def __init__(self, before: Project, edits: Iterable[Edit]) -> None:
        self.before, self.edits = before, in_order(edits)
        self.after = variant(patched(before.snapshot, self.edits), before)
        self.paths = sorted({edit.path for edit in self.edits})

    def touches(self, path: str, start: int, end: int) -> bool:
        return any(at < end and at + len(edit.old) > start for at, edit in self._placed.get(path, ()))

    def moved(self, path: str, offset: int) -> int:
        """Where an offset is after the edits. One inside replaced text goes to the start of its replacement."""
        return self.became(path, offset).start

    def became(self, path: str, offset: int) -> range:
        """The character at an offset, or all the text that replaced it."""
        shift = 0
        for at, edit in self._placed.get(path, ()):
            if at + len(edit.old) <= offset:
                shift += len(edit.new) - len(edit.old)
            elif at <= offset:
                return range(at + shift, at + shift + len(edit.new))
        return range(offset + shift, offset + shift + 1)

    def written(self, path: str) -> list[Span]:
        """Where the new text is, after the edits."""
        spans, shift = [], 0
        for at, edit in self._placed.get(path, ()):
            spans.append(Span(at + shift, at + shift + len(edit.new)))
            shift += len(edit.new) - len(edit.old)
        return spans

    @cached_property
    def _placed(self) -> dict[str, list[tuple[int, Edit]]]:
        placed: dict[str, list[tuple[int, Edit]]] = {}
        for edit in self.edits:
            at = offset_of(self.before.text(edit.path), edit.line, edit.column)
            placed.setdefault(edit.path, []).append((at, edit))
        return placed


class Patch(Edited):
    """Edits that are meant to mend one finding."""

    def __init__(self, before: Project, finding: Finding, edits: Iterable[Edit]) -> None:
        super().__init__(before, edits)
        self.finding, self.span = finding, span_of(before, finding)


def span_of(project: Project, finding: Finding) -> Span:
    text = project.text(finding.path)
    return Span(offset_of(text, finding.line, finding.column), offset_of(text, finding.end_line, finding.end_column))


def place(project: Project, path: str, offset: int) -> str:
    return f"{path}:{position(project.text(path), offset)[0]}"
