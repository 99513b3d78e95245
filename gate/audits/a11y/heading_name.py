from collections.abc import Iterator

from gate.audits.a11y.support.naming import is_unnamed, shares_fault, unnamed
from gate.core.rule import Hit, rule
from gate.project.dom.element import Element


@rule(
    severity="warning",
    wcag=["1.3.1"],
    act=["ffd0e9"],
    replaces=["jsx-a11y/heading-has-content"],
    on=["h1", "h2", "h3", "h4", "h5", "h6", "role"],
)
def heading_name(element: Element) -> Iterator[Hit]:
    """A heading is empty.

    People who move through a page by its headings land on nothing.

    Bad:  <h2 className="divider" />
    Good: <h2>Billing</h2>
    """
    if element.role == "heading" and is_unnamed(element) and not shares_fault(element):
        yield unnamed(
            element, "an empty heading", "Put text in it, or use an element that is not a heading.", "children"
        )
