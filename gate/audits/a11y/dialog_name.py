from collections.abc import Iterator

from gate.audits.a11y.support.naming import is_unnamed, unnamed
from gate.audits.a11y.support.structure import is_remote
from gate.core.rule import Hit, rule
from gate.project.dom import reach
from gate.project.dom.element import Element


@rule(severity="warning", wcag=["4.1.2"], on=["dialog", "role"])
def dialog_name(element: Element) -> Iterator[Hit]:
    """A dialog has no accessible name.

    A screen reader announces that a dialog opened, but not which. A library's own title component counts.

    Bad:  <div role="dialog"><h2>Delete row</h2></div>
    Good: <div role="dialog" aria-labelledby="title"><h2 id="title">Delete row</h2></div>
    """
    if element.role not in ("dialog", "alertdialog") or is_remote(element):
        return
    has_title_part = element.is_from_library("aria-labelledby")
    if (not has_title_part or _is_filled_by_caller(element)) and is_unnamed(element):
        how = "Put the dialog's title component in it" if has_title_part else "Point `aria-labelledby` at its heading"
        fix = f'{how}, or add aria-label="…".'
        yield unnamed(element, "a dialog with no accessible name", fix)


def _is_filled_by_caller(dialog: Element) -> bool:
    """A caller that gives a wrapper no children, such as a popover that is a drawer on phones, cannot title it."""
    return not dialog.calls or reach.holds_children_of(dialog, dialog.trail[0])
