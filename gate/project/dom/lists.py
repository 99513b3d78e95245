"""Whether the same markup is rendered for each item of a list."""

from collections.abc import Iterator

from gate.project.dom import references
from gate.project.dom.element import Element
from gate.project.dom.identifiers import is_certain
from gate.project.evaluate.frame import Frame
from gate.project.evaluate.libraries.functions import AnyItem
from gate.project.evaluate.values import Created, Joined, UniqueId, Value
from gate.project.render.nodes import PORTAL_TAG


def repeats_its_id(element: Element) -> bool:
    """Several items have it at once, with one id. An item that is shown on a condition may be the only one."""
    identifier = element.get("id")
    if not identifier or not is_certain(identifier):
        return False
    callback = next((frame for frame in _frames_of(element) if type(frame.arguments) is AnyItem), None)
    if callback is not None:
        return _is_in_every_item(element, callback) and _is_made_outside(identifier, callback)
    return any(_is_another_item(element, other) for other in references.nearby_with(element, "id", identifier))


def _frames_of(element: Element) -> Iterator[Frame]:
    """The runs of functions that lead to it, innermost first."""
    for created in reversed(element.trail):
        frame: Frame | None = created.frame
        while frame is not None:
            yield frame
            frame = frame.caller or frame.parent


def _is_in_every_item(element: Element, callback: Frame) -> bool:
    around = element.parent
    while around is not None and (around.tag == PORTAL_TAG or callback in _frames_of(around)):
        # A popup, or a component that gate cannot see into, may show it for one item at a time.
        if not around.tag or around.tag == PORTAL_TAG or around.library is not None:
            return False
        around = around.parent
    return element.place.assumed == ({} if around is None else around.place.assumed)


def _is_made_outside(identifier: Value, callback: Frame) -> bool:
    """`useId` in the item's own component gives each item another."""
    held: list[Value] = []
    frame = callback.parent
    while frame is not None:
        held += frame.values.values()
        frame = frame.parent
    parts = identifier.parts if type(identifier) is Joined else [identifier]
    return all(any(part is value for value in held) for part in parts if type(part) is UniqueId)


def _is_another_item(element: Element, other: Element) -> bool:
    """Of a list that the source writes out, every item is in the tree."""
    if other.route != element.route or other.place.assumed != element.place.assumed:
        return False
    is_on_the_page = all(it.tag and it.tag != PORTAL_TAG for it in set(element.ancestors()) ^ set(other.ancestors()))
    is_fixed = is_certain(other.get("id"))
    return is_on_the_page and is_fixed and any(map(_is_another_run, element.trail, other.trail))


def _is_another_run(first: Created, second: Created) -> bool:
    return first.frame is not second.frame and first.frame.owner is second.frame.owner
