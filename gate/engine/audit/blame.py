"""Decides where a defect is reported: once, at the place that can mend it.

A defect that a component has whatever its props are is that component's own. Any other is its caller's.
"""

from enum import Enum, auto

from gate.core.rule import Rule
from gate.engine.audit.element_hits import ElementRules, Sighting, run_rule, sightings_in
from gate.project.dom import reach
from gate.project.dom.callers import Component, calls_of, in_callers, users_of
from gate.project.dom.element import Element
from gate.project.dom.trees import is_component, render_component, render_leftovers
from gate.project.project import Project
from gate.project.render.nodes import Site
from gate.project.render.renderer import Renderer

MAX_TRIALS = 1000


class _Callers(Enum):
    """What those that render a component do about one of its defects."""

    MEND_IT = auto()
    LEAVE_IT = auto()
    TOO_MANY = auto()


class Blame:
    """Judges one file."""

    def __init__(self, project: Project, rules: ElementRules) -> None:
        self.project, self.rules = project, rules
        # Why the file was not followed to the end, if it was not.
        self.shortfall = ""

    def sightings_of_file(self, path: str) -> list[Sighting]:
        """The file's own defects."""
        reached: set[int] = set()
        sightings: list[Sighting] = []
        for index, function in enumerate(self.project.facts(path).functions):
            if is_component(function):
                tree = render_component(self.project, path, index)
                sightings += self._sightings_in(tree)
                reached |= tree.reached
        for tree in render_leftovers(self.project, path, reached):
            sightings += (found for found in self._sightings_in(tree) if found.sites[0][1] not in reached)
            reached |= tree.reached

        own: dict[tuple[str, int, str], Sighting] = {}
        for sighting in sightings:
            key = sighting.rule.id, sighting.sites[0][1], sighting.hit.detail
            if key not in own and not self._has_owner_inside(sighting) and not self._is_left_to_callers(sighting):
                own[key] = sighting
        return list(own.values())

    def _sightings_in(self, tree: Renderer) -> list[Sighting]:
        found = sightings_in(tree, self.rules)
        self.shortfall = self.shortfall or tree.shortfall
        return found

    def _has_owner_inside(self, sighting: Sighting) -> bool:
        """Whether a component on its trail has the same defect all by itself, and keeps it."""
        for depth, callee in reversed(list(enumerate(sighting.callees, 1))):
            inner = self._alone(callee).get((sighting.rule, sighting.sites[depth:], sighting.hit.detail))
            if inner is not None and not self._is_left_to_callers(inner):
                return True
        return False

    def _alone(self, component: Component) -> dict[object, Sighting]:
        def judge() -> dict[object, Sighting]:
            found = sightings_in(render_component(self.project, *component), self.rules)
            for each in found:
                # It would keep the whole tree in memory.
                each.hit.exact_fix = None
            return {(each.rule, each.sites, each.hit.detail): each for each in found}

        return self.project.remember(("alone", self.rules.ids, component), judge)

    def _is_left_to_callers(self, sighting: Sighting) -> bool:
        """Some caller mends it, so those that do not are the ones at fault."""
        component, rule, sites = sighting.caller, sighting.rule, sighting.sites
        if component is None or not sighting.hit.needs_context:
            return False

        def decide() -> _Callers:
            verdict = self._ask_callers(rule, component, sites, sighting.is_at_top)
            is_kept = verdict is _Callers.MEND_IT and self._would_be_lost(rule, component, sites)
            return _Callers.LEAVE_IT if is_kept else verdict

        verdict = self.project.remember(("callers", rule.id, component, sites, sighting.is_at_top), decide)
        if verdict is _Callers.TOO_MANY:
            self.shortfall = f"a component in it has over {MAX_TRIALS:,} uses, and not all were tried for `{rule.id}`"
        return verdict is _Callers.MEND_IT

    def _ask_callers(self, rule: Rule, component: Component, sites: tuple[Site, ...], is_at_top: bool) -> _Callers:
        """Render its callers, and then theirs. Each level is tried whole, so their order decides nothing."""
        level: dict[tuple[tuple[Component, ...], tuple[Site, ...]], bool] = {((component,), sites): is_at_top}
        trials = 0
        while level:
            questions, level = level, {}
            trials += sum(len(calls) for chain, _ in questions for calls in calls_of(self.project, chain[0]).values())
            if trials > MAX_TRIALS:
                return _Callers.TOO_MANY
            for (chain, sites), is_at_top in questions.items():
                is_rendered = False
                for caller, element in in_callers(self.project, chain[0], sites):
                    is_rendered = True
                    hits = run_rule(rule, element, caller[0])
                    if not hits:
                        return _Callers.MEND_IT
                    if hits[0].needs_context and caller not in chain:
                        level[(caller, *chain), element.route] = element.parent is None
                # A row or a field that is handed to something else is rendered in surroundings that are not seen.
                if is_at_top and not is_rendered and len(users_of(self.project, chain[0])) > 1:
                    return _Callers.MEND_IT
        return _Callers.LEAVE_IT

    def _would_be_lost(self, rule: Rule, component: Component, sites: tuple[Site, ...]) -> bool:
        """Some caller leaves the defect, and its own audit never gets to the element, since no prop leads there."""
        return any(
            not reach.is_nearby(element) and self._is_left(rule, caller, element)
            for caller, element in in_callers(self.project, component, sites)
        )

    def _is_left(self, rule: Rule, caller: Component, element: Element) -> bool:
        hits = run_rule(rule, element, caller[0])
        if not hits or not hits[0].needs_context:
            return bool(hits)
        return self._ask_callers(rule, caller, element.route, element.parent is None) is not _Callers.MEND_IT
