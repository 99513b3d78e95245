"""Decides where a defect is reported: once, at the place that can mend it.

A defect that a component has whatever its props are is that component's own. Any other is its caller's.
"""

from collections.abc import Container

from gate.core.rule import Rule
from gate.engine.audit.element_hits import ElementRules, Sighting, sightings_in
from gate.engine.audit.in_callers import Callers, Spot, too_many_uses, verdict_of_callers
from gate.project.dom.callers import Component
from gate.project.dom.trees import render_component, trees_of
from gate.project.project import Project
from gate.project.render.nodes import Site
from gate.project.render.renderer import Renderer

# By the sites and the hit's detail.
_Found = dict[tuple[tuple[Site, ...], str], Sighting]


class Blame:
    """Judges one file."""

    def __init__(self, project: Project, rules: ElementRules) -> None:
        self.project, self.rules = project, rules
        # Why the file was not followed to the end, if it was not.
        self.shortfall = ""
        # Those with a hit, whose advice may still be asked for.
        self._trees: list[Renderer] = []

    def close(self) -> None:
        for tree in self._trees:
            tree.discard()

    def sightings_of_file(self, path: str) -> list[Sighting]:
        """The file's own defects."""
        own: dict[tuple[str, int, str], Sighting] = {}
        reached: set[int] = set()
        for tree in trees_of(self.project, path, reached):
            self._add_own(tree, own, () if tree.component is not None else reached)
        return list(own.values())

    def _add_own(self, tree: Renderer, own: dict[tuple[str, int, str], Sighting], judged: Container[int]) -> None:
        """`judged` are the file's elements that another tree has had."""

        def may_be_own(it: Sighting) -> bool:
            if it.shown_at in judged or _key(it) in own or self._has_owner_inside(it):
                return False
            return it.sites[0][0] == tree.path or not self._is_the_helpers(it)

        count = len(own)
        for sighting in sightings_in(tree, self.rules, may_be_own):
            if not self._is_left_to_callers(sighting):
                own[_key(sighting)] = sighting
        self.shortfall = self.shortfall or tree.shortfall
        if len(own) > count:
            self._trees.append(tree)
        else:
            tree.discard()

    def _has_owner_inside(self, sighting: Sighting) -> bool:
        """Whether a component on its trail has the same defect all by itself, and keeps it."""
        for depth, callee in reversed(list(enumerate(sighting.callees, 1))):
            inner = self._alone(callee, sighting.rule).get((sighting.sites[depth:], sighting.hit.detail))
            if inner is not None and not self._is_left_to_callers(inner):
                return True
        return False

    def _is_the_helpers(self, sighting: Sighting) -> bool:
        """Markup that a helper or a hook in another file returns has the defect whatever that is given."""
        path, rule = sighting.sites[0][0], sighting.rule

        def judge() -> _Found:
            trees = trees_of(self.project, path, set())
            return {key: it for tree in trees for key, it in _found_in(tree, rule).items()}

        found = self.project.remember(("helpers", rule, path), judge)
        return (sighting.sites, sighting.hit.detail) in found

    def _alone(self, component: Component, rule: Rule) -> _Found:
        return self.project.remember(
            ("alone", rule, component), lambda: _found_in(render_component(self.project, *component), rule)
        )

    def _is_left_to_callers(self, sighting: Sighting) -> bool:
        """Some caller mends it, so those that do not are the ones at fault."""
        rule = sighting.rule
        if sighting.caller is None or not sighting.hit.needs_context:
            return False
        verdict = verdict_of_callers(self.project, rule, Spot(sighting.caller, sighting.sites, sighting.is_at_top))
        if verdict is Callers.TOO_MANY:
            self.shortfall = too_many_uses(rule)
        return verdict is Callers.MEND_IT


def _found_in(tree: Renderer, rule: Rule) -> _Found:
    found = list(sightings_in(tree, ElementRules([rule])))
    tree.discard()
    for each in found:
        each.hit.exact_fix = None
    return {(each.sites, each.hit.detail): each for each in found}


def _key(sighting: Sighting) -> tuple[str, int, str]:
    """One finding stands for all that share it."""
    return sighting.rule.id, sighting.shown_at, sighting.hit.detail
