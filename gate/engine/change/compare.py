"""Tells the findings that a change introduced from those that were there before."""

from collections.abc import Callable, Hashable

from gate.core.errors import Unreadable
from gate.core.finding import Finding
from gate.core.text import without_layout
from gate.engine.change.file_diff import FileDiff
from gate.engine.change.likeness import Likeness, agreement, is_edit_of, is_move_of, only_adds_to
from gate.project.modules.exports import facts_or_nothing
from gate.project.project import Project

# A token is rarely the exact colour of the literal that it replaces.
_SLACK = 0.9


def compare(before: Project, after: Project, old: list[Finding], new: list[Finding]) -> tuple[list[Finding], int]:
    """Those of `new` that the change introduced, in their order, and how many of `old` it fixed."""
    return Comparison(before, after, old, new).run()


class Comparison:
    """Pairs each old finding with at most one new one, by the surest evidence first."""

    def __init__(self, before: Project, after: Project, old: list[Finding], new: list[Finding]) -> None:
        self._before, self._after = before, after
        self._old, self._new = {id(f): f for f in old}, {id(f): f for f in new}
        self._all_old = old
        self._origins = _origins(before, after, {finding.path for finding in new})
        self._destinations = {origin: path for path, origin in self._origins.items()}
        self._diffs: dict[str, FileDiff] = {}
        self._likeness = Likeness()

    def run(self) -> tuple[list[Finding], int]:
        """The new findings, and how many old ones are gone."""
        self._pair(self._place_after, lambda new: (new.path, new.line))
        mended = self._follow_edits()
        self._pair(self._path_after, lambda new: new.path)
        self._pair(lambda old: None, lambda new: None)
        self._pair_where(self._is_moved)
        self._pair_where(self._is_reduced)
        # One finding in a definition may become many in its callers.
        shifted = [
            (old, new) for new in self._new.values() for old in self._old.values() if self._is_blame_shifted(old, new)
        ]
        for old, new in shifted:
            self._old.pop(id(old), None)
            self._new.pop(id(new), None)
        return list(self._new.values()), len(self._old) + mended

    def _pair(self, old_key: Callable[[Finding], Hashable], new_key: Callable[[Finding], Hashable]) -> None:
        """Pair findings on the same code whose keys agree."""
        waiting: dict[Hashable, list[Finding]] = {}
        for old in self._old.values() if self._new else ():
            waiting.setdefault((old.rule, old_key(old), old.content), []).append(old)
        for new in sorted(self._new.values(), key=lambda new: new.scores):
            candidates = waiting.get((new.rule, new_key(new), new.content), [])
            alike = (old for old in candidates if id(old) in self._old and _is_same_defect(old, new))
            if match := max(alike, key=lambda old: old.scores, default=None):
                del self._old[id(match)], self._new[id(new)]

    def _pair_where(self, is_same: Callable[[Finding, Finding], bool]) -> None:
        for new in list(self._new.values()):
            old = next((old for old in self._old.values() if old.rule == new.rule and is_same(old, new)), None)
            if old is not None:
                del self._old[id(old)], self._new[id(new)]

    def _path_after(self, old: Finding) -> str:
        return self._destinations.get(old.path, old.path)

    def _diff(self, old_path: str) -> FileDiff:
        if old_path not in self._diffs:
            texts = _text(self._before, old_path), _text(self._after, self._destinations.get(old_path, old_path))
            at_fault = {old.source_line.strip() for old in self._all_old if old.path == old_path}
            self._diffs[old_path] = FileDiff(*texts, weak_lines=at_fault)
        return self._diffs[old_path]

    def is_untouched(self, new: Finding) -> bool:
        return self._diff(self._origins.get(new.path, new.path)).are_kept(new.line, new.end_line)

    def _place_after(self, old: Finding) -> tuple[str, int | None]:
        return self._path_after(old), self._diff(old.path).line_after(old.line)

    def _follow_edits(self) -> int:
        """An element edited where it stands is the same element: it is either still at fault, or mended."""
        mended, taken = 0, set[tuple[object, ...]]()
        for old in list(self._old.values()) if self._new else ():
            was, path = self._likeness.element_at(self._before, old), self._path_after(old)
            region = self._diff(old.path).region_after(old.line, old.end_line)
            if was is None or any(new.content == old.content and new.line in region for new in self._new.values()):
                continue
            unchanged = {element.content for element in self._likeness.elements(self._before, old.path)}
            edits = [
                now
                for now in self._likeness.elements(self._after, path)
                if now.line in region and now.content not in unchanged and is_edit_of(was, now)
                if (old.rule, _detail(old), path, now.line, now.column) not in taken
            ]
            if not edits:
                continue
            now = max(edits, key=lambda edit: (*agreement(was, edit)[:2], edit.name == was.name))
            taken.add((old.rule, _detail(old), path, now.line, now.column))
            place = old.rule, path, now.line, now.column
            at_fault = (new for new in self._new.values() if (new.rule, new.path, new.line, new.column) == place)
            if new := next((new for new in at_fault if _is_same_defect(old, new)), None):
                del self._old[id(old)], self._new[id(new)]
            elif only_adds_to(was, now):
                del self._old[id(old)]
                mended += 1
        return mended

    def _is_moved(self, old: Finding, new: Finding) -> bool:
        was, now = self._likeness.element_at(self._before, old), self._likeness.element_at(self._after, new)
        if was is None or now is None or not _is_same_defect(old, new):
            return False
        return is_move_of(was, now) or (is_edit_of(was, now) and self._is_extracted(old, new))

    def _is_extracted(self, old: Finding, new: Finding) -> bool:
        """The component that it is in is now rendered where the old one was."""
        functions = facts_or_nothing(self._after, new.path).functions
        names = {function.name for function in functions if function.name[:1].isupper()}
        region = self._diff(old.path).region_after(old.line, old.end_line)
        in_its_place = self._likeness.elements(self._after, self._path_after(old))
        return any(element.name in names and element.line in region for element in in_its_place)

    def _is_reduced(self, old: Finding, new: Finding) -> bool:
        """What is left after mending part of it, such as one of two inline styles."""
        if old.is_on_element or self._path_after(old) != new.path:
            return False
        in_place = new.line in self._diff(old.path).region_after(old.line, old.end_line)
        return in_place and set(new.content.split("|")) < set(old.content.split("|"))

    def _is_blame_shifted(self, old: Finding, new: Finding) -> bool:
        """The same untouched element, reported at its definition on one side and at a caller on the other."""
        if old.rule != new.rule or not (old.trail or new.trail):
            return False
        for inner, outer, project in ((old, new, self._after), (new, old, self._before)):
            is_on_trail = any((note.path, note.line) == (inner.path, inner.line) for note in outer.trail)
            is_on_trail = is_on_trail and _text(self._before, inner.path) == _text(self._after, inner.path)
            other = self._before if project is self._after else self._after
            if is_on_trail and without_layout(outer.source_line) in without_layout(_text(other, outer.path)):
                return True
        return False


