"""Decides where a defect is reported: once, at the place that can mend it.

A defect that a component has whatever its props are is that component's own. Any other is its caller's.
"""

from collections.abc import Iterator

from gate.core.rule import Rule
from gate.engine.sightings import Component, ElementRules, Sighting, run_rule, sightings_in
from gate.project.exports import exported_as, facts_or_nothing, importers
from gate.project.project import Project
from gate.project.render import is_component, render_component, render_leftovers
from gate.project.tree import Element, Site, within_reach
from gate.syntax.facts import Facts

_MAX_CALLER_DEPTH = 3
_MAX_CALLERS = 12


class Blame:
    def __init__(self, project: Project, rules: ElementRules) -> None:
        self.project, self.rules = project, rules

    def sightings_of_file(self, path: str) -> tuple[list[Sighting], set[str]]:
        """The file's own defects, and the other files whose defects depend on how it uses their components."""
        reached: set[int] = set()
        sightings: list[Sighting] = []
        for index, function in enumerate(self.project.facts(path).functions):
            if is_component(function):
                found, rendered = self._alone((path, index))
                sightings += found
                reached |= rendered
        for tree in render_leftovers(self.project, path, reached):
            sightings += (found for found in sightings_in(tree, self.rules) if found.sites[0][1] not in reached)
            reached |= tree.reached

        own: dict[tuple[str, int, str], Sighting] = {}
        related: set[str] = set()
        for sighting in sightings:
            key = sighting.rule.id, sighting.sites[0][1], sighting.hit.detail
            inner = self._same_in_callee(sighting)
            if inner is not None and not self._is_mended_by_a_caller(inner):
                if inner.hit.needs_context:
                    related.add(inner.sites[0][0])
            elif key not in own and not self._is_mended_by_a_caller(sighting):
                own[key] = sighting
        return list(own.values()), related

    def _alone(self, component: Component) -> tuple[list[Sighting], set[int]]:
        def judge() -> tuple[list[Sighting], set[int]]:
            tree = render_component(self.project, *component)
            return sightings_in(tree, self.rules), tree.reached

        return self.project.remember((self.rules, component), judge)

    def _same_in_callee(self, sighting: Sighting) -> Sighting | None:
        if sighting.callee is None:
            return None
        wanted = sighting.rule, sighting.sites[1:], sighting.hit.detail
        inner, _ = self._alone(sighting.callee)
        return next((other for other in inner if (other.rule, other.sites, other.hit.detail) == wanted), None)

    def _is_mended_by_a_caller(self, sighting: Sighting) -> bool:
        """If so, the callers that do not mend it are the ones at fault."""
        caller, rule, sites = sighting.caller, sighting.rule, sighting.sites
        if caller is None or not sighting.hit.needs_context:
            return False
        key = "mended", rule.id, sites
        return self.project.remember(key, lambda: self._is_mended(caller, rule, sites, sighting.is_at_top, 1))

    def _is_mended(
        self, component: Component, rule: Rule, sites: tuple[Site, ...], is_at_top: bool, depth: int
    ) -> bool:
        is_imported, is_rendered = False, False
        for path, names in self._users(component):
            is_imported = is_imported or path != component[0]
            for index in _components_rendering(facts_or_nothing(self.project, path), names):
                tree = render_component(self.project, path, index)
                for node in within_reach(tree.roots, through=sites):
                    if type(node) is not Element or node.created.index != sites[-1][1] or node.sites[1:] != sites:
                        continue
                    is_rendered = True
                    hits = run_rule(rule, node, path)
                    if not hits:
                        return True
                    looks_further = hits[0].needs_context and depth < _MAX_CALLER_DEPTH
                    if looks_further and self._is_mended((path, index), rule, node.sites, not node.parent, depth + 1):
                        return True
        # A row or a field that is handed to something else is rendered in surroundings that the source does not show.
        return is_at_top and is_imported and not is_rendered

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


def _components_rendering(facts: Facts, names: set[str]) -> Iterator[int]:
    starts = [element.start for element in facts.elements if element.name.partition(".")[0] in names]
    for index, function in enumerate(facts.functions):
        if is_component(function) and any(function.start <= start < function.end for start in starts):
            yield index
