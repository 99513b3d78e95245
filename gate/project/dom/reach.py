"""Ways through a tree that render only as much of it as they need."""

from collections.abc import Callable, Iterator
from itertools import repeat

from gate.project.dom.aria_tables import CHILDREN_PRESENTATIONAL, LINKS
from gate.project.dom.element import Element
from gate.project.dom.influence import influence_in, influence_on
from gate.project.evaluate.values import Closure, Created, Items, Record, options
from gate.project.render.flow import Read, flow_of
from gate.project.render.nodes import (
    PORTAL_TAG,
    Content,
    Host,
    Instance,
    Node,
    Pending,
    Place,
    Site,
    Tree,
    once_per_tree,
)
from gate.syntax.lower.facts import Jsx, Text


def _walk(
    nodes: list[Node], enters: Callable[[Host | Instance | Pending], bool], *, portals: bool = True
) -> Iterator[Element | Content]:
    stack = nodes[::-1]
    while stack:
        node = stack.pop()
        if isinstance(node, Content):
            yield node
        elif isinstance(node, Host):
            yield node  # type: ignore[misc]
            if not node.is_childless and (portals if node.tag == PORTAL_TAG else enters(node)):
                stack += node.unresolved[::-1]
        elif enters(node):
            stack += node.nodes[::-1]


class _Copies:
    """A wrapper renders its children once in each of its branches, and nested wrappers multiply that.

    One branch that is right is enough, so the others matter only once the first copy has a defect.
    """

    def __init__(self) -> None:
        self._first: dict[object, Place] = {}
        self.has_later = False

    def is_first(self, node: Host | Instance | Pending) -> bool:
        place = node.place
        if not place.assumed:
            return True
        key = (node.created, node.within.sites) if isinstance(node, Host) and node.within else node.created
        first = self._first.setdefault(key, place)
        if first is place or not node.tree.are_alternatives(first, place):
            return True
        self.has_later = True
        return False


@once_per_tree
def _copies(tree: Tree) -> _Copies:
    return _Copies()


def copies_of(element: Element) -> Iterator[Element]:
    """The same element wherever the tree has it, if `nearby` has passed over any branch."""
    return rendered_at(element.tree.roots, element.route) if _copies(element.tree).has_later else iter(())


def everything_in(nodes: list[Node]) -> Iterator[Element | Content]:
    """All of it, with what portals take elsewhere. It is rendered only as far as it is iterated."""
    return _walk(nodes, _Copies().is_first)


def whole_of(tree: Tree) -> Iterator[Element | Content]:
    """All of it, in the same branches as `nearby`."""
    nearby(tree)
    return _walk(tree.roots, _copies(tree).is_first)


def inside(element: Element) -> Iterator[Element | Content]:
    return everything_in(element.unresolved)


def shown_inside(element: Element) -> Iterator[Element | Content]:
    """Without what portals take elsewhere."""
    return _walk(element.unresolved, _Copies().is_first, portals=False)


def holds_children_of(element: Element, call: Created) -> bool:
    """Whether some element that is written between a call's tags is rendered inside this one."""
    jsx, is_first = call.jsx, _Copies().is_first

    def enters(node: Host | Instance | Pending) -> bool:
        # What the same function writes anywhere else, as in another prop, has no way to them.
        is_apart = node.created.frame is call.frame and node.created.index != call.index
        return is_first(node) and (not is_apart or jsx.end <= node.created.jsx.start < jsx.close)

    nodes = _walk(element.unresolved, enters) if jsx.end < jsx.close else ()
    return any(isinstance(node, Element) and jsx.end <= node.start < jsx.close for node in nodes)


