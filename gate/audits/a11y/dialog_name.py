from collections.abc import Iterator

from gate.audits.a11y.support.naming import is_unnamed, unnamed
from gate.core.rule import Hit, rule
from gate.project.tree import Element


@rule(wcag=["4.1.2"], on=["dialog", "role"])
def dialog_name(element: Element) -> Iterator[Hit]:
    """A dialog has no accessible name.

    A screen reader announces that a dialog opened, but not which. A library's own title component counts.

    Bad:  <div role="dialog"><h2>Delete row</h2></div>
    Good: <div role="dialog" aria-labelledby="title"><h2 id="title">Delete row</h2></div>
    """
    if element.role in ("dialog", "alertdialog") and is_unnamed(element):
        has_title_part = element.part is not None and element.part.mark == "titled"
        how = "Put the dialog's title component in it" if has_title_part else "Point `aria-labelledby` at its heading"
        fix = f'{how}, or add aria-label="…".'
        yield unnamed(element, "a dialog with no accessible name", fix)
