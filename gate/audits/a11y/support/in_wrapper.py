"""A defect that a wrapper gives every use, though a caller could override it, is one finding in that wrapper."""

from collections.abc import Callable

import msgspec

from gate.core.rule import Hit
from gate.core.sharing import SharedDefect, Sharing
from gate.core.text import position
from gate.project.dom.element import Element
from gate.project.evaluate.values import Created
from gate.project.supplied.files import is_stub

# A new use is still told of it, once.
IN_WRAPPER = Sharing(lambda _project, _key: None, lambda _project, key: msgspec.json.decode(key, type=SharedDefect))


def blamed_on_wrapper(element: Element, hit: Hit, brings_it: Callable[[Created], bool]) -> Hit:
    """`brings_it` is asked of each call that leads to the element, outermost first."""
    source = next((call for call in element.trail if brings_it(call)), None)
    if source is not None and source is not element.trail[0] and not is_stub(path := source.frame.path):
        message = f"<{source.jsx.name}> {hit.message}"
        line, _ = position(element.tree.project.text(path), source.jsx.start)
        hit.shared = msgspec.json.encode(SharedDefect(message, hit.fix, message, path, line)).decode()
    return hit
