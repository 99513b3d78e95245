from collections.abc import Iterator
from itertools import chain

from gate.audits.a11y.support.naming import is_unnamed
from gate.audits.a11y.support.structure import is_form_control
from gate.core.rule import Hit, rule
from gate.project.dom import references
from gate.project.dom.aria_tables import WIDGETS
from gate.project.dom.element import Element
from gate.project.dom.identifiers import is_certain, split_ids
from gate.project.dom.names import accessible_name
from gate.project.dom.regions import regions_around
from gate.project.render.nodes import PORTAL_TAG

# Those that name a popup are left out: it is often not rendered until it opens.
_REFERENCES = ("htmlFor", "aria-labelledby", "aria-describedby", "aria-details")


@rule(severity="warning", wcag=["1.3.1"], replaces=["jsx-a11y/label-has-associated-control"], on=_REFERENCES)
def broken_reference(element: Element) -> Iterator[Hit]:
    """`htmlFor` or an ARIA reference points at an id that nothing has.

    Where that leaves a control with no name, only the control is reported.

    Bad:  <input aria-label="Email" aria-describedby="hint" />
    Good: <><input aria-label="Email" aria-describedby="hint" /><p id="hint">We never share it.</p></>
    """
    if element.tree.component is None:
        return
    for attribute in _REFERENCES:
        if element.is_from_library(attribute):
            continue
        if not element.has(attribute) or not is_certain(value := element.get(attribute)):
            continue
        for identifier in [value] if attribute == "htmlFor" else split_ids(value):
            # Form kits generate a description's id whether or not there is a description.
            if not identifier or (type(identifier) is not str and attribute == "aria-describedby"):
                continue
            if references.may_have_target(element, identifier):
                continue
            if not _is_reported_as_unnamed(element, attribute) and not element.is_hidden:
                target = f"`{identifier}`" if type(identifier) is str else "a generated id"
                fix = f"Give that id to the element that it means, or remove `{attribute}`."
                yield Hit(
                    element,
                    f"has `{attribute}` pointing at {target}, which nothing has",
                    fix,
                    needs_context=True,
                    detail=attribute,
                )


def _is_reported_as_unnamed(element: Element, attribute: str) -> bool:
    if attribute == "htmlFor":
        return _has_unnamed_control(element)
    return (
        attribute == "aria-labelledby"
        and element.role in (*WIDGETS, "img", "dialog")
        and accessible_name(element).is_empty
    )


def _has_unnamed_control(label: Element) -> bool:
    """A label does not mean a control in another popup."""
    notes, portal = label.tree.notes, _portal_of(label)
    if (_has_unnamed_control, portal) not in notes:
        elements = (node for node in chain(*regions_around(label)) if isinstance(node, Element))
        controls = (it for it in elements if is_form_control(it) and _portal_of(it) is portal)
        notes[_has_unnamed_control, portal] = any(map(is_unnamed, controls))
    return bool(notes[_has_unnamed_control, portal])


def _portal_of(element: Element) -> Element | None:
    return next((ancestor for ancestor in element.ancestors() if ancestor.tag == PORTAL_TAG), None)
