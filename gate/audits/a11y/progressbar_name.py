from collections.abc import Iterator

from gate.audits.a11y.support.naming import is_unnamed, unnamed
from gate.audits.a11y.support.structure import enclosing_control
from gate.core.rule import Hit, rule
from gate.project.dom.element import Element


@rule(severity="warning", wcag=["1.1.1"], on=["progress", "meter", "role"])
def progressbar_name(element: Element) -> Iterator[Hit]:
    """A progress bar or a meter has no accessible name.

    A screen reader says "40%", but not of what. A spinner inside a button or a link is part of that control.

    Bad:  <progress value={sent} max={size} />
    Bad:  <div role="meter" aria-valuenow={charge} />
    Good: <progress value={sent} max={size} aria-label="Upload" />
    """
    if element.role in ("progressbar", "meter") and is_unnamed(element) and enclosing_control(element) is None:
        what = "a meter" if element.role == "meter" else "a progress bar"
        fix = 'Add aria-label="…" that says what it measures.'
        yield unnamed(element, f"{what} with no accessible name", fix, needs_context=element.has("id"))
