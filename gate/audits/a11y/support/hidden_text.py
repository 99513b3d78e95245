"""Controls that lose their name on some screens."""

from collections.abc import Iterator

from gate.core.rule import Hit
from gate.project.dom.element import Element
from gate.project.dom.names import name_on_screens
from gate.project.dom.screen_widths import PHONE, WIDTHS, hidden_at, may_be_hidden_at


def unnamed_on_some_screens(element: Element, what: str) -> Iterator[Hit]:
    """For a control that has a name at some width."""
    if not name_on_screens(element, WIDTHS).is_empty or element.is_hidden:
        return
    shown = WIDTHS.difference(*map(may_be_hidden_at, element.lineage))
    widths = [width for width in shown if name_on_screens(element, frozenset({width})).is_empty]
    if widths:
        yield Hit(
            element,
            f"renders {what} whose only text is hidden on {'narrow' if PHONE in widths else 'wider'} screens",
            "`display: none` takes the text from screen readers too. Hide it from sight alone, as `sr-only` does, "
            "or repeat it in `aria-label`.",
            needs_context=True,
            only_warns=all(_is_empty_at(element, width) for width in widths),
        )


def _is_empty_at(control: Element, width: int) -> bool:
    """With not even an icon in it, it is probably not meant for that screen."""
    return all(isinstance(child, Element) and width in hidden_at(child) for child in control.children)
