"""A defect that a wrapper gives every use, though a caller could override it, is one finding in that wrapper."""

from collections.abc import Callable

import msgspec

from gate.core.rule import Hit
from gate.core.sharing import SharedDefect, Sharing
from gate.core.text import position
from gate.project.dom.element import Element
from gate.project.dom.visibility import class_pieces
from gate.project.evaluate.values import Created
from gate.project.project import Project
from gate.project.supplied.files import is_stub

# A new use is still told of it, once.
IN_WRAPPER = Sharing(lambda _project, _key: None, lambda _project, key: msgspec.json.decode(key, type=SharedDefect))


def wrapper_call(element: Element, brings_it: Callable[[Created], bool]) -> Created | None:
    """The outermost call on the way to an element that brings something, if a first-party wrapper writes it."""
    call = next(filter(brings_it, element.trail), None)
    return None if call is None or call is element.trail[0] or is_stub(call.frame.path) else call


def wrapper_call_with_class(element: Element, name: str) -> Created | None:
    def has_class(call: Created) -> bool:
        pieces = class_pieces(call.props.find("className"))
        return any(type(piece) is str and name in piece.split() for piece, _ in pieces)

    return wrapper_call(element, has_class)


def blamed_on(call: Created | None, hit: Hit, project: Project) -> Hit:
    if call is not None:
        message, path = f"<{call.jsx.name}> {hit.message}", call.frame.path
        line, _ = position(project.text(path), call.jsx.start)
        hit.shared = msgspec.json.encode(SharedDefect(message, hit.fix, message, path, line)).decode()
    return hit
