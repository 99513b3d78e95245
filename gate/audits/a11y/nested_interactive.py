from collections.abc import Iterator

from gate.audits.a11y.support.structure import enclosing_control, is_remote, note_on
from gate.core.rule import Hit, rule
from gate.project.dom.aria_tables import LINKS, WIDGETS
from gate.project.dom.element import Element


@rule(wcag=["4.1.2"], act=["307n5z"], on=["a", "button", "input", "select", "textarea", "tabIndex"])
def nested_interactive(element: Element) -> Iterator[Hit]:
    """A control is inside a button or a link.

    Screen readers hide the inner one or announce both, and the keyboard stops twice for one action.

    Bad:  <a href="/"><button>Return home</button></a>
    Good: <a href="/" className="button">Return home</a>
    """
    outer = enclosing_control(element)
    if outer is None or not element.is_tabbable or outer.is_hidden or is_remote(element):
        return
    if outer.role in LINKS and element.role not in WIDGETS:
        return
    kind = "link" if outer.role in LINKS else outer.role
    fix = "Make the two one element (with `asChild`, or by styling the outer one), or put them side by side."
    message = f"renders {_described(element)} inside {'an' if kind in ('img', 'option') else 'a'} {kind}"
    yield Hit(element, message, fix, notes=(note_on(outer, f"the {kind} is"),))


def _described(element: Element) -> str:
    return f"a {element.role}" if element.role in WIDGETS else "a focusable element"
