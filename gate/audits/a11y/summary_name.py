from collections.abc import Iterator

from gate.audits.a11y.support.naming import is_unnamed, unnamed
from gate.core.rule import Hit, rule
from gate.project.dom.element import Element


@rule(wcag=["4.1.2"], act=["2t702h"], on=["summary"])
def summary_name(element: Element) -> Iterator[Hit]:
    """The summary that opens a `details` element has no accessible name.

    Bad:  <details><summary /><p>Open all week.</p></details>
    Good: <details><summary>Opening times</summary><p>Open all week.</p></details>
    """
    details = element.parent
    if element.tag != "summary" or details is None or details.tag != "details":
        return
    first = next((child for child in details.children if isinstance(child, Element) and child.tag == "summary"), None)
    if first is element and is_unnamed(element):
        yield unnamed(element, "a disclosure with no accessible name", "Put text in it, or add `aria-label`.")
