"""What those that render a component do about one of its defects.

The answers are kept across runs. An edit of one caller then renders that caller alone, and concerns no other caller's
audit unless the verdict changes.
"""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import chain

import msgspec
from msgspec import Struct

from gate.core.errors import Unreadable
from gate.core.rule import Rule
from gate.engine.audit.element_hits import run_rule
from gate.engine.catalog import builtin_rules
from gate.project.dom import reach
from gate.project.dom.callers import Component, calls_of, users_of
from gate.project.dom.trees import render_component
from gate.project.project import Project, memoized
from gate.project.render.nodes import Site

MAX_TRIALS = 1000


class Callers(Enum):
    MEND_IT = auto()
    LEAVE_IT = auto()
    TOO_MANY = auto()


class Spot(Struct, frozen=True, array_like=True):
    """An element, as one component renders it."""

    component: Component
    route: tuple[Site, ...]
    is_at_top: bool


class _Trial(Struct, array_like=True):
    """To render an element through each of one component's calls."""

    caller: Component
    calls: list[Site]
    route: tuple[Site, ...]
    # Keep only the calls that leave the defect, and in which the caller's own audit does not get to the element.
    is_for_distant: bool


class _Outcome(Struct, array_like=True):
    spot: Spot
    is_mended: bool
    needs_context: bool


def verdict_of_callers(project: Project, rule: Rule, spot: Spot) -> Callers:
    if not _is_built_in(rule):
        return project.remember(("callers", rule.id, spot), lambda: _verdict(project, rule, spot))
    return _stored_verdict(project, rule.id, _as_text(spot), _contents(project, spot.component, *spot.route))


def too_many_uses(rule: Rule) -> str:
    return f"a component in it has over {MAX_TRIALS:,} uses, and not all were tried for `{rule.id}`"


def _verdict(project: Project, rule: Rule, spot: Spot) -> Callers:
    verdict = _ask_callers(project, rule, spot)
    return Callers.LEAVE_IT if verdict is Callers.MEND_IT and _would_be_lost(project, rule, spot) else verdict


def _ask_callers(project: Project, rule: Rule, start: Spot) -> Callers:
    """Render its callers, and then theirs. Each level is tried whole, so their order decides nothing."""
    # By the components passed on the way, and the route.
    level: dict[tuple[tuple[Component, ...], tuple[Site, ...]], Spot] = {((start.component,), start.route): start}
    trials = 0
    while level:
        questions, level = level, {}
        trials += sum(len(calls) for it in questions.values() for calls in calls_of(project, it.component).values())
        if trials > MAX_TRIALS:
            return Callers.TOO_MANY
        for (passed, _), spot in questions.items():
            is_rendered = False
            for outcome in _in_callers(project, rule, spot):
                is_rendered, outer = True, outcome.spot
                if outcome.is_mended:
                    return Callers.MEND_IT
                if outcome.needs_context and outer.component not in passed:
                    level[(outer.component, *passed), outer.route] = outer
            # A row or a field that is handed to something else is rendered in surroundings that are not seen.
            if spot.is_at_top and not is_rendered and len(users_of(project, spot.component)) > 1:
                return Callers.MEND_IT
    return Callers.LEAVE_IT


def _would_be_lost(project: Project, rule: Rule, spot: Spot) -> bool:
    """Some caller leaves the defect, and its own audit never gets to the element, since no prop leads there."""
    left = _in_callers(project, rule, spot, is_for_distant=True)
    return any(not it.needs_context or _ask_callers(project, rule, it.spot) is not Callers.MEND_IT for it in left)


def _in_callers(project: Project, rule: Rule, spot: Spot, *, is_for_distant: bool = False) -> Iterator[_Outcome]:
    def outcomes(trial: _Trial) -> list[_Outcome]:
        if not _is_built_in(rule):
            return _outcomes(project, rule, trial)
        return _stored_outcomes(project, rule.id, _as_text(trial), _contents(project, trial.caller, *trial.route))

    callers = calls_of(project, spot.component).items()
    return chain.from_iterable(outcomes(_Trial(*caller, spot.route, is_for_distant)) for caller in callers)


def _outcomes(project: Project, rule: Rule, trial: _Trial) -> list[_Outcome]:
    tree, outcomes = render_component(project, *trial.caller), []
    for call in trial.calls:
        for element in reach.rendered_at(tree.roots, (call, *trial.route)):
            hits = run_rule(rule, element, tree.path)
            if not (trial.is_for_distant and (not hits or reach.is_nearby(element))):
                spot = Spot(trial.caller, element.route, element.parent is None)
                outcomes.append(_Outcome(spot, not hits, bool(hits) and hits[0].needs_context))
    tree.discard()
    return outcomes


def _is_built_in(rule: Rule) -> bool:
    """A stored question can name no other."""
    return rule.audit != "custom"


@memoized
def _stored_verdict(project: Project, rule_id: str, question: str, contents: str) -> Callers:
    spot = msgspec.json.decode(question, type=Spot)
    _require(contents, project, spot.component, *spot.route)
    return _verdict(project, builtin_rules()[rule_id], spot)


@memoized
def _stored_outcomes(project: Project, rule_id: str, question: str, contents: str) -> list[_Outcome]:
    trial = msgspec.json.decode(question, type=_Trial)
    _require(contents, project, trial.caller, *trial.route)
    return _outcomes(project, builtin_rules()[rule_id], trial)


def _as_text(question: Spot | _Trial) -> str:
    return msgspec.json.encode(question).decode()


def _contents(project: Project, *places: Component | Site) -> str:
    """An index means something only in one version of its file."""
    return " ".join(project.content_id(path) or "" for path in dict(places))


def _require(contents: str, project: Project, *places: Component | Site) -> None:
    if _contents(project, *places) != contents:
        raise Unreadable("it has changed since the question was asked")
