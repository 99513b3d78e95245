from collections.abc import Iterator

from gate.audits.a11y.support.naming import is_unnamed, unnamed
from gate.core.rule import Hit, rule
from gate.project.dom.element import Element


@rule(wcag=["1.1.1"], act=["8fc3b6"], replaces=["jsx-a11y/alt-text"], on=["object"])
def object_name(element: Element) -> Iterator[Hit]:
    """An embedded object has no accessible name.

    Its fallback content is not a name.

    Bad:  <object data="/speech.mp3" />
    Good: <object data="/speech.mp3" aria-label="Opening speech" />
    """
    is_page = (element.text("data") or "").endswith(".html") or element.text("type") == "text/html"
    if (
        element.tag == "object"
        and element.has("data")
        and not element.has("role")
        and not is_page
        and is_unnamed(element)
    ):
        yield unnamed(element, "an embedded object with no accessible name", "Describe it in `aria-label`.")
