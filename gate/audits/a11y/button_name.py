from collections.abc import Iterator

from gate.audits.a11y.support.naming import is_unnamed, shares_fault, unnamed
from gate.core.rule import Hit, rule
from gate.project.dom.element import Element


@rule(
    wcag=["4.1.2"], act=["97a4e1"], replaces=["jsx-a11y/control-has-associated-label"], on=["button", "input", "role"]
)
def button_name(element: Element) -> Iterator[Hit]:
    """A button or a tab has no accessible name.

    A screen reader says only "button", and voice control has nothing to call it. An icon is not a name, nor is a
    tooltip.

    Bad:  <button onClick={remove}><svg><path d="M1 6h10" /></svg></button>
    Good: <button onClick={remove} aria-label="Delete row"><svg><path d="M1 6h10" /></svg></button>
    Good: <button onClick={remove}><span className="sr-only">Delete row</span></button>
    """
    is_button = element.role in ("button", "tab") and element.tag != "summary" and element.text("type") != "image"
    if is_button and is_unnamed(element) and not shares_fault(element):
        fix = 'Add aria-label="…" that says what it does, or put text in it.'
        yield unnamed(element, f"a {element.role} with no accessible name", fix, needs_context=element.has("id"))
