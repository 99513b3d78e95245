import re
from collections.abc import Iterator

from gate.core.rule import Hit, rule
from gate.project.dom import reach, visibility
from gate.project.dom.aria_tables import NAMED_BY_CONTENT, WIDGETS
from gate.project.dom.element import Element, holder_of
from gate.project.render.nodes import Content


@rule(severity="warning", wcag=["2.5.3"], act=["2ee8b8"], on=["aria-label"])
def label_in_name(element: Element) -> Iterator[Hit]:
    """A control's `aria-label` leaves out the words that are on it.

    Someone who uses voice control says what they see, and nothing happens.

    Bad:  <button aria-label="Submit the form">Send</button>
    Good: <button aria-label="Send the form">Send</button>
    """
    label = element.text("aria-label")
    if (
        not label
        or element.role not in WIDGETS
        or element.role not in NAMED_BY_CONTENT
        or element.has("aria-labelledby")
        # A stub's words only stand for the library's, which vary with its state and its language.
        or element.is_from_library("aria-label")
    ):
        return
    pieces = list(_visible_text(element))
    # Pieces may be laid out apart or run together. One character is a symbol, such as X for close.
    readings = [" ".join(_words(joint.join(pieces))) for joint in (" ", "")]
    is_left_out = len(readings[1]) > 1 and not any(f" {it} " in f" {' '.join(_words(label))} " for it in readings)
    if is_left_out and not element.is_hidden:
        message = f'shows "{" ".join(" ".join(pieces).split())}" but is named "{label}"'
        yield Hit(element, message, "Start `aria-label` with the visible words, or remove it.")


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"\(.*?\)|(?<=[^\W\d])-", "", text).casefold())


def _visible_text(element: Element) -> Iterator[str]:
    """Only what is always there, up to the first thing that is not."""
    for node in reach.inside(element):
        if isinstance(node, Content):
            parent = holder_of(node)
            assert parent is not None
            if type(node.value) is not str or node.place.assumed != element.place.assumed:
                return
            classes = f"{visibility.class_names(parent)} {visibility.style_of(parent, 'fontFamily')}".lower()
            if (
                parent.is_displayed
                and parent.tag not in ("title", "kbd")
                and not re.search("sr-only|icon|symbols", classes)
            ):
                yield node.value
