from collections.abc import Iterator

from gate.core.rule import Hit, rule
from gate.project.dom.element import Element


@rule(severity="off", wcag=["2.1.4"], replaces=["jsx-a11y/no-access-key"], on=["accessKey"])
def access_key(element: Element) -> Iterator[Hit]:
    """`accessKey` may clash with the shortcuts of a screen reader.

    It is off by default, because it is a matter of opinion.

    Bad:  <button accessKey="s">Save</button>
    Good: <button>Save</button>
    """
    if element.has("accessKey"):
        yield Hit(element, "has `accessKey`", "Remove it, or offer a shortcut that users can change.")
