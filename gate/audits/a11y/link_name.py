from collections.abc import Iterator

from gate.audits.a11y.support.hidden_text import unnamed_on_some_screens
from gate.audits.a11y.support.naming import is_unnamed, shares_fault, unnamed
from gate.core.rule import Hit, rule
from gate.project.dom.aria_tables import LINKS
from gate.project.dom.element import Element


@rule(wcag=["2.4.4", "4.1.2"], act=["c487ae"], replaces=["jsx-a11y/anchor-has-content"], on=["a", "area", "role"])
def link_name(element: Element) -> Iterator[Hit]:
    """A link has no accessible name.

    A screen reader spells out its address instead.

    Bad:  <a href="/feed.xml"><svg><path d="M1 6h10" /></svg></a>
    Good: <a href="/feed.xml" aria-label="News feed"><svg><path d="M1 6h10" /></svg></a>
    """
    if element.role in LINKS and not is_unnamed(element):
        yield from unnamed_on_some_screens(element, "a link")
    elif element.role in LINKS and not shares_fault(element):
        fix = 'Add aria-label="…" that says where it leads, or put text in it.'
        yield unnamed(element, "a link with no accessible name", fix)
