"""Questions about an element's place in the accessibility tree."""

from collections.abc import Iterator

from gate.core.finding import Note
from gate.core.text import position
from gate.project.dom import aria
from gate.project.dom.aria_tables import CHILDREN_PRESENTATIONAL, FORM_CONTROLS, LINKS
from gate.project.dom.element import Element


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
    is_field = element.tag == "input" and element.role == "" and aria.input_type(element) != "hidden"
    return is_field or element.role in FORM_CONTROLS


def note_on(element: Element, text: str) -> Note:
    frame, jsx = element.trail[0].frame, element.trail[0].jsx
    return Note(text, frame.path, position(element.tree.project.text(frame.path), jsx.start)[0])


def is_remote(element: Element) -> bool:
    """It is deep inside a component, and shown only in some state of it, such as an error."""
    return len(element.calls) > 1 and len(element.place.assumed) > len(element.calls[0].place.assumed)
