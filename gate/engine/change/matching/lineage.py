"""Which old element each element of the changed files is, by the surest evidence first."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from gate.core.finding import Finding
from gate.engine.change.matching.branches import other_branches
from gate.engine.change.matching.calls import Calls
from gate.engine.change.matching.files import Files
from gate.engine.change.matching.moves import pair_moved_and_edited, pair_moved_intact
from gate.engine.change.matching.pairing import Pairing, Stretch
from gate.engine.change.matching.sequences import mostly_equal, same_keys, without
from gate.engine.change.matching.traits import phrases
from gate.engine.change.matching.written import Definition, MarkupFile, Written
from gate.project.project import Project

# Two components of one app share much, so a definition that moved must have kept more than a renamed file.
_MOVED = 0.7


class Side:
    """The markup of the changed files that matter to some findings, before or after."""

    def __init__(self, project: Project, paths: Iterable[str], changed: set[str], findings: list[Finding]) -> None:
        self.project = project
        self.files = {path: MarkupFile(project, path, changed) for path in sorted(paths)}
        self.elements = [element for file in self.files.values() for element in file.elements]
        for finding in findings:
            if element := self.element_of(finding):
                element.is_at_fault = True
            for step in finding.trail:
                for element in self.elements_on(step.path, step.line):
                    element.is_at_fault = True

    def element_of(self, finding: Finding) -> Written | None:
        """The element that it is on or in."""
        file = self.files.get(finding.path)
        if file is None or finding.line > len(file.line_starts):
            return None
        return file.element_around(file.line_starts[finding.line - 1] + finding.column - 1)

    def elements_on(self, path: str, line: int) -> list[Written]:
        return self.files[path].elements_on(line) if path in self.files else []


class Lineage:
    """Sound elements are followed too: one that was mended where it stands cannot also have moved."""

    def __init__(self, files: Files, old: list[Finding], new: list[Finding]) -> None:
        self.files = files
        paths = {*files.added, *_paths(new), *map(files.path_after, (*files.removed, *_paths(old)))} & files.changed
        self.before = Side(files.before, map(files.path_before, paths), files.changed, old)
        self.after = Side(files.after, paths, files.changed, new)
        self._origins: dict[Written, list[Written]] = defaultdict(list)
        self._successors: dict[Written, list[Written]] = defaultdict(list)
        self._trace()

    def origins(self, element: Written | None) -> list[Written]:
        """Several where branches were joined, or where a component took the place of several elements."""
        return self._origins.get(element, []) if element else []

    def successors(self, element: Written | None) -> list[Written]:
        return self._successors.get(element, []) if element else []

    def _trace(self) -> None:
        pairing, old, new = Pairing(), self.before.elements, self.after.elements
        files = [(self.before.files[self.files.path_before(path)], file) for path, file in self.after.files.items()]
        stretches = list(_stretches(files))
        for stretch in stretches:
            pairing.pair_recognised(*stretch)
        calls = Calls(pairing, self.before.files, self.after.files)
        calls.follow(stretches, Pairing.pair_recognised)
        for was_file, now_file in files:
            pairing.pair_equal(was_file.elements, now_file.elements, lambda it: (it.code, it.is_at_fault))
        pair_moved_intact(pairing, old, new)
        calls.follow((gap for stretch in stretches for gap in pairing.gaps(*stretch)), Pairing.pair_by_place)
        for link in calls.stand_ins:
            pairing.link(*link)
        for stretch in stretches:
            pairing.pair_by_place(*stretch)
        pair_moved_and_edited(pairing, old, new)

        gone, added = pairing.unpaired((it for it in old if it.is_at_fault), (it for it in new if it.is_at_fault))
        joined = other_branches(gone, pairing.successor)
        split = ((was, now) for now, was in other_branches(added, pairing.origin))
        for was, now in dict.fromkeys([*pairing.links, *joined, *split]):
            self._origins[now].append(was)
            self._successors[was].append(now)


def _paths(findings: list[Finding]) -> set[str]:
    return {path for finding in findings for path in (finding.path, *(step.path for step in finding.trail))}


def _stretches(files: list[tuple[MarkupFile, MarkupFile]]) -> Iterator[Stretch]:
    """Each definition with what it became: the one of its name, or its like in any file, or else the file's rest."""
    gone: list[Definition] = []
    added: list[Definition] = []
    for was, now in files:
        old, new = was.definitions, now.definitions
        pairs = list(same_keys(([it.names] if it.names else [] for it in old), ([it.names] for it in new)))
        yield from ((old[i].elements, new[j].elements) for i, j in pairs)
        gone += without(old, (i for i, _ in pairs))
        added += without(new, (j for _, j in pairs))
    if gone and added:
        pairs = list(mostly_equal([phrases(it.text) for it in gone], [phrases(it.text) for it in added], _MOVED))
        yield from ((gone[i].elements, added[j].elements) for i, j in pairs)
        rest = {*without(gone, (i for i, _ in pairs)), *without(added, (j for _, j in pairs))}
        for pair in files:
            old_rest, new_rest = ([it for it in file.elements if it.definition in rest] for file in pair)
            yield old_rest, new_rest
