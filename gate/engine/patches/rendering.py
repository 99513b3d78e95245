"""Renders the component that holds a finding, before and after a patch, and compares the two."""

from gate.core.rule import Hit, Rule
from gate.engine.audit.element_hits import ElementRules, run_rule
from gate.engine.patches import contrast, kept_elements, new_unknowns, pitfalls
from gate.engine.patches.alignment import Alignment
from gate.engine.patches.known_text import with_known_text
from gate.engine.patches.merges import merges_of
from gate.engine.patches.patch import Patch, Refused, place
from gate.engine.patches.scope import edited_callers
from gate.engine.patches.views import View, shared_trees_at, trees_at
from gate.project.dom.element import Element
from gate.project.dom.names import accessible_name
from gate.project.render.nodes import PORTAL_TAG, UNKNOWN_TAG


def check_rendering(patch: Patch, rule: Rule) -> None:
    finding, start, alignment = patch.finding, patch.span.start, Alignment(patch)
    old, new = with_known_text(patch)
    places = [start, *edited_callers(patch)]
    before = View([tree for at in places for tree in shared_trees_at(old, finding.path, at)], alignment.site)
    after = View([tree for at in places for tree in trees_at(new, finding.path, patch.moved(finding.path, at))])
    merges = merges_of(patch, alignment, before, after)
    alignment.check_none_lost(merges.keys())
    kept_elements.check_still_rendered(before, after, merges)
    applying = ElementRules([rule])

    def hits_on(element: Element) -> list[Hit]:
        applies = element.tag not in (UNKNOWN_TAG, PORTAL_TAG) and rule in applying.applying_to(element)
        return [hit for hit in run_rule(rule, element, finding.path) if hit.detail == finding.detail] if applies else []

    def is_reported(element: Element) -> bool:
        """A hit may be placed on an element around the one at fault, as with text in a coloured wrapper."""
        if all(around.start != start for around in (element, *element.ancestors())):
            return False
        return any((hit.at if isinstance(hit.at, Element) else element).start == start for hit in hits_on(element))

    targets = [element for element in before.elements if finding.is_on_element and is_reported(element)]
    pairs = [(was, now) for was in targets for now in kept_elements.counterparts(was, before, after, merges, rule.id)]
    # A team's rule may well ask for a component from a package.
    allowed = [new_unknowns.OPAQUE_TAG] if finding.audit == "custom" else []
    new_unknowns.check_no_new_doubts(before, after, alignment, [*pairs, *merges.values()], allowed)
    for was, now in pairs:
        if hits_on(now):
            raise Refused(f"The finding is still there{_dropped_props(patch, was, now)}.")
        new_unknowns.check_name_is_shown(was, now)
        if accessible_name(was).is_empty:
            pitfalls.check_label_is_its_own(patch, was, now, before)
        if rule.id == "click-handler" and was.has("onClick"):
            new_unknowns.check_keyboard_reaches(now)
        elif rule.id == "color-contrast":
            contrast.check_contrast_passes(was, now, finding.detail)
    pitfalls.check_pitfalls(patch, alignment, before, after)
    if finding.is_on_element and not targets:
        raise Refused("This finding depends on how other files use the component, so a patch for it cannot be checked.")


def _dropped_props(patch: Patch, was: Element, now: Element) -> str:
    call = now.trail[0]
    added = call.props.shape[0].keys() - was.trail[0].props.shape[0].keys() - set(now.attribute_names)
    if not now.calls or not added:
        return f": {patch.finding.message}"
    host = place(patch.after, now.created.frame.path, now.created.jsx.start)
    return (
        f": <{call.jsx.name}> drops `{min(added)}`, which never reaches the <{now.tag}> at {host}. "
        "Use a prop that it does pass on, or make it pass this one on in the same patch"
    )