def was_there_unaudited(finding: Finding, old_text: str) -> bool:
    """For a file whose earlier side could not be audited, the code itself is the only evidence."""
    return finding.content in old_text or without_layout(finding.source_line) in old_text


def _detail(finding: Finding) -> str:
    return finding.detail if finding.is_on_element else finding.content


def _is_same_defect(old: Finding, new: Finding) -> bool:
    """A defect that has a measure is the same however it is spelled, unless it has become worse."""
    if old.scores and new.scores:
        return all(now >= _SLACK * was for was, now in zip(old.scores, new.scores, strict=True))
    return _detail(old) == _detail(new)


def _text(project: Project, path: str) -> str:
    try:
        return project.text(path)
    except Unreadable:
        return ""


def _origins(before: Project, after: Project, paths: set[str]) -> dict[str, str]:
    """The old name of each renamed file among these."""
    added = sorted(paths - before.snapshot.files.keys())
    if not added:
        return {}
    removed = sorted(before.snapshot.files.keys() - after.snapshot.files.keys())
    by_id = {before.snapshot.files[path]: path for path in removed}
    by_stem: dict[str, list[str]] = {}
    for path in removed:
        by_stem.setdefault(_stem(path), []).append(path)
    origins = {}
    for path in added:
        origin = by_id.get(after.snapshot.files.get(path, ""))
        if origin is None:
            lines = set(_text(after, path).split("\n"))
            candidates = (by_stem.get(_stem(path)) or removed)[:50]
            shared = {old: len(lines & set(_text(before, old).split("\n"))) for old in candidates}
            origin = max((old for old in shared if 2 * shared[old] > len(lines)), key=shared.__getitem__, default=None)
        if origin is not None:
            origins[path] = origin
    return origins


def _stem(path: str) -> str:
    return path.rpartition("/")[2].rpartition(".")[0]
