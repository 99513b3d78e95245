"""Decides where a defect is reported: once, at the place that can mend it.

A defect that a component has whatever its props are is that component's own. Any other is its caller's.
"""

from collections.abc import Iterator

from gate.engine.audit.element_hits import Component, ElementRules, Sighting, run_rule, sightings_in
from gate.project.dom.reach import rendered_at
from gate.project.dom.trees import enclosing_component, is_component, render_component, render_leftovers
from gate.project.modules.exports import exported_as, facts_or_nothing
from gate.project.modules.importers import importers
from gate.project.project import Project
from gate.project.render.nodes import Site
from gate.syntax.lower.facts import MODULE, Facts

_MAX_TRIALS = 8
_MAX_CALLERS = 12


class Blame:
    def __init__(self, project: Project, rules: ElementRules) -> None:
        self.project, self.rules = project, rules

    def sightings_of_file(self, path: str) -> list[Sighting]:
        """The file's own defects."""
        reached: set[int] = set()
        sightings: list[Sighting] = []
        for index, function in enumerate(self.project.facts(path).functions):
            if is_component(function):
                tree = render_component(self.project, path, index)
                sightings += sightings_in(tree, self.rules)
                reached |= tree.reached
        for tree in render_leftovers(self.project, path, reached):
            sightings += (found for found in sightings_in(tree, self.rules) if found.sites[0][1] not in reached)
            reached |= tree.reached

        own: dict[tuple[str, int, str], Sighting] = {}
        for sighting in sightings:
            key = sighting.rule.id, sighting.sites[0][1], sighting.hit.detail
            if key not in own and self._owner_inside(sighting) is None and not self._is_mended_by_a_caller(sighting):
                own[key] = sighting
        return list(own.values())

    def _owner_inside(self, sighting: Sighting) -> Sighting | None:
        """The same defect in a component on its trail that has it all by itself."""
        for depth, callee in reversed(list(enumerate(sighting.callees, 1))):
            inner = self._alone(callee).get((sighting.rule, sighting.sites[depth:], sighting.hit.detail))
            if inner is not None and not self._is_mended_by_a_caller(inner):
                return inner
        return None

    def _alone(self, component: Component) -> dict[object, Sighting]:
        def judge() -> dict[object, Sighting]:
            found = sightings_in(render_component(self.project, *component), self.rules)
            for each in found:
                # It would keep the whole tree in memory.
                each.hit.exact_fix = None
            return {(each.rule, each.sites, each.hit.detail): each for each in found}

        return self.project.remember(("alone", self.rules.ids, component), judge)

    def _is_mended_by_a_caller(self, sighting: Sighting) -> bool:
        """If so, the callers that do not mend it are the ones at fault."""
        caller, rule, sites = sighting.caller, sighting.rule, sighting.sites
        if caller is None or not sighting.hit.needs_context:
            return False
        return self.project.remember(
            ("mended", rule.id, sites, sighting.hit.detail), lambda: self._is_mended(caller, sighting)
        )

    def _is_mended(self, component: Component, sighting: Sighting) -> bool:
        """Render its callers, and then theirs, nearest first."""
        questions, trials = [(component, sighting.sites, sighting.is_at_top)], 0
        for component, sites, is_at_top in questions:
            users, is_rendered = self._users(component), False
            for caller, call_site in _call_sites(self.project, users):
                if (trials := trials + 1) > _MAX_TRIALS:
                    return False
                tree = render_component(self.project, *caller)
                for element in rendered_at(tree.roots, (call_site, *sites)):
                    is_rendered = True
                    hits = run_rule(sighting.rule, element, caller[0])
                    if not hits:
                        return True
                    if hits[0].needs_context and all(caller != asked for asked, _, _ in questions):
                        questions.append((caller, element.sites, element.parent is None))
            # A row or a field that is handed to something else is rendered in surroundings that are not seen.
            if is_at_top and len(users) > 1 and not is_rendered:
                return True
        return False

    def _users(self, component: Component) -> list[tuple[str, set[str]]]:
        """Each file that can render it, with its names there."""

        def search() -> list[tuple[str, set[str]]]:
            path, index = component
            facts = self.project.facts(path)
            start = facts.functions[index].start
            names = {name for s in facts.statements if s.start <= start < s.end for name in s.defines}
            users = [(path, names | {facts.functions[index].name})]
            for user, known_as in users:
                facts = facts_or_nothing(self.project, user)
                known_as |= _aliases(facts, known_as)
                if len(users) < _MAX_CALLERS and (exported := exported_as(facts, known_as)):
                    seen = {file for file, _ in users}
                    users += (found for found in importers(self.project, user, exported) if found[0] not in seen)
            return users[:_MAX_CALLERS]

        return self.project.remember(("users", component), search)


def _aliases(facts: Facts, names: set[str]) -> set[str]:
    """Names given by statements with no markup, such as `export default memo(Field)`."""
    starts = [element.start for element in facts.elements]
    return {
        name
        for statement in facts.statements
        if not names.isdisjoint(statement.uses) and not any(statement.start <= at < statement.end for at in starts)
        for name in statement.defines
    }


def _call_sites(project: Project, users: list[tuple[str, set[str]]]) -> Iterator[tuple[Component, Site]]:
    for path, names in users:
        facts = facts_or_nothing(project, path)
        for index, element in enumerate(facts.elements):
            if element.name.partition(".")[0] not in names:
                continue
            if (function := enclosing_component(facts, element.function)) != MODULE:
                yield (path, function), (path, index)
