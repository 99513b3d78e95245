from collections.abc import Iterator

from gate.core.rule import Hit, rule
from gate.project.dom import aria, visibility
from gate.project.dom.element import Element


@rule(
    wcag=["4.1.2"],
    act=["6cfa84"],
    replaces=["jsx-a11y/no-aria-hidden-on-focusable"],
    on=["a", "button", "input", "select", "textarea", "summary", "iframe", "tabIndex"],
)
def hidden_focusable(element: Element) -> Iterator[Hit]:
    """Something inside `aria-hidden` can be reached with the Tab key.

    Focus lands on it, and a screen reader says nothing.

    Bad:  <div aria-hidden="true"><a href="/offers">Offers</a></div>
    Good: <div aria-hidden="true"><a href="/offers" tabIndex={-1}>Offers</a></div>
    """
    is_in_hidden = any(map(visibility.is_aria_hidden, (element, *element.ancestors())))
    # A focus trap's sentinel passes focus on at once.
    if is_in_hidden and element.is_tabbable and not element.has("onFocus") and not aria.may_be_set(element, "disabled"):
        fix = "Add tabIndex={-1}, use `inert` in place of `aria-hidden`, or stop hiding it."
        yield Hit(element, "can take focus although `aria-hidden` hides it", fix)
