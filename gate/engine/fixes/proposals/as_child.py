"""Makes two nested controls one, where either can render as its child."""

from collections.abc import Iterator

from gate.audits.a11y.support.structure import enclosing_control
from gate.engine.fixes.fix import Fix, proposal
from gate.engine.fixes.ids import react_major
from gate.engine.fixes.layout import can_be_shifted
from gate.engine.fixes.target import Target
from gate.project.dom.element import Element
from gate.syntax.tree.jsx import Tag


@proposal("nested-interactive")
def as_child(target: Target) -> Iterator[Fix]:
    tag = target.tag
    around = tag and tag.parent
    if tag is None or around is None or around.only_child is None or not target.elements:
        return
    inner = target.elements[0]
    outer = enclosing_control(inner)
    if outer is None or outer.start != around.start:
        return
    if _takes_as_child(outer, around) and _takes_a_ref(target, inner):
        is_bare = outer.lacks("className") and outer.lacks("style")
        yield Fix(f"Add `asChild` to <{around.name}>", tuple(target.layout.retag(around, {"asChild": ""})), is_bare)
    is_plain_button = inner.role == "button" and "disabled" not in tag.attributes and tag.closing
    if outer.role == "link" and is_plain_button and _takes_as_child(inner, tag) and can_be_shifted(around.code):
        yield _swapped(target, around, tag)


def _takes_as_child(element: Element, tag: Tag) -> bool:
    """A cheap look, which saves the checker from trying every component."""
    project = element.tree.project
    paths = {call.closure.frame.path for call in element.calls} | {path for path, _ in element.route[1:]}
    return "asChild" not in tag.attributes and any("asChild" in project.text(path) for path in paths)


def _takes_a_ref(target: Target, element: Element) -> bool:
    """A popup is placed by its trigger's ref, which before React 19 only `forwardRef` hands on."""
    return not element.calls or "ref" in element.attribute_names or react_major(target) >= 19


def _swapped(target: Target, link: Tag, button: Tag) -> Fix:
    layout, text = target.layout, target.text
    outer, inner, between = button.opening.text, link.opening.text, text[link.opening.end : button.start]
    first = button.items[0].start if button.items else 0
    gap = f"\n{layout.indent_at(first)}" if first and layout.starts_line(first) else " "
    # A list's key stays on the outermost element.
    key = link.attributes.get("key")
    if key is not None:
        inner = inner[: key.start - link.start].rstrip() + inner[key.end - link.start :]
    at = (button.opening["type_arguments"] or button.opening["name"]).end - button.start
    outer = f"{outer[:at]}{gap + key.text if key else ''}{gap}asChild{outer[at:]}"
    if layout.starts_line(button.start):
        outer, inner = layout.shifted(outer, -1), layout.shifted(inner, 1)
    closings = link.closing.text + text[button.end : link.closing.start] + button.closing.text
    edits = (
        target.edit(link.start, button.opening.end, outer + between + inner),
        target.edit(button.closing.start, link.end, closings),
    )
    return Fix(f"Put <{link.name}> inside <{button.name} asChild>", edits)
