from collections.abc import Iterator

from gate.audits.a11y.support.structure import is_authored_role, is_picked_by_a_wrapper, is_transparent
from gate.core.rule import Hit, rule
from gate.project.dom import aria, references
from gate.project.dom.aria_tables import ALLOWED_CHILDREN
from gate.project.dom.element import Element, holder_of
from gate.project.render.nodes import PORTAL_TAG, Content


@rule(severity="warning", wcag=["1.3.1"], act=["bc4a75"], on=["role", "ul", "ol", "menu"])
def aria_required_children(element: Element) -> Iterator[Hit]:
    """A container's role does not match what is in it.

    Screen readers count and move through a list, a menu or a table by the roles of its children.

    Bad:  <div role="tablist"><button>Reviews</button></div>
    Bad:  <ul><p>No reviews yet</p></ul>
    Good: <ul><li>No reviews yet</li></ul>
    Good: <div role="tablist"><button role="tab">Reviews</button></div>
    """
    allowed = ALLOWED_CHILDREN.get(element.role or "")
    is_native = element.role == "list" == aria.implicit_role(element) and element.library is None
    if allowed is None or not (is_native or is_authored_role(element)) or element.has("aria-busy") or element.is_hidden:
        return
    # A rule between items misleads nobody.
    allowed += ("separator",) * is_native
    owned = [node for node in _owned(element) if not _may_not_arise(node, element)]
    for identifier in (element.text("aria-owns") or "").split():
        owned += references.elements_with(element, "id", identifier)
    elements = [node for node in owned if isinstance(node, Element)]
    for group in elements:
        if group.role == "group" and "group" in allowed:
            elements += (node for node in _owned(group) if isinstance(node, Element))
    stray = next((node for node in elements if _is_known(node) and node.role not in allowed), None)
    is_text = [isinstance(node, Content) and type(node.value) is str for node in owned]
    if stray is None and not (any(is_text) and (is_native or all(is_text))):
        return
    found = "text" if stray is None else f"a `{stray.role or stray.tag}`"
    if is_native:
        yield Hit(element, f"renders a list with {found} outside any <li>", "Put that in an <li>, or move it out.")
    else:
        fix = f'Give its items role="{allowed[0]}" and move anything else out, or remove the role.'
        yield Hit(element, f'has role="{element.role}" but holds {found}', fix)


def _may_not_arise(node: Element | Content, container: Element) -> bool:
    """A component inside the container renders it only in some state, which may never arise here."""
    element = holder_of(node) if isinstance(node, Content) else node
    calls = (call for call in (element.calls if element else ()) if call not in container.calls)
    return is_picked_by_a_wrapper(node, calls)


def _is_known(element: Element) -> bool:
    return element.role is not None and (element.has("role") or not element.is_open)


def _owned(element: Element) -> Iterator[Element | Content]:
    for child in element.children:
        if isinstance(child, Content):
            if type(child.value) is not str or child.value.strip():
                yield child
        elif child.tag != PORTAL_TAG and not child.is_hidden:
            yield from _owned(child) if is_transparent(child) else [child]
