from collections.abc import Iterator

from gate.core.rule import Hit, rule
from gate.project.dom import aria
from gate.project.dom.element import Element


@rule(severity="warning", wcag=["2.4.3"], replaces=["jsx-a11y/tabindex-no-positive"], on=["tabIndex"])
def positive_tabindex(element: Element) -> Iterator[Hit]:
    """A positive `tabIndex` puts an element ahead of the rest of the page.

    Bad:  <button tabIndex={2}>Save</button>
    Good: <button>Save</button>
    """
    index = aria.tab_index(element)
    if index is not None and index > 0:
        fix = "Use tabIndex={0}, and put the elements in the order in which they should take focus."
        yield Hit(element, f"has tabIndex={{{index}}}, which overrides the order of the page", fix)
