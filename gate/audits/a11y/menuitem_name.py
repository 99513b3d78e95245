from collections.abc import Iterator

from gate.audits.a11y.support.hidden_text import unnamed_on_some_screens
from gate.audits.a11y.support.naming import is_unnamed, shares_fault, unnamed
from gate.core.rule import Hit, rule
from gate.project.dom.aria_tables import MENU_ITEMS
from gate.project.dom.element import Element


@rule(wcag=["4.1.2"], act=["m6b1q3", "e086e5"], on=["role"])
def menuitem_name(element: Element) -> Iterator[Hit]:
    """A menu item has no accessible name.

    Bad:  <div role="menu"><button role="menuitem"><img src="/new.svg" alt="" /></button></div>
    Good: <div role="menu"><button role="menuitem">New file</button></div>
    """
    if element.role in MENU_ITEMS and not is_unnamed(element):
        yield from unnamed_on_some_screens(element, "a menu item")
    elif element.role in MENU_ITEMS and not shares_fault(element):
        yield unnamed(element, "a menu item with no accessible name", "Put text in it, or add `aria-label`.")
