"""Runs the element rules on rendered trees."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from msgspec import Struct

from gate.core.errors import GateError
from gate.core.finding import Note
from gate.core.rule import Hit, Rule, Span
from gate.core.text import position
from gate.project.dom import reach
from gate.project.dom.callers import Component
from gate.project.dom.element import Element, is_element_rule
from gate.project.dom.library_markup import with_any_props
from gate.project.evaluate.libraries.styled import Styled
from gate.project.evaluate.values import Created
from gate.project.project import Project
from gate.project.render.nodes import PORTAL_TAG, STYLED, UNKNOWN_TAG, Site
from gate.project.render.renderer import Renderer
from gate.project.supplied.files import is_stub
from gate.syntax.lower.facts import Tagged


class Sighting(Struct):
    """A hit on an element, without the tree that it was in."""

    rule: Rule
    hit: Hit
    sites: tuple[Site, ...]
    # The audited file's element that it is reported at: the first site, or the one around a helper's markup.
    shown_at: int
    # The components that are called at the sites, and the one that the first site is written in.
    callees: list[Component]
    caller: Component | None
    # The offset of each step's place is turned into a line only if the sighting is reported.
    steps: list[tuple[str, str, int]]
    is_at_top: bool


class ElementRules:
    """Picks the few rules that can apply to an element."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = [rule for rule in rules if is_element_rule(rule)]
        self._always = [rule for rule in self.rules if not rule.on]
        self._by_trigger: dict[str, list[Rule]] = {}
        for rule in self.rules:
            for trigger in rule.on:
                self._by_trigger.setdefault(trigger, []).append(rule)
        self._by_shape: dict[tuple[str, ...], list[Rule]] = {}

    def applying_to(self, element: Element) -> list[Rule]:
        shape = (element.tag, *element.attribute_names)
        if shape not in self._by_shape:
            triggers = [*shape, *(["aria-"] if any(name.startswith("aria-") for name in shape[1:]) else [])]
            found = [rule for trigger in triggers for rule in self._by_trigger.get(trigger, ())]
            self._by_shape[shape] = list(dict.fromkeys(found + self._always))
        return self._by_shape[shape]


def run_rule(rule: Rule, subject: object, path: str) -> list[Hit]:
    assert rule.check is not None
    try:
        hits = list(rule.check(subject))
    except (RecursionError, GateError):
        raise
    except Exception as error:
        raise GateError(f"the rule `{rule.id}` crashed on {path}: {error!r}") from error
    if hits and isinstance(subject, Element) and subject.library and subject.library.assumes_no_provider:
        for hit in hits:
            hit.needs_context = True
    return hits


def sightings_in(
    tree: Renderer, rules: ElementRules, is_wanted: Callable[[Sighting], bool] = lambda _: True
) -> Iterator[Sighting]:
    """`is_wanted` is asked before more of the tree is rendered to confirm a hit."""
    elements = reach.elements_of(tree)
    found = [
        (rule, hit, element)
        for element in elements
        for rule in rules.applying_to(element)
        for hit in run_rule(rule, element, tree.path)
        if _written_here(hit.at if isinstance(hit.at, Element) else element)
    ]
    by_first_site: dict[int, list[Element]] = {}
    for element in elements if found else ():
        if element.place.assumed:
            by_first_site.setdefault(element.start, []).append(element)
    failing = {(rule, element) for rule, _, element in found}

    for rule, hit, element in found:
        is_conditional = bool(element.place.assumed)
        rivals = _rivals(element, by_first_site.get(element.start, [])) if is_conditional else ()
        if any((rule, other) not in failing for other in rivals):
            continue
        sighting = _sighting(tree, rule, hit, hit.at if isinstance(hit.at, Element) else element)
        if not is_wanted(sighting):
            continue
        copies = _rivals(element, reach.copies_of(element)) if is_conditional else ()
        has_sound_copy = any(not run_rule(rule, copy, tree.path) for copy in copies if copy not in elements)
        if not has_sound_copy and not _is_the_librarys(tree, rule, hit, element):
            yield sighting


def _written_here(element: Element) -> Created | None:
    """Its outermost call, or if a helper in another file made that, the nearest element that this file puts it in."""
    around = (each for each in element.ancestors() if each.tag not in (UNKNOWN_TAG, PORTAL_TAG))
    written = (each.trail[0] for each in chain([element], around))
    return next((created for created in written if created.frame.path == element.tree.path), None)


def _is_the_librarys(tree: Renderer, rule: Rule, hit: Hit, element: Element) -> bool:
    """The library's markup has the defect whatever it is given, so no caller can mend it."""
    others = (other for same in with_any_props(tree, element) for other in run_rule(rule, same, tree.path))
    return any(other.detail == hit.detail for other in others)


def _rivals(element: Element, same_site: Iterable[Element]) -> Iterator[Element]:
    """What a wrapper may render in its place. The source does not prove which the browser gets."""
    handler = element.get("onClick") if element.has("onClick") else None
    for other in same_site:
        is_alike = other.tag == element.tag and element.tag not in ("div", "span")
        is_alike = is_alike or other.route == element.route or (handler is not None and other.get("onClick") is handler)
        if is_alike and element.tree.are_alternatives(element.place, other.place, element.trail[0]):
            yield other


def _sighting(tree: Renderer, rule: Rule, hit: Hit, element: Element) -> Sighting:
    shown = _written_here(element)
    assert shown is not None
    inner = (created for created in element.trail if created is not shown)
    steps = [(f"renders <{created.jsx.name}>", created.frame.path, created.jsx.start) for created in inner]
    steps = [step for step in steps if not is_stub(step[1])]
    if element.created.jsx.name == element.tag and not is_stub(element.created.frame.path):
        steps[-1:] = [(f"becomes <{element.tag}>", *step[1:]) for step in steps[-1:]]
    elif type(styled := element.get(STYLED)) is Styled and type(template := styled.class_name.styles) is Tagged:
        steps.append((f"becomes <{element.tag}>", styled.class_name.path, template.start))
    elif steps:
        through = f" through <{element.created.jsx.name}>" if element.within else ""
        steps[-1] = (f"becomes <{element.tag}>{through}", *steps[-1][1:])
    hit.at = Span(shown.jsx.start, shown.jsx.end)
    return Sighting(
        rule=rule,
        hit=hit,
        sites=element.route,
        shown_at=shown.index,
        callees=[(call.closure.frame.path, call.closure.index) for call in element.calls],
        caller=None if tree.component is None else (tree.path, tree.component),
        steps=steps,
        is_at_top=element.parent is None,
    )


def trail_notes(sighting: Sighting, project: Project) -> tuple[Note, ...]:
    return tuple(Note(text, path, position(project.text(path), offset)[0]) for text, path, offset in sighting.steps)
