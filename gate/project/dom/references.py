"""Matches `htmlFor` and ARIA references with the elements that have those ids."""

from collections.abc import Callable, Iterable, Iterator

from gate.project.dom.element import Element, holder_of
from gate.project.dom.identifiers import is_generated
from gate.project.dom.regions import Region, regions_around, regions_that_know
from gate.project.evaluate.values import Maybe, Unknown, Value
from gate.project.render.nodes import Content

# What these hold is text, not a label or a control.
_TEXT_HOLDERS = frozenset(
    {"a", "b", "button", "code", "em", "label", "legend", "option", "p", "small", "span", "strong"}
)
_TEXT_HOLDERS |= {"h1", "h2", "h3", "h4", "h5", "h6", "select", "svg", "textarea", "title"}


def elements_with(
    element: Element, attribute: str, value: Value, counts: Callable[[Element], bool] | None = None
) -> list[Element]:
    """The nearest elements of the same tree on which an attribute is written that may have this value."""
    return list(each_with(element, attribute, value, counts))


def each_with(
    element: Element, attribute: str, value: Value, counts: Callable[[Element], bool] | None = None
) -> Iterator[Element]:
    """As `elements_with`, rendering no more than is asked for."""
    regions = regions_around(element, value)
    regions[0].index(attribute)
    for region in regions:
        found = filter(counts, region.carrying(attribute, value))
        if (first := next(found, None)) is not None:
            yield first
            yield from found
            return


def nearby_with(element: Element, attribute: str, value: Value) -> list[Element]:
    """Those that are found without rendering any more of the tree."""
    nearby = regions_around(element)[0]
    nearby.index(attribute)
    return list(nearby.carrying(attribute, value))


def may_have_target(element: Element, identifier: Value) -> bool:
    """Something in the same tree has this id, or may."""
    regions = regions_around(element, identifier)
    regions[0].index("id")
    for region in regions:
        if any(region.carrying("id", identifier)) or _may_hide(_not_shown([region]), element, "id"):
            return True
    return element.tree.is_cut_short


def _not_shown(regions: list[Region]) -> Iterator[Element | Content]:
    """What may be or hold more than the source shows."""
    nodes = (node for region in regions for node in region.open_nodes)
    return (node for node in nodes if isinstance(node, Element) or _may_be_markup(node))


def _may_be_markup(content: Content) -> bool:
    holder = holder_of(content)
    if holder is not None and holder.tag in _TEXT_HOLDERS:
        return holder.tag == "label" and _is_children(content.value)
    return True


def may_be_unseen(
    element: Element, attribute: str, tags: Iterable[str] | None = None, identifier: Value = None
) -> bool:
    """Something in the same tree that the source does not show may carry the attribute, with this id."""
    nodes = _not_shown(regions_that_know(element, identifier))
    return _may_hide(nodes, element, attribute, tags) or element.tree.is_cut_short


def _may_hide(
    nodes: Iterable[Element | Content], element: Element, attribute: str, tags: Iterable[str] | None = None
) -> bool:
    for node in nodes:
        if isinstance(node, Content):
            holder = holder_of(node)
            if attribute == "id":
                if holder is None or _is_written_near(holder, element) or _is_children(node.value):
                    return True
            elif _is_children(node.value) and not (holder and holder.tag == "label") and _may_learn_id(node, element):
                return True
        elif node is not element and not node.tag and _is_written_near(node, element):
            if attribute == "id" or node.is_open or _is_given_any(node, element.get("id")):
                return True
        elif node is not element and type(node.get(attribute)) is Maybe and (tags is None or node.tag in tags):
            return True
    return False


def may_share_its_provider(element: Element) -> bool:
    """Something unseen may hold the library's own label or title for it, which finds it through a context."""
    private = [item for item in element.place.context.items() if item[0].is_private]
    for node in _not_shown(regions_around(element)):
        holder = holder_of(node) if isinstance(node, Content) else node.parent
        is_inside = holder is not None and element in (holder, *holder.ancestors())
        is_beside = bool(private) and all(node.place.context.get(context) is value for context, value in private)
        if isinstance(node, Element):
            if not node.tag and is_inside:
                return True
        elif holder is element or (_is_children(node.value) and (is_inside or is_beside)):
            return True
    return element.tree.is_cut_short


def _may_learn_id(content: Content, element: Element) -> bool:
    """What a caller passes in can know a generated id only from a context that the two share."""
    return not is_generated(element.get("id")) or content.place.context is element.place.context


def _is_written_near(node: Element, element: Element) -> bool:
    """In a component that the element is in too, or in one that is passing props along."""
    owner = node.created.frame.owner
    return owner is None or owner in element.calls or "id" in node.attribute_names or node.is_open


def _is_children(value: Value) -> bool:
    return isinstance(value, Unknown) and value.props_path is not None and len(value.props_path) <= 1


def _is_given_any(component: Element, identifier: Value) -> bool:
    """A third-party label can point at an id only if it is told of it."""
    given = (component.get(name) for name in component.attribute_names if name != "children")
    return any(type(value) is type(identifier) and repr(value) == repr(identifier) for value in given)
