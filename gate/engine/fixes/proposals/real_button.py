"""Turns a clickable `div` or `span` into a button, where Tailwind's reset and a few classes keep its look."""

import re
from collections.abc import Iterator

from gate.engine.fixes.fix import Fix, proposal
from gate.engine.fixes.target import Target
from gate.project.dom import visibility
from gate.project.dom.element import Element
from gate.project.tokens.lookup import theme_for

# What a button may hold.
_PHRASING = frozenset({"span", "b", "strong", "i", "em", "small", "code", "kbd", "time", "img", "br", "svg"})
# A key handler would fire beside the click that the key makes, and a ref has the old element's type.
_IN_THE_WAY = frozenset({"onKeyDown", "onKeyUp", "onKeyPress", "ref", "style", "type", "draggable"})
_DISPLAY = re.compile(r"(?:inline-)?(?:block|flex|grid)|inline")
_WIDTH = re.compile(r"(?:w|size)-.+|absolute|fixed|inline.*")
_SIDE_MARGIN = re.compile(r"-?m[xlrse]?-.+")
_HEIGHT = re.compile(r"(?:h|min-h|size|inset|inset-y)-.+")
_ALIGNED = re.compile(r"text-(?:left|center|right|start|end)")


@proposal("click-handler")
def real_button(target: Target) -> Iterator[Fix]:
    tag, theme = target.tag, theme_for(target.project, target.path)
    if tag is None or tag.name not in ("div", "span") or not theme.tailwind or theme.prefix or not target.elements:
        return
    element, classes = target.elements[0], tag.value("className")
    inside = (node for node in element.descendants() if isinstance(node, Element))
    is_phrase = all(it.tag in _PHRASING or any(up.tag == "svg" for up in it.ancestors()) for it in inside)
    if (
        not is_phrase
        or not _IN_THE_WAY.isdisjoint(element.attribute_names)
        or element.role not in ("generic", "button")
    ):
        return
    # The first string of a call such as `cn(…)` is always there.
    literal = classes["arguments"].part(0) if classes.kind == "call_expression" else classes
    if (added := _classes_to_add(element)) is None or (added and classes and literal.kind != "string"):
        return
    quote = target.layout.quote
    attributes: dict[str, str | None] = {"type": f"{quote}button{quote}", "role": None}
    if tag.value("tabIndex").text == "0":
        attributes["tabIndex"] = None
    if added and classes:
        value = tag.attributes["className"].part(1)
        at = literal.end - 1 - value.start
        attributes["className"] = f"{value.text[:at]}{' ' * (len(literal.text) > 2)}{' '.join(added)}{value.text[at:]}"
    elif added:
        attributes["className"] = f"{quote}{' '.join(added)}{quote}"
    title = 'Make it a <button type="button">' + (f", with `{' '.join(added)}` to keep its look" if added else "")
    yield Fix(title, tuple(target.layout.retag(tag, attributes, "button")))


def _classes_to_add(element: Element) -> list[str] | None:
    """A button is as wide as its content, and centres that both ways. None if no classes undo it."""
    own = visibility.class_names(element)

    def has(pattern: re.Pattern[str]) -> bool:
        return any(pattern.fullmatch(name) for name in own)

    is_item = element.parent is not None and any(
        re.fullmatch(r"(?:inline-)?(?:flex|grid)", name) for name in visibility.class_names(element.parent)
    )
    is_block = element.tag == "div" or bool(own & {"block", "flex", "grid"})
    fills = is_block and not is_item and not has(_WIDTH)
    if (fills and has(_SIDE_MARGIN)) or (has(_HEIGHT) and not own & {"flex", "inline-flex", "grid"}):
        return None
    around = (name for it in element.ancestors() for name in sorted(visibility.class_names(it)))
    alignment = next(filter(_ALIGNED.fullmatch, around), "text-left")
    added = {"block": is_block and not is_item and not has(_DISPLAY), "w-full": fills}
    added[alignment] = alignment != "text-center" and not has(_ALIGNED)
    return [name for name, is_needed in added.items() if is_needed]
