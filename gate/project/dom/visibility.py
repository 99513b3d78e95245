"""Whether an element is shown, and whether assistive technology is told of it."""

import re
from collections.abc import Iterator

from gate.project.dom.aria import is_set
from gate.project.evaluate.assumptions import narrow
from gate.project.evaluate.libraries.class_names import ClassList
from gate.project.evaluate.libraries.styled import StyledClass
from gate.project.evaluate.values import Choice, External, Imported, Joined, Record, Value
from gate.project.render.nodes import Host

_NEVER_RENDERED = frozenset({"template", "script", "style", "datalist", "desc", "defs", "symbol"})
_HIDING = frozenset({"hidden", "!hidden", "hidden!", "invisible", "d-none"})
DISPLAYS = r"(?:inline-)?(?:block|flex|grid|table)|inline|contents|table-\w+|list-item"
_SHOWING = re.compile(rf"(?:^|:|\bd-\w{{2,3}}-)!?(?:{DISPLAYS}|visible)!?$")
_HIDDEN_IN_MODULE = re.compile(r"(?!.*(?:visually|sr|overflow)).*hid(?:den|e)", re.IGNORECASE)


def class_pieces(value: Value, is_certain: bool = True) -> Iterator[tuple[Value, bool]]:
    """Each string or unknown that a `className` may hold, and whether it always does."""
    if type(value) is ClassList or type(value) is Joined:
        for part in value.parts:
            yield from class_pieces(part, is_certain)
    elif type(value) is Choice:
        yield from class_pieces(value.yes, False)
        yield from class_pieces(value.no, False)
    elif value and type(value) is not bool:
        yield value, is_certain


def class_names(element: Host) -> set[str]:
    """Every class that it is seen to have, at any time."""
    pieces = class_pieces(element.get("className")) if "className" in element.attribute_names else ()
    return {name for piece, _ in pieces if type(piece) is str for name in piece.split()}


def style_of(element: Host, name: str) -> Value:
    style = element.get("style") if "style" in element.attribute_names else None
    return narrow(style.find(name), element.place.assumed) if type(style) is Record else None


def is_never_shown(element: Host) -> bool:
    if element.tag in _NEVER_RENDERED or is_set(element, "hidden"):
        return True
    if style_of(element, "display") == "none" or style_of(element, "visibility") in ("hidden", "collapse"):
        return True
    if "className" not in element.attribute_names:
        return False
    for piece, is_certain in class_pieces(element.get("className")):
        if is_certain and _hides(piece):
            return not any(_SHOWING.search(name) for name in class_names(element))
    return False


def _hides(piece: Value) -> bool:
    if type(piece) is str:
        return not _HIDING.isdisjoint(piece.split())
    if type(piece) is StyledClass:
        return piece.hides
    return bool(_HIDDEN_IN_MODULE.match(module_class(piece)))


def module_class(piece: Value) -> str:
    """The name of a CSS module's class, if that is what a piece of `className` is."""
    if type(piece) is External:
        return ".".join(piece.names[1:]) if piece.package.endswith("css") else ""
    return piece.name if type(piece) is Imported and piece.path.endswith("css") else ""


def is_aria_hidden(element: Host) -> bool:
    return (element.text("aria-hidden") or "").lower() == "true"


def is_kept_from_readers(element: Host) -> bool:
    # An element that may hide itself is given the benefit of the doubt; one in a panel that opens is not.
    if any(element.has(name) and element.text(name) is None for name in ("aria-hidden", "hidden")):
        return True
    return any(is_aria_hidden(it) or _is_inert(it) for it in (element, *element.ancestors()))


def _is_inert(element: Host) -> bool:
    """A button in a select only gives the select its look."""
    is_in_select = element.tag == "button" and element.parent is not None and element.parent.tag == "select"
    return is_in_select or is_set(element, "inert")
