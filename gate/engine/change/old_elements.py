"""Recognises old findings that are about an element: it is the same element, and it had the same defect."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from functools import cache

from gate.core.finding import Finding
from gate.engine.change.matching.lineage import Lineage, Side
from gate.engine.change.matching.written import Definition, Written
from gate.engine.change.worsening import is_same_defect, with_what_got_worse
from gate.project.modules.exports import exported_as, facts_or_nothing
from gate.project.modules.importers import importers
from gate.project.project import Project

# An element of a changed file, or a place in an untouched one.
_Site = Hashable


def old_elements(lineage: Lineage, old: list[Finding], new: list[Finding]) -> Iterator[tuple[Finding, Finding]]:
    """Pairs of an old finding and one that it is now."""
    old_at, new_at = _by_site(lineage.before, old), _by_site(lineage.after, new)
    paired: set[int] = set()
    for (rule, site), here in new_at.items():
        earlier = [finding for origin in _origins(lineage, site) for finding in old_at.get((rule, origin), ())]
        # The worst first, so that a lenient match is not spent on a finding that does not need it.
        for finding in sorted(here, key=lambda it: it.scores):
            if match := max((it for it in earlier if is_same_defect(it, finding)), key=_scores, default=None):
                earlier.remove(match)
                paired |= {id(match), id(finding)}
                yield match, finding
    old, new = ([finding for finding in side if id(finding) not in paired] for side in (old, new))
    if old and new:
        yield from _shifted_to_callers(lineage, old, new)
        yield from _shifted_to_definitions(lineage, old, new)


def explained(lineage: Lineage, gone: list[Finding], introduced: list[Finding]) -> Iterator[Finding]:
    """Each finding, or for an old defect made worse, a copy that says so."""
    old_at = _by_site(lineage.before, gone)
    for finding in introduced:
        origins = _origins(lineage, _site(lineage.after, finding))
        yield with_what_got_worse(finding, [it for origin in origins for it in old_at.get((finding.rule, origin), ())])


def _shifted_to_callers(lineage: Lineage, old: list[Finding], new: list[Finding]) -> Iterator[tuple[Finding, Finding]]:
    """A component's own defect has become that of each call that was there. A new call is new."""
    old_on = _by_line(lineage.before, old)
    for finding in new:
        if _origins(lineage, _site(lineage.after, finding)):
            inside = (origin for step in _steps(lineage.after, finding) for origin in _origins(lineage, step))
            earlier = (it for origin in inside for it in old_on.get((finding.rule, origin), ()))
            if match := next((it for it in earlier if is_same_defect(it, finding)), None):
                yield match, finding


def _shifted_to_definitions(
    lineage: Lineage, old: list[Finding], new: list[Finding]
) -> Iterator[tuple[Finding, Finding]]:
    """The defect of some calls has become the component's own, and that broke no call that was sound."""
    through: dict[tuple[str, _Site], list[Finding]] = defaultdict(list)
    for finding in old:
        for step in _steps(lineage.before, finding):
            through[finding.rule, step].append(finding)
    calls = cache(_calls)
    for (rule, site), here in _by_line(lineage.after, new).items():
        for finding in here:
            earlier = [it for origin in _origins(lineage, site) for it in through.get((rule, origin), ())]
            earlier = [it for it in earlier if is_same_defect(it, finding)]
            if not earlier:
                continue
            was, now = _names(lineage, site, finding)
            before, after = calls(lineage.files.before, *was), calls(lineage.files.after, *now)
            failing = {(it.path, it.line) for it in earlier} | {(s.path, s.line) for it in earlier for s in it.trail}
            sound = {path for path, line in before if (path, line) not in failing}
            # Calls that failed stay; any beyond them, in a file that had a sound one, is taken for that one.
            staying = Counter(lineage.files.path_before(path) for path, _ in after)
            staying.subtract(path for path, line in before if (path, line) in failing)
            changed = lineage.files.changed
            if not any(staying[path] > 0 and (path in changed or finding.path in changed) for path in sound):
                yield from ((it, finding) for it in earlier)


def _names(lineage: Lineage, site: _Site, finding: Finding) -> list[tuple[str, tuple[str, ...]]]:
    """The file and names of the component that a finding is in, before and after."""
    if isinstance(site, Written):
        definitions: list[Definition] = [lineage.origins(site)[0].definition, site.definition]
    else:
        untouched = Side(lineage.files.after, [finding.path], set(), []).element_of(finding)
        definitions = [untouched.definition] * 2 if untouched else []
    return [(it.file.path, it.names) for it in definitions] or [(finding.path, ())] * 2


def _calls(project: Project, path: str, names: tuple[str, ...]) -> list[tuple[str, int]]:
    """The file and line of each element that calls a component."""
    users, found = [(path, set(names))], []
    for user, known_as in users:
        facts, seen = facts_or_nothing(project, user), {file for file, _ in users}
        starts = [jsx.start for jsx in facts.elements if jsx.name.partition(".")[0] in known_as]
        found += [(user, project.text(user).count("\n", 0, start) + 1) for start in starts]
        if exported := exported_as(facts, known_as):
            users += [each for each in importers(project, user, exported) if each[0] not in seen]
    return found


def _site(side: Side, finding: Finding) -> _Site:
    return side.element_of(finding) or (finding.path, finding.line, finding.column)


def _steps(side: Side, finding: Finding) -> list[_Site]:
    """A trail has lines, and no columns."""
    steps: list[_Site] = []
    for step in finding.trail:
        steps += side.elements_on(step.path, step.line) or [(step.path, step.line)]
    return steps


def _origins(lineage: Lineage, site: _Site) -> list[_Site]:
    if isinstance(site, Written):
        return [*lineage.origins(site)]
    return [site] if isinstance(site, tuple) and site[0] not in lineage.files.changed else []


def _by_site(side: Side, findings: list[Finding]) -> dict[tuple[str, _Site], list[Finding]]:
    found: dict[tuple[str, _Site], list[Finding]] = defaultdict(list)
    for finding in findings:
        found[finding.rule, _site(side, finding)].append(finding)
    return found


def _by_line(side: Side, findings: list[Finding]) -> dict[tuple[str, _Site], list[Finding]]:
    """By the site that a trail through each would have."""
    found: dict[tuple[str, _Site], list[Finding]] = defaultdict(list)
    for finding in findings:
        found[finding.rule, side.element_of(finding) or (finding.path, finding.line)].append(finding)
    return found


def _scores(finding: Finding) -> tuple[float, ...]:
    return finding.scores
