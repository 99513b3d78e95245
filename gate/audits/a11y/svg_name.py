from collections.abc import Iterator

from gate.audits.a11y.support.naming import is_unnamed, unnamed
from gate.audits.a11y.support.structure import enclosing_control, is_in_svg
from gate.core.rule import Hit, rule
from gate.project.dom.element import Element


@rule(wcag=["1.1.1"], act=["7d6734"], on=["role"])
def svg_name(element: Element) -> Iterator[Hit]:
    """An SVG that says it is an image has no accessible name.

    Bad:  <svg role="img"><circle r="4" /></svg>
    Good: <svg role="img"><title>Online</title><circle r="4" /></svg>
    Good: <svg aria-hidden="true"><circle r="4" /></svg>
    """
    if element.role not in ("img", "graphics-document", "graphics-symbol"):
        return
    # Inside a control it only adds to the control's name, which has a rule of its own.
    if is_in_svg(element) and is_unnamed(element) and enclosing_control(element) is None:
        fix = 'Give it a <title> or `aria-label`, or use aria-hidden="true" if it is decorative.'
        yield unnamed(element, "an image with no accessible name", fix, needs_context=element.parent is None)
