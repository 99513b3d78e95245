from collections.abc import Iterator

from gate.audits.a11y.support.structure import is_authored_role, is_transparent
from gate.core.rule import Hit, rule
from gate.project.dom import reach
from gate.project.dom.aria_tables import REQUIRED_PARENTS
from gate.project.dom.element import Element
from gate.project.render.nodes import PORTAL_TAG


@rule(wcag=["1.3.1"], act=["ff89c9"], on=["role"])
def aria_required_parent(element: Element) -> Iterator[Hit]:
    """A role is outside the container that it belongs in.

    Bad:  <div><button role="tab">Reviews</button></div>
    Good: <div role="tablist"><button role="tab">Reviews</button></div>
    """
    parents = REQUIRED_PARENTS.get(element.role or "")
    if parents is None or not is_authored_role(element) or element.is_hidden:
        return
    parent = next((ancestor for ancestor in element.ancestors() if not is_transparent(ancestor)), None)
    if parent is None and element.tree.component is None:
        return
    if parent is not None and (parent.role in (None, *parents) or (parent.is_open and not parent.has("role"))):
        return
    if any(not ancestor.tag or ancestor.tag == PORTAL_TAG for ancestor in element.ancestors()) or _is_owned(element):
        return
    yield Hit(
        element,
        f'has role="{element.role}" but is not directly in a `{parents[0]}`',
        f'Give its container role="{parents[0]}", with no other role in between.',
        needs_context=parent is None,
    )


def _is_owned(element: Element) -> bool:
    has_id = any(each.has("id") for each in (element, *element.ancestors()))
    return has_id and any(other.has("aria-owns") for other in reach.elements_of(element.tree))
