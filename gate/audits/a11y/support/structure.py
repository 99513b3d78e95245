"""Questions about an element's place in the accessibility tree."""

from collections.abc import Iterable, Iterator

from gate.core.finding import Note
from gate.core.text import position
from gate.project.dom import aria
from gate.project.dom.aria_tables import CHILDREN_PRESENTATIONAL, FORM_CONTROLS, INPUT_ROLES, LINKS
from gate.project.dom.element import Element
from gate.project.render.nodes import Content, Instance


def aria_attributes(element: Element) -> Iterator[str]:
    """Those that are set, without their prefix."""
    return (name[5:] for name in element.attribute_names if name.startswith("aria-") and element.has(name))


def is_authored_role(element: Element) -> bool:
    """Its role is written in the source, and is not what its tag or its library gives it anyway."""
    role = aria.explicit_role(element)
    is_managed = element.is_from_library("role")
    return bool(role) and role != aria.implicit_role(element) and not is_managed


def is_transparent(element: Element) -> bool:
    """Browsers leave it out of the tree and keep its children."""
    if element.role == "none":
        return True
    return element.role in ("generic", "") and not aria.overriding_attribute(element) and not element.is_open


def is_in_svg(element: Element) -> bool:
    return any(around.tag == "svg" for around in (element, *element.ancestors()))


def enclosing_control(element: Element) -> Element | None:
    """A link, a button or the like around it."""
    for ancestor in element.ancestors():
        if not ancestor.tag:
            return None
        if ancestor.role in CHILDREN_PRESENTATIONAL or ancestor.role in LINKS:
            return ancestor
    return None


def is_form_control(element: Element) -> bool:
    if element.role == "listbox" and element.tag != "select":
        # A popup list takes its name from the field that opens it.
        return False
    if element.tag == "input" and not element.role and (element.role == "" or not element.has("role")):
        # A date field has no role, and one that is either a text or a number field has no single role.
        return all(
            kind not in (None, "hidden") and INPUT_ROLES.get(kind or "") != "button"
            for kind in aria.input_types(element)
        )
    return element.role in FORM_CONTROLS


def is_out_of_use(control: Element) -> bool:
    """It is always disabled, or takes neither focus nor clicks, so it only shows something or holds a place."""
    is_idle = control.role == "button" and aria.tab_index(control) == -1 and control.text("type") == "button"
    # A wrapper may render a disabled control in one of its branches, and a working one in another.
    is_disabled = aria.is_set(control, "disabled") and not is_picked_by_a_wrapper(control, control.calls)
    return is_disabled or (is_idle and not control.is_open and not _has_handler(control))


def _has_handler(element: Element) -> bool:
    return any(name.startswith("on") and element.has(name) for name in element.attribute_names)


def note_on(element: Element, text: str) -> Note:
    frame, jsx = element.trail[0].frame, element.trail[0].jsx
    return Note(text, frame.path, position(element.tree.project.text(frame.path), jsx.start)[0])


def is_picked_by_a_wrapper(node: Element | Content, calls: Iterable[Instance]) -> bool:
    """One of these components renders it only in some state."""
    return any(len(node.place.assumed) > len(call.place.assumed) for call in calls)


def is_remote(element: Element) -> bool:
    """It is deep inside a component, and shown only in some state of it, such as an error."""
    return len(element.calls) > 1 and is_picked_by_a_wrapper(element, element.calls[:1])
