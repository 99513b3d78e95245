from collections.abc import Iterator

from gate.core.rule import Hit, rule
from gate.project.dom.element import Element


@rule(severity="warning", wcag=["1.3.1"], replaces=["jsx-a11y/scope"], on=["scope"])
def header_scope(element: Element) -> Iterator[Hit]:
    """`scope` is on a cell that is not a header, where it does nothing.

    Bad:  <tr><td scope="row">Rent</td></tr>
    Good: <tr><th scope="row">Rent</th></tr>
    """
    if element.tag == "td" and element.has("scope"):
        yield Hit(element, "has `scope`, which only a `th` can have", "Make it a <th>.")
