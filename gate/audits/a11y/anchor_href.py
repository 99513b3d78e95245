import re
from collections.abc import Iterator

from gate.core.rule import Hit, rule
from gate.project.dom.element import Element


@rule(severity="warning", wcag=["4.1.2"], replaces=["jsx-a11y/anchor-is-valid"], on=["a"])
def anchor_href(element: Element) -> Iterator[Hit]:
    """A link that leads nowhere is used as a button.

    It is announced as a link, and the space bar does not press it.

    Bad:  <a href="#" onClick={save}>Save</a>
    Good: <button type="button" onClick={save}>Save</button>
    """
    href = element.text("href")
    if element.role == "link" and href is not None and element.has("onClick") and re.match(r"#?$|javascript:", href):
        yield Hit(element, f'has href="{href}" and acts as a button', 'Make it a <button type="button">.')
