from collections.abc import Iterator

from gate.core.rule import Hit, rule
from gate.project.dom import aria
from gate.project.dom.element import Element


@rule(severity="off", wcag=["2.4.3"], replaces=["jsx-a11y/no-autofocus"], on=["autoFocus"])
def autofocus(element: Element) -> Iterator[Hit]:
    """`autoFocus` outside a dialog makes a screen reader skip the top of the page.

    It is off by default, because it is often what users want.

    Bad:  <input aria-label="Search" autoFocus />
    Good: <dialog aria-label="Search"><input aria-label="Query" autoFocus /></dialog>
    """
    is_in_dialog = any(ancestor.role in ("dialog", "alertdialog", None) for ancestor in element.ancestors())
    if aria.is_set(element, "autoFocus") and not is_in_dialog:
        yield Hit(element, "takes focus when it appears", "Remove `autoFocus`.", needs_context=True)
