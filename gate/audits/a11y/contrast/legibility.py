"""Which text a contrast limit applies to."""

from gate.audits.a11y.contrast.pairs import Pair
from gate.audits.a11y.contrast.styles import BACKGROUND, FLOATS, SIZE, WEIGHT, Styles
from gate.project.dom import aria, references, visibility
from gate.project.dom.element import Element
from gate.project.evaluate.assumptions import are_exclusive
from gate.project.evaluate.values import Maybe, Unknown, Value
from gate.project.render.nodes import Content, flattened

_CLIPPING = frozenset({"truncate", "text-ellipsis"})
_COVERING = frozenset({"inset-0", "size-full", "h-full", "w-full", "inset-x-0", "inset-y-0", "-z-10", "-inset-px"})


def may_be_text(node: Content) -> bool:
    value = node.value
    return type(value) is not str or any(map(str.isalnum, value))


def may_be_an_icon(element: Element, texts: list[Value], styles: Styles) -> bool:
    """Its content is unknown, and it is a box for a picture, or a slot that nothing shows to be for text."""
    unknown = [text for text in texts if isinstance(text, Unknown) and type(text) in (Unknown, Maybe)]
    own = styles.of(element)
    if len(unknown) < len(texts) or element.tag not in ("span", "div") or SIZE in own or WEIGHT in own:
        return False
    classes = visibility.class_names(element) - _COVERING
    is_square = any(it.startswith("size-") or (it.startswith("w-") and f"h{it[1:]}" in classes) for it in classes)
    if is_square or any("svg" in name for name in classes):
        return True
    is_slot = all(len(text.props_path or ()) == 1 and text.name != "children" for text in unknown)
    return is_slot and BACKGROUND not in own and not _is_clipped_as_text(element)


def _is_clipped_as_text(element: Element) -> bool:
    """It, or a box that holds nothing beside it, ends in an ellipsis when it is too long."""
    if not _CLIPPING.isdisjoint(visibility.class_names(element)):
        return True
    box = element.parent
    if box is None or _CLIPPING.isdisjoint(visibility.class_names(box)):
        return False
    return all(node is element or are_exclusive(node.place.assumed, element.place.assumed) for node in box.nodes)


def owner_of(element: Element) -> object:
    return element.created.frame.owner


def is_read(element: Element, texts: list[Value], pair: Pair) -> bool:
    is_children = all(isinstance(text, Unknown) and text.name == "children" for text in texts)
    # A wrapper's children are taken for text only where the wrapper itself sets both colours.
    if is_children and owner_of(pair.text_source) is not owner_of(pair.background_source):
        return False
    if _is_of_a_shared_component(pair) or _continues_outer_text(element, pair):
        return False
    is_symbol = all(type(text) is str and len(text.strip()) == 1 for text in texts) and element.has("aria-label")
    # Text in the very colour of a far background is on something that the source does not show.
    is_far = owner_of(pair.text_source) is not owner_of(pair.background_source)
    is_on_unseen = pair.ratio < 1.1 and is_far and not pair.is_dark
    return not (is_symbol or is_on_unseen or element.is_hidden or _labels_disabled_control(element))


def _continues_outer_text(element: Element, pair: Pair) -> bool:
    """A link or a span in a paragraph of the same colours, which is the one to report."""
    inner = element
    while inner is not pair.text_source and inner is not pair.background_source and inner.parent is not None:
        inner = inner.parent
        if any(type(node) is Content and type(node.value) is str and may_be_text(node) for node in inner.nodes):
            return True
    return False


def _is_of_a_shared_component(pair: Pair) -> bool:
    """The audited file chooses neither colour, nor puts text of its own between two components that do."""
    first, second = pair.text_source.calls, pair.background_source.calls
    if not first or not second:
        return False
    text, calls = pair.text_source.tree.project.text(pair.text_source.tree.path), (first[0], second[0])
    tags = "".join(text[call.created.jsx.start : call.created.jsx.end] for call in calls)
    if any(setting.written.rpartition(": ")[2] in tags for setting in (pair.text_setting, pair.background_setting)):
        return False
    return first[0] is second[0] or first[0].created.jsx.attribute("children") is None


def _labels_disabled_control(element: Element) -> bool:
    label = next((each for each in (element, *element.ancestors()) if each.tag == "label"), element)
    controls = [node for node in label.descendants() if isinstance(node, Element)] if label.tag == "label" else []
    for attribute, target in (("htmlFor", "id"), ("id", "aria-labelledby")):
        if label.has(attribute):
            controls += references.elements_with(label, target, label.get(attribute))
    return any(aria.is_set(control, "disabled") or control.text("aria-disabled") == "true" for control in controls)


def may_be_covered(element: Element, pair: Pair, styles: Styles) -> bool:
    """A positioned sibling, such as a photograph or a sliding pill, may lie between the text and the background."""
    for level in (element, *element.ancestors()):
        for sibling in flattened(level.nodes):
            if isinstance(sibling, Element) and _may_cover(sibling, styles):
                return True
        if level is pair.background_source:
            break
    return False


def _may_cover(element: Element, styles: Styles) -> bool:
    if element.tag == "img" and element.has("fill"):
        return True
    is_sized = element.has("style") or not _COVERING.isdisjoint(visibility.class_names(element))
    return is_sized and FLOATS in styles.of(element)
