from collections.abc import Iterator

from gate.core.rule import Hit, rule
from gate.project.dom.element import Element
from gate.project.dom.names import of_value


@rule(wcag=["3.1.1"], act=["b5c3f8"], replaces=["jsx-a11y/html-has-lang"], on=["html"])
def html_lang(element: Element) -> Iterator[Hit]:
    """The page does not say what language it is in.

    A screen reader pronounces it as the user's own language.

    Bad:  <html><body>Welcome</body></html>
    Good: <html lang="en"><body>Welcome</body></html>
    """
    if element.tag == "html" and of_value(element.get("lang")).is_empty and not _is_for_a_head_manager(element):
        yield Hit(element, "has no `lang`", 'Add the language of the page, such as lang="en".')


def _is_for_a_head_manager(element: Element) -> bool:
    """Inside react-helmet and the like, `<html>` only adds attributes."""
    return element.parent is not None and not element.nodes
