"""Finds the labels of a control. None stands for one that the source may not show."""

from collections.abc import Iterator
from functools import partial

from gate.project.dom import reach, references
from gate.project.dom.element import Element
from gate.project.dom.identifiers import may_be_equal
from gate.project.evaluate.assumptions import are_exclusive
from gate.project.evaluate.values import Unknown, options
from gate.project.render.nodes import PORTAL_TAG

LABELABLE = frozenset({"button", "input", "meter", "output", "progress", "select", "textarea"})
# No component puts one of these inside a label.
OUTSIDE_LABELS = frozenset({"form", "fieldset", "section", "main", "header", "nav", "table", "dialog", "#portal"})


def labels_of(control: Element) -> Iterator[Element | None]:
    may_be_wrapped = control.role != "button"
    for ancestor in control.ancestors():
        if ancestor.tag == "label":
            if _is_for_another(ancestor, control):
                continue
            yield ancestor
        elif not ancestor.tag and may_be_wrapped and _may_be_label(ancestor, control):
            yield None
        may_be_wrapped = may_be_wrapped and ancestor.tag not in OUTSIDE_LABELS
    if control.has("id"):
        identifier = control.get("id")
        # Whoever chooses the id can also label it.
        if any(isinstance(option, Unknown) and option.is_from_props for option in options(identifier)):
            yield None
        for attribute in ("htmlFor", "for"):
            yield from references.each_with(control, attribute, identifier, partial(_is_shown_with, control))
        if references.may_be_unseen(control, "htmlFor", ("label",), identifier):
            yield None


def _is_shown_with(control: Element, label: Element) -> bool:
    """A label in another popup, or in another branch, is not there whenever the control is."""

    def is_beside(it: Element) -> bool:
        return not are_exclusive(it.place.assumed, control.place.assumed) and _is_in_popup_of(it, control)

    # A wrapper may render the two of them in each of its branches.
    return is_beside(label) or any(map(is_beside, reach.copies_of(label)))


def _is_in_popup_of(label: Element, control: Element) -> bool:
    """The page counts as a popup that holds everything."""
    popup = label.lineage[-1]
    around = control.parent
    while around is not None and around is not popup:
        around = around.parent
    return popup.tag != PORTAL_TAG or around is popup


def _is_for_another(label: Element, control: Element) -> bool:
    """`htmlFor` overrides wrapping."""
    target = label.text("htmlFor")
    return bool(target) and not may_be_equal(target, control.get("id"))


def _may_be_label(component: Element, control: Element) -> bool:
    """A third-party component may wrap or label a control, but not if it holds several."""
    if component.is_provider and component.nodes:
        return False
    inside = (node for node in reach.inside(component) if isinstance(node, Element))
    return not any(node.tag in ("input", "select", "textarea") and node.sites != control.sites for node in inside)
