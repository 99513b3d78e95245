"""Which text a contrast limit applies to."""

import re

from gate.audits.a11y.contrast.pairs import Pair
from gate.audits.a11y.contrast.ratios import WHITE, ratio
from gate.audits.a11y.contrast.settings import Kind
from gate.audits.a11y.contrast.styles import Styles
from gate.audits.a11y.contrast.variants import owner_of
from gate.project.dom import aria, reach, references, visibility
from gate.project.dom.element import Element
from gate.project.evaluate.assumptions import are_exclusive
from gate.project.evaluate.values import Maybe, Unknown, Value
from gate.project.render.nodes import Content, flattened
from gate.project.tokens.theme import UNREAD

_PULLING = re.compile(r"(?:^|:)-(?:m[ty]|top|translate-y)-(?:[4-9]|\d\d|\[|1/|full)")
_CLIPPING = frozenset({"truncate", "text-ellipsis"})
_COVERING = frozenset({"inset-0", "size-full", "h-full", "w-full", "inset-x-0", "inset-y-0", "-z-10", "-inset-px"})


def may_be_text(node: Content) -> bool:
    value = node.value
    return type(value) is not str or any(map(str.isalnum, value))


def may_be_an_icon(element: Element, texts: list[Value], styles: Styles) -> bool:
    """Its content is unknown, and it is a box for a picture, or a slot that nothing shows to be for text."""
    unknown = [text for text in texts if isinstance(text, Unknown) and type(text) in (Unknown, Maybe)]
    own = styles.of(element)
    if len(unknown) < len(texts):
        return False
    sides = ({it.setting.written for it in own.get(kind, ())} - {"100%", UNREAD} for kind in (Kind.WIDTH, Kind.HEIGHT))
    if element.has("aria-label") or (Kind.SIZE not in own and (Kind.HOLDS_ICON in own or set.intersection(*sides))):
        return True
    if element.tag not in ("span", "div") or Kind.SIZE in own or Kind.WEIGHT in own:
        return False
    classes = visibility.class_names(element) - _COVERING
    is_square = any(it.startswith("size-") or (it.startswith("w-") and f"h{it[1:]}" in classes) for it in classes)
    if is_square or any("svg" in name for name in classes):
        return True
    is_slot = all(len(text.props_path or ()) == 1 and text.name != "children" for text in unknown)
    return is_slot and Kind.BACKGROUND not in own and not _is_clipped_as_text(element)


def _is_clipped_as_text(element: Element) -> bool:
    """It, or a box that holds nothing beside it, ends in an ellipsis when it is too long."""
    if not _CLIPPING.isdisjoint(visibility.class_names(element)):
        return True
    box = element.parent
    if box is None or _CLIPPING.isdisjoint(visibility.class_names(box)):
        return False
    return all(node is element or are_exclusive(node.place.assumed, element.place.assumed) for node in box.nodes)


def is_read(element: Element, texts: list[Value], pair: Pair) -> bool:
    is_far = pair.is_on_page or owner_of(pair.ink.source) is not owner_of(pair.paper.source)
    # A wrapper's children are taken for text only where the wrapper itself sets both colours.
    if is_far and all(isinstance(text, Unknown) and text.name == "children" for text in texts):
        return False
    if _continues_outer_text(element, pair):
        return False
    is_symbol = all(type(text) is str and len(text.strip()) == 1 for text in texts) and element.has("aria-label")
    # Text in the very colour of a far background is on something that the source does not show.
    is_alike = max(pair.ratio, ratio(pair.text, WHITE)) < 1.2 if pair.is_on_page else pair.ratio < 1.1
    is_on_unseen = is_alike and is_far and not pair.is_dark
    return not (is_symbol or is_on_unseen or element.is_hidden or _labels_disabled_control(element))


def _continues_outer_text(element: Element, pair: Pair) -> bool:
    """A link or a span in a paragraph of the same colours, which is the one to report."""
    inner = element
    while inner is not pair.ink.source and inner is not pair.paper.source and inner.parent is not None:
        inner = inner.parent
        if any(type(node) is Content and type(node.value) is str and may_be_text(node) for node in inner.nodes):
            return True
    return False


def _labels_disabled_control(element: Element) -> bool:
    label = next((each for each in (element, *element.ancestors()) if each.tag == "label"), element)
    controls = [node for node in label.descendants() if isinstance(node, Element)] if label.tag == "label" else []
    for attribute, target in (("htmlFor", "id"), ("id", "aria-labelledby")):
        if label.has(attribute):
            controls += references.elements_with(label, target, label.get(attribute))
    return any(aria.is_set(control, "disabled") or control.text("aria-disabled") == "true" for control in controls)


def may_be_covered(element: Element, pair: Pair, styles: Styles) -> bool:
    """Something beside it, such as a photograph or a sliding pill, may lie between the text and the background."""
    inner = None
    for level in element.lineage:
        is_pulled = inner is not None and _is_pulled_over(inner, styles)
        for sibling in flattened(level.nodes):
            if isinstance(sibling, Element) and sibling is not inner and _may_cover(sibling, styles, is_pulled):
                return True
        if level is pair.layers[-1].source:
            break
        inner = level
    return False


def _is_pulled_over(element: Element, styles: Styles) -> bool:
    """It shares a cell of a grid, or is moved up over what comes before it."""
    return Kind.STACKED in styles.of(element) or any(map(_PULLING.search, visibility.class_names(element)))


def _may_cover(element: Element, styles: Styles, is_text_pulled: bool) -> bool:
    found = styles.of(element)
    if Kind.FLOATS not in found and not is_text_pulled:
        return element.tag == "img" and element.has("fill")
    if _is_picture(element) or any(isinstance(it, Element) and _is_picture(it) for it in reach.shown_inside(element)):
        return True
    if Kind.BACKGROUND in found and is_text_pulled:
        return True
    classes = visibility.class_names(element)
    is_sized = element.has("style") or not _COVERING.isdisjoint(classes)
    is_by_class = all(it.setting.written in classes for it in found.get(Kind.FLOATS, ()))
    return Kind.FLOATS in found and (is_sized or not is_by_class)


def _is_picture(element: Element) -> bool:
    return element.tag in ("img", "picture", "video", "canvas", "iframe")
