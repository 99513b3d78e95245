from collections.abc import Iterator

from gate.core.rule import Hit, rule
from gate.project.dom import aria
from gate.project.dom.element import Element


@rule(wcag=["2.1.1"], replaces=["jsx-a11y/aria-activedescendant-has-tabindex"], on=["aria-activedescendant"])
def active_descendant(element: Element) -> Iterator[Hit]:
    """An element has `aria-activedescendant` but cannot take focus, so the attribute does nothing.

    Bad:  <div role="listbox" aria-label="Sizes" aria-activedescendant={active}>{options}</div>
    Good: <div role="listbox" aria-label="Sizes" aria-activedescendant={active} tabIndex={0}>{options}</div>
    """
    is_focusable = element.tag in aria.NATIVE_CONTROLS or element.has("contentEditable") or element.library is not None
    if (
        element.has("aria-activedescendant")
        and element.lacks("tabIndex")
        and not is_focusable
        and not element.is_hidden
    ):
        yield Hit(
            element,
            "has `aria-activedescendant` but cannot take focus",
            "Add tabIndex={0}, or move the attribute to the element that has focus.",
        )
