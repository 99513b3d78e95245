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
    """A popup's label is there only while the popup is open, so it is not that of a control on the page."""
    if label.lineage[-1].tag != PORTAL_TAG or control.lineage[-1].tag == PORTAL_TAG:
        return True
    # It may be the page's own label, in the branch of a wrapper that makes a popup of them both.
    return are_exclusive(label.place.assumed, control.place.assumed)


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
