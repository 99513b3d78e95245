from collections.abc import Iterator

from gate.audits.a11y.support.structure import is_authored_role, is_transparent
from gate.core.rule import Hit, rule
from gate.project.dom import references
from gate.project.dom.aria_tables import ALLOWED_CHILDREN
from gate.project.dom.element import Element
from gate.project.render.nodes import PORTAL_TAG, Content


@rule(severity="warning", wcag=["1.3.1"], act=["bc4a75"], on=["role"])
def aria_required_children(element: Element) -> Iterator[Hit]:
    """A container's role does not match what is in it.

    Screen readers count and move through a list, a menu or a table by the roles of its children.

    Bad:  <div role="tablist"><button>Reviews</button></div>
    Good: <div role="tablist"><button role="tab">Reviews</button></div>
    """
    allowed = ALLOWED_CHILDREN.get(element.role or "")
    if allowed is None or not is_authored_role(element) or element.has("aria-busy") or element.is_hidden:
        return
    owned = list(_owned(element))
    for identifier in (element.text("aria-owns") or "").split():
        owned += references.elements_with(element, "id", identifier)
    elements = [node for node in owned if isinstance(node, Element)]
    for group in elements:
        if group.role == "group" and "group" in allowed:
            elements += (node for node in _owned(group) if isinstance(node, Element))
    stray = next((node for node in elements if _is_known(node) and node.role not in allowed), None)
    has_only_text = bool(owned) and all(isinstance(node, Content) and type(node.value) is str for node in owned)
    if stray is not None or has_only_text:
        found = "only text" if stray is None else f"a `{stray.role or stray.tag}`"
        fix = f'Give its items role="{allowed[0]}" and move anything else out, or remove the role.'
        yield Hit(element, f'has role="{element.role}" but holds {found}', fix)


def _is_known(element: Element) -> bool:
    return element.role is not None and (element.has("role") or not element.is_open)


def _owned(element: Element) -> Iterator[Element | Content]:
    for child in element.children:
        if isinstance(child, Content):
            if type(child.value) is not str or child.value.strip():
                yield child
        elif child.tag != PORTAL_TAG and not child.is_hidden:
            yield from _owned(child) if is_transparent(child) else [child]
