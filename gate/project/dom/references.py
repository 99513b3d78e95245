"""Matches `htmlFor` and ARIA references with ids, also those made at run time."""

from collections.abc import Callable, Iterable, Iterator

from gate.project.dom import reach
from gate.project.dom.element import Element, holder_of
from gate.project.evaluate.operators import join
from gate.project.evaluate.values import Choice, Joined, Maybe, UniqueId, Unknown, Value, as_text, options
from gate.project.render.nodes import Content, Tree

_Nodes = Callable[[Tree], list[Element | Content]]

# What these hold is text, not a label or a control.
_TEXT_HOLDERS = frozenset(
    {"a", "b", "button", "code", "em", "label", "legend", "option", "p", "small", "span", "strong"}
)
_TEXT_HOLDERS |= {"h1", "h2", "h3", "h4", "h5", "h6", "select", "svg", "textarea", "title"}


def may_be_equal(first: Value, second: Value) -> bool:
    return any(_may_be_equal(a, b) for a in options(first) for b in options(second) if a and b)


def _may_be_equal(first: Value, second: Value) -> bool:
    a, b = _parts(first), _parts(second)
    if repr(a) == repr(b):
        return True
    if all(type(part) in (str, UniqueId) for part in (*a, *b)):
        return False
    # An id made inside this component cannot have reached it through its props.
    for made, other in ((a, b), (b, a)):
        if any(type(part) is UniqueId for part in made) and all(map(_is_from_outside, other)):
            return False
    # What both start or end with must agree.
    while len(a) > 1 and len(b) > 1 and repr(a[0]) == repr(b[0]):
        a, b = a[1:], b[1:]
    if all(type(part) is str for part in (*a, *b)):
        return False
    if type(a[0]) is type(b[0]) is str and not (a[0].startswith(b[0]) or b[0].startswith(a[0])):
        return False
    return not (type(a[-1]) is type(b[-1]) is str) or a[-1].endswith(b[-1]) or b[-1].endswith(a[-1])


def _parts(value: Value) -> list[Value]:
    return value.parts if type(value) is Joined else [as_text(value) or value]


def _is_from_outside(part: Value) -> bool:
    return type(part) is str or (isinstance(part, Unknown) and part.is_from_props)


def is_certain(value: Value) -> bool:
    """The source fixes it, though perhaps only by way of `useId`."""
    return type(value) is not Choice and all(type(part) in (str, UniqueId) for part in _parts(value))


def split_ids(value: Value) -> list[Value]:
    """The ids in a space-separated list."""
    ids: list[list[Value]] = [[]]
    for part in _parts(value):
        if type(part) is str:
            first, *others = part.replace("\n", " ").split(" ")
            ids[-1].append(first)
            ids += [[other] for other in others]
        else:
            ids[-1].append(part)
    return [joined for parts in ids if (joined := join(parts))]


class _Carriers:
    """The elements on which one attribute is written, by its value where that is certain."""

    def __init__(self, nodes: Iterable[Element | Content], attribute: str) -> None:
        self._attribute = attribute
        self._all = [node for node in nodes if isinstance(node, Element) and attribute in node.attribute_names]
        self._by_value: dict[str, list[Element]] = {}
        self._uncertain: list[Element] = []
        for element in self._all:
            if is_certain(value := element.get(attribute)):
                self._by_value.setdefault(repr(_parts(value)), []).append(element)
            else:
                self._uncertain.append(element)

    def matching(self, value: Value) -> list[Element]:
        candidates = self._by_value.get(repr(_parts(value)), []) + self._uncertain if is_certain(value) else self._all
        return [element for element in candidates if may_be_equal(element.get(self._attribute), value)]


def elements_with(
    element: Element, attribute: str, value: Value, counts: Callable[[Element], bool] | None = None
) -> list[Element]:
    """The elements of the same tree on which an attribute is written that may have this value."""
    # Most are found nearby. Only the whole tree proves that there is none.
    for nodes_of in (reach.nearby, reach.whole_of):
        if found := list(filter(counts, _carriers(element.tree, nodes_of, attribute).matching(value))):
            return found
    return []


def may_have_target(element: Element, identifier: Value) -> bool:
    """Something in the same tree has this id, or may. The rest of the tree is rendered only if nothing nearby does."""
    tree = element.tree
    return (
        bool(_carriers(tree, reach.nearby, "id").matching(identifier))
        or may_be_unseen(element, "id")
        or bool(_carriers(tree, reach.whole_of, "id").matching(identifier))
    )


def _carriers(tree: Tree, nodes_of: _Nodes, attribute: str) -> _Carriers:
    carriers: _Carriers | None = tree.notes.get((nodes_of, attribute))
    if carriers is None:
        carriers = tree.notes[nodes_of, attribute] = _Carriers(nodes_of(tree), attribute)
    return carriers


def _not_shown(tree: Tree) -> Iterator[Element | Content]:
    """Unknown content, third-party components, and elements with an unknown spread. Those nearby also come first."""
    for nodes_of in (reach.nearby, reach.whole_of):
        if (nodes_of, _not_shown) not in tree.notes:
            tree.notes[nodes_of, _not_shown] = list(filter(_is_not_shown, nodes_of(tree)))
        yield from tree.notes[nodes_of, _not_shown]


def _is_not_shown(node: Element | Content) -> bool:
    return _may_be_markup(node) if isinstance(node, Content) else node.is_open or not node.tag


def _may_be_markup(content: Content) -> bool:
    holder = holder_of(content)
    if holder is not None and holder.tag in _TEXT_HOLDERS:
        return holder.tag == "label" and _is_children(content.value)
    return type(content.value) is not str


def may_be_unseen(element: Element, attribute: str, tags: Iterable[str] | None = None) -> bool:
    """Something in the same tree that the source does not show may carry the attribute."""
    for node in _not_shown(element.tree):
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
    return element.tree.is_cut_short


def may_share_its_provider(element: Element) -> bool:
    """Something unseen may hold the library's own label or title for it, which finds it through a context."""
    private = [item for item in element.place.context.items() if item[0].is_private]
    for node in _not_shown(element.tree):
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
    is_generated = any(type(part) is UniqueId for part in _parts(element.get("id")))
    return not is_generated or content.place.context is element.place.context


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
