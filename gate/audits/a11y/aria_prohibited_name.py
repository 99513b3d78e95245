from collections.abc import Iterator

from gate.audits.a11y.support.in_wrapper import IN_WRAPPER, blamed_on, wrapper_call
from gate.audits.a11y.support.structure import enclosing_control
from gate.core.rule import Hit, rule
from gate.project.dom.aria_tables import NAME_PROHIBITED
from gate.project.dom.element import Element
from gate.project.dom.names import content_name, may_be_given_props, of_value


@rule(severity="warning", wcag=["4.1.2"], act=["5c01ea"], on=["aria-label", "aria-labelledby"], sharing=IN_WRAPPER)
def aria_prohibited_name(element: Element) -> Iterator[Hit]:
    """An element with no role has `aria-label`, which screen readers may not read.

    Bad:  <span aria-label="Verified" className="tick" />
    Good: <span role="img" aria-label="Verified" className="tick" />
    """
    if element.role not in NAME_PROHIBITED or element.is_open or element.tag == "a" or element.has("contentEditable"):
        return
    # Inside a control, or with text of its own, it is not lost.
    if enclosing_control(element) is not None or not content_name(element).is_empty or may_be_given_props(element):
        return
    name = next((it for it in ("aria-label", "aria-labelledby") if not of_value(element.get(it)).is_empty), None)
    if name and not element.is_hidden:
        hit = Hit(
            element,
            f"has `{name}`, but a plain `{element.tag}` cannot have a name",
            'Give it a role that takes a name, such as role="img" or role="group", or use visually hidden text.',
            needs_context=element.parent is None,
        )
        call = wrapper_call(element, lambda it: it.jsx.attribute(name) is not None)
        yield blamed_on(call, hit, element.tree.project)
