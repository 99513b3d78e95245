from collections.abc import Iterator

from gate.audits.a11y.support.naming import is_unnamed, unnamed
from gate.core.rule import Hit, rule
from gate.project.dom import aria
from gate.project.dom.aria_tables import DECORATIVE
from gate.project.dom.element import Element


@rule(wcag=["4.1.2"], act=["cae760"], replaces=["jsx-a11y/iframe-has-title"], on=["iframe"])
def iframe_name(element: Element) -> Iterator[Hit]:
    """An iframe has no title.

    Bad:  <iframe src="/map" />
    Good: <iframe src="/map" title="Route to the venue" />
    """
    is_skipped = (aria.tab_index(element) or 0) < 0 or aria.explicit_role(element) in DECORATIVE
    if element.tag == "iframe" and not is_skipped and is_unnamed(element):
        yield unnamed(element, "a frame with no `title`", "Say what it holds in `title`.", "title")
