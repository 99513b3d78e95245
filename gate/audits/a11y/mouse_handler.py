from collections.abc import Iterator

from gate.core.rule import Hit, rule
from gate.project.dom.element import Element

_PARTNERS = {"onMouseOver": "onFocus", "onMouseOut": "onBlur"}


@rule(severity="warning", wcag=["2.1.1"], replaces=["jsx-a11y/mouse-events-have-key-events"], on=list(_PARTNERS))
def mouse_handler(element: Element) -> Iterator[Hit]:
    """A hover handler has no counterpart for the keyboard.

    Bad:  <a href="/help" onMouseOver={showHint}>Help</a>
    Good: <a href="/help" onMouseOver={showHint} onFocus={showHint}>Help</a>
    """
    missing = [(mouse, focus) for mouse, focus in _PARTNERS.items() if element.has(mouse) and element.lacks(focus)]
    if missing and not element.is_hidden:
        fix = f"Do the same in {' and '.join(f'`{focus}`' for _, focus in missing)}."
        yield Hit(element, f"has `{missing[0][0]}` but no `{missing[0][1]}`", fix)