@once_per_tree
def nearby(tree: Tree) -> list[Element | Content]:
    """The nodes whose findings the component at the top can affect. The rest are judged where they are written."""
    found: list[Element | Content] = []
    is_first = _copies(tree).is_first
    # Each with whether the top has put it inside a control, or hidden it, which can break anything.
    stack = [(node, False) for node in reversed(tree.roots)]
    while stack:
        node, is_enclosed = stack.pop()
        if isinstance(node, Content):
            found.append(node)
            continue
        if node.place.assumed and not is_first(node):
            continue
        if isinstance(node, Instance):
            inner = node.nodes if is_enclosed or influence_in(node).changes_anything else []
        elif isinstance(node, Pending):
            is_enclosed = is_enclosed or _has_fixed_id(node.created)
            inner = node.nodes if is_enclosed or _is_changed(node.created) else []
        else:
            is_changed = node.tag == PORTAL_TAG or _is_changed(node.created)
            if not (is_changed or is_enclosed or _is_in_direct_call(node)):
                continue
            element: Element = node  # type: ignore[assignment]
            found.append(element)
            inner = [] if node.is_childless else node.unresolved
            is_enclosed = is_enclosed or (bool(inner) and is_changed and _encloses(element))
        if inner:
            stack += zip(reversed(inner), repeat(is_enclosed))
    return found


def _is_changed(created: Created) -> bool:
    influence = influence_on(created)
    return influence is None or influence.changes(created)


def _has_fixed_id(created: Created) -> bool:
    """The top repeats it, if it calls the component in a list."""
    written = created.jsx.attribute("id")
    return written is not None and type(written.value) is Text and created.frame.owner is not None


def _is_in_direct_call(element: Host) -> bool:
    """What the top puts around a call is the label, the container or the background of the call's own markup."""
    influence = influence_on(element.created)
    return influence is not None and influence.is_direct and (element.parent is None or element.parent.tag != "svg")


def _encloses(element: Element) -> bool:
    return "aria-hidden" in element.attribute_names or element.role in CHILDREN_PRESENTATIONAL or element.role in LINKS


@once_per_tree
def elements_of(tree: Tree) -> dict[Element, None]:
    """The host elements among the nearby nodes, as an ordered set."""
    hosts = (node for node in nearby(tree) if isinstance(node, Element) and node.tag and node.tag != PORTAL_TAG)
    return dict.fromkeys(hosts)


@once_per_tree
def _sites_of(tree: Tree) -> set[tuple[Site, ...]]:
    return {element.route for element in elements_of(tree)}


def is_nearby(element: Element) -> bool:
    """Whether it, or its copy in another branch, is judged in its tree."""
    return element in elements_of(element.tree) or element.route in _sites_of(element.tree)


def rendered_at(nodes: list[Node], sites: tuple[Site, ...]) -> Iterator[Element]:
    """The elements that come through exactly these sites, or by exactly this route."""

    def enters(node: Host | Instance | Pending) -> bool:
        created, outer = node.created, list[Site]()
        owner = created.frame.owner
        while owner is not None:
            outer.insert(0, (owner.created.frame.path, owner.created.index))
            owner = owner.created.frame.owner
        if len(outer) >= len(sites) or tuple(outer) != sites[: len(outer)]:
            return _may_hold_given_markup(created)
        path, index = sites[len(outer)]
        return path != created.frame.path or _may_hold(created.frame.facts.elements, created.index, index)

    found = (node for node in _walk(nodes, enters) if isinstance(node, Element) and node.tag != PORTAL_TAG)
    return (element for element in found if sites in (element.sites, element.route))


def _may_hold_given_markup(created: Created) -> bool:
    """Whether an element of a wrapper may lead to something that the wrapper's caller wrote."""
    owner = created.frame.owner
    if owner is None or created.frame.facts is not owner.closure.frame.facts:
        return True
    flow = flow_of(created.frame.facts, owner.closure.index).elements.get(created.index)
    return flow is None or any(
        not isinstance(source, Read)
        or any(type(value) in (Created, Items, Record, Closure) for value in options(owner.props.find(source.prop)))
        for source in flow.within
    )


def _may_hold(elements: list[Jsx], holder: int, index: int) -> bool:
    around = _with_parents(elements, index)
    # Markup that is written apart may get there through a variable.
    return holder in around or around[-1] != _with_parents(elements, holder)[-1]


def _with_parents(elements: list[Jsx], index: int) -> list[int]:
    chain = [index]
    while (parent := elements[chain[-1]].parent) >= 0:
        chain.append(parent)
    return chain
