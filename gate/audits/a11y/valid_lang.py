from collections.abc import Iterator

from gate.audits.a11y.support.languages import is_language_tag
from gate.core.rule import Hit, rule
from gate.project.dom.element import Element
from gate.project.render.nodes import Content


@rule(wcag=["3.1.1", "3.1.2"], act=["bf051a", "de46e4"], replaces=["jsx-a11y/lang"], on=["lang"])
def valid_lang(element: Element) -> Iterator[Hit]:
    """`lang` is not a language code.

    Bad:  <p lang="dutch">Goedemorgen</p>
    Good: <p lang="nl">Goedemorgen</p>
    """
    tag = element.text("lang")
    if not tag or is_language_tag(tag) or element.tag in ("code", "pre", "style", "script"):
        return
    if bool(tag.strip()) if element.tag == "html" else element.is_displayed and _has_own_text(element):
        yield Hit(
            element, f'has lang="{tag}", which is not a language code', 'Use a BCP 47 code, such as "en" or "pt-BR".'
        )


def _has_own_text(element: Element) -> bool:
    """Some text takes its language from this element."""
    if element.text("alt") or element.text("aria-label"):
        return True
    return any(
        type(child.value) is not str or child.value.strip()
        if isinstance(child, Content)
        else not child.text("lang") and child.is_displayed and _has_own_text(child)
        for child in element.children
    )
