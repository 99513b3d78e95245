"""Recognises old findings that are about a value, such as a colour, an import or a request."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache

from gate.core.finding import Finding
from gate.engine.change.matching.files import text_of
from gate.engine.change.matching.lineage import Lineage
from gate.engine.change.matching.sequences import same_keys, without
from gate.project.modules.exports import facts_or_nothing
from gate.project.modules.resolve import resolve
from gate.project.project import Project
from gate.syntax.lower.facts import Import

# An old and a new finding of the same value are one if they share a key.
_Keys = Callable[[Finding], Iterable[Hashable]]
# Their findings name a request or a package, which is the same wherever and however it is written.
_PLACELESS_AUDITS = ("api", "bundle")
_SURROUNDING_WORDS = 6


def old_values(lineage: Lineage, old: list[Finding], new: list[Finding]) -> Iterator[tuple[Finding, Finding]]:
    """Pairs of an old finding and the one that it is now."""
    for old_keys, new_keys in _evidence(lineage) if old and new else ():
        was = ([(it.rule, it.content, key) for key in old_keys(it)] for it in old)
        now = ([(it.rule, it.content, key) for key in new_keys(it)] for it in new)
        pairs = list(same_keys(was, now))
        yield from ((old[i], new[j]) for i, j in pairs)
        old, new = without(old, {i for i, _ in pairs}), without(new, {j for _, j in pairs})
        if not (old and new):
            return
    yield from _reduced(lineage, old, new)


def _evidence(lineage: Lineage) -> list[tuple[_Keys, _Keys]]:
    """From the surest to the weakest."""
    files, before, after = lineage.files, lineage.before, lineage.after
    surroundings, imports = _Surroundings(), cache(_imports)

    def is_adrift(old: Finding) -> bool:
        """If its element is still there without it, it was mended, and the same value elsewhere is another."""
        return not lineage.successors(before.element_of(old))

    def parents_and_selves(old: Finding) -> list[Hashable]:
        return [key for it in lineage.successors(before.element_of(old)) for key in (it.parent, (it,)) if key]

    def selves_and_parents(new: Finding) -> list[Hashable]:
        return [element, (element.parent,)] if (element := after.element_of(new)) else []

    def imports_since(now: Project, path: str, then: Project, other_path: str) -> list[str]:
        return sorted({target for target, _ in imports(now, path) - imports(then, other_path)})

    def path_after(old: Finding) -> str:
        return files.path_after(old.path)

    return [
        # On the same element, or on the same line.
        (lambda old: lineage.successors(before.element_of(old)), lambda new: filter(None, [after.element_of(new)])),
        (
            lambda old: [(path_after(old), old.line)],
            lambda new: [(new.path, files.line_before(new.path, new.line))],
        ),
        # Among the same words: in its file, or in any.
        (
            lambda old: [(path_after(old), *surroundings.of(files.before, old))],
            lambda new: [(new.path, *surroundings.of(files.after, new))],
        ),
        (
            lambda old: surroundings.of(files.before, old) if is_adrift(old) else (),
            lambda new: surroundings.of(files.after, new),
        ),
        # Handed to its element's parent or child, hoisted out of the markup, or elsewhere in its file.
        (parents_and_selves, selves_and_parents),
        (lambda old: [path_after(old)], lambda new: [] if after.element_of(new) else [new.path]),
        (lambda old: [path_after(old)] if is_adrift(old) else [], lambda new: [new.path]),
        # In a file that its own has begun to import from, or out of one that it no longer does.
        (lambda old: imports_since(files.after, path_after(old), files.before, old.path), lambda new: [new.path]),
        (
            lambda old: [old.path],
            lambda new: imports_since(files.before, files.path_before(new.path), files.after, new.path),
        ),
        (_anywhere, _anywhere),
    ]


def _anywhere(finding: Finding) -> list[str]:
    return [finding.audit] if finding.audit in _PLACELESS_AUDITS else []


def _reduced(lineage: Lineage, old: list[Finding], new: list[Finding]) -> Iterator[tuple[Finding, Finding]]:
    """What is left after mending a part, such as one of two inline styles."""
    by_element: dict[Hashable, list[Finding]] = defaultdict(list)
    for finding in old:
        for element in lineage.successors(lineage.before.element_of(finding)):
            by_element[finding.rule, element].append(finding)
    for finding in new:
        earlier = by_element[finding.rule, lineage.after.element_of(finding)]
        if whole := next((it for it in earlier if _is_left_of(finding, it)), None):
            earlier.remove(whole)
            yield whole, finding


def _is_left_of(part: Finding, whole: Finding) -> bool:
    """A finding that blocks is known by what blocks in it, so its milder parts show only once that is mended."""
    return _parts(part) < _parts(whole) or (whole.severity, part.severity) == ("error", "warning")


def _parts(finding: Finding) -> set[str]:
    return set(re.findall(r"[\w:.#%-]+", finding.content))


class _Surroundings:
    def __init__(self) -> None:
        self._words = cache(_words)

    def of(self, project: Project, finding: Finding) -> list[Hashable]:
        """The words before it, and those after."""
        places, words = self._words(project, finding.path)
        start = bisect_left(places, (finding.line, finding.column))
        end = bisect_left(places, (finding.end_line, finding.end_column))
        sides = words[max(start - _SURROUNDING_WORDS, 0) : start], words[end : end + _SURROUNDING_WORDS]
        return [(side, *near) for side, near in enumerate(sides) if near]


def _words(project: Project, path: str) -> tuple[list[tuple[int, int]], list[str]]:
    lines = enumerate(text_of(project, path).split("\n"), 1)
    found = [(number, word) for number, line in lines for word in re.finditer(r"[\w-]+", line)]
    return [(number, word.start() + 1) for number, word in found], [word[0] for _, word in found]


def _imports(project: Project, path: str) -> set[tuple[str, str]]:
    imported = (it.value for it in facts_or_nothing(project, path).bindings if type(it.value) is Import)
    return {(target, it.name) for it in imported if (target := resolve(project, path, it.specifier))}
