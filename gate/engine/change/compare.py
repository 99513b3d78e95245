"""Tells the findings that a change introduced from those that were there before."""

from collections.abc import Collection, Iterator
from functools import cache

from gate.core.finding import Finding
from gate.core.text import without_layout
from gate.engine.change.matching.files import Files, text_of
from gate.engine.change.matching.lineage import Lineage
from gate.engine.change.matching.sequences import same_keys
from gate.engine.change.old_elements import explained, old_elements
from gate.engine.change.old_values import old_values
from gate.project.project import Project


def compare(
    before: Project,
    after: Project,
    old: list[Finding],
    new: list[Finding],
    *,
    unaudited: Collection[str] = (),
    local_rules: Collection[str] = (),
) -> tuple[list[Finding], int]:
    """Those of `new` that the change introduced, in their order, and how many of `old` it fixed.

    `old` must have the findings of every changed or removed file, even of one that was excluded, or code that moves
    out of it is new. Each one that has no match in `new` counts as fixed. Findings that are the same on both sides of
    an untouched file may be left out of both lists. The order of the lists does not matter.

    `unaudited` are the files whose earlier side could not be audited, or not wholly. If one has changed, a finding
    in it is old if its code was in that text, which is read from `before`.

    A finding of one of the `local_rules` is never new on an untouched line. There it is the design system that
    changed, as when Tailwind is adopted.

    No finding is changed. For a contrast that failed before and is now worse, a copy is returned that says so.
    """
    changed = before.snapshot.changed_paths(after.snapshot)
    was, now = _without_unchanged(sorted(old, key=_order), sorted(new, key=_order), changed)
    if not now:
        return [], len(was)
    files = Files(before, after, {finding.path for finding in now})
    lineage = Lineage(files, was, now) if was else None
    pairs = list(_pairs(lineage, was, now)) if lineage else []
    earlier_code = cache(lambda path: without_layout(text_of(before, path)))

    def was_there(finding: Finding) -> bool:
        path, lines = files.path_before(finding.path), range(finding.line, finding.end_line + 1)
        if finding.rule in local_rules and all(files.line_before(finding.path, line) for line in lines):
            return True
        codes = finding.content, without_layout(finding.source_line)
        return path in unaudited and path in changed and any(code in earlier_code(path) for code in codes)

    paired = {id(finding) for pair in pairs for finding in pair}
    unpaired = set(map(id, now)) - paired
    gone = [finding for finding in was if id(finding) not in paired]
    introduced = [finding for finding in new if id(finding) in unpaired and not was_there(finding)]
    return list(explained(lineage, gone, introduced)) if lineage else introduced, len(gone)


def _pairs(lineage: Lineage, old: list[Finding], new: list[Finding]) -> Iterator[tuple[Finding, Finding]]:
    for recognise, is_on_element in ((old_elements, True), (old_values, False)):
        was, now = ([it for it in side if it.is_on_element == is_on_element] for side in (old, new))
        yield from recognise(lineage, was, now)


def _without_unchanged(
    old: list[Finding], new: list[Finding], changed: set[str]
) -> tuple[list[Finding], list[Finding]]:
    """What is the same in an untouched file is old, and is evidence of nothing else."""
    keys = ([[] if it.path in changed else [_order(it)] for it in side] for side in (old, new))
    same = {id(finding) for i, j in same_keys(*keys) for finding in (old[i], new[j])}
    return [it for it in old if id(it) not in same], [it for it in new if id(it) not in same]


def _order(finding: Finding) -> tuple[object, ...]:
    trail = tuple((step.path, step.line) for step in finding.trail)
    return finding.path, finding.line, finding.column, finding.signature, finding.scores, trail, finding.message
