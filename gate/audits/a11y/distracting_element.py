from collections.abc import Iterator

from gate.core.rule import Hit, rule
from gate.project.dom.element import Element


@rule(wcag=["2.2.2"], replaces=["jsx-a11y/no-distracting-elements"], on=["marquee", "blink"])
def distracting_element(element: Element) -> Iterator[Hit]:
    """Text moves or blinks, and cannot be paused.

    Bad:  <marquee>Sale ends today</marquee>
    Good: <p>Sale ends today</p>
    """
    if element.tag in ("marquee", "blink"):
        yield Hit(element, "moves, and cannot be paused", "Use an element that stays still.")
