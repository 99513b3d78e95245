from collections.abc import Iterator

from gate.audits.a11y.support.hidden_text import unnamed_on_some_screens
from gate.audits.a11y.support.naming import is_unnamed, shares_fault, unnamed
from gate.audits.a11y.support.structure import is_out_of_use
from gate.core.rule import Hit, rule
from gate.project.dom.element import Element


@rule(
    wcag=["4.1.2"], act=["97a4e1"], replaces=["jsx-a11y/control-has-associated-label"], on=["button", "input", "role"]
)
def button_name(element: Element) -> Iterator[Hit]:
    """A button or a tab has no accessible name.

    A screen reader says only "button", and voice control has nothing to call it. An icon is not a name, nor is a
    tooltip, nor text that is hidden on phones. For a button that is always disabled this only warns.

    Bad:  <button onClick={remove}><svg><path d="M1 6h10" /></svg></button>
    Bad:  <button onClick={remove}><span className="hidden sm:inline">Delete row</span></button>
    Good: <button onClick={remove} aria-label="Delete row"><svg><path d="M1 6h10" /></svg></button>
    Good: <button onClick={remove}><span className="sr-only">Delete row</span></button>
    """
    is_button = element.role in ("button", "tab") and element.tag != "summary" and element.text("type") != "image"
    if is_button and not is_unnamed(element):
        yield from unnamed_on_some_screens(element, f"a {element.role}")
    elif is_button and not shares_fault(element):
        fix = 'Add aria-label="…" that says what it does, or put text in it.'
        hit = unnamed(element, f"a {element.role} with no accessible name", fix, needs_context=element.has("id"))
        hit.only_warns = is_out_of_use(element)
        yield hit
