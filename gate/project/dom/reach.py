"""Ways through a tree that render only as much of it as they need."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import cast

from gate.project.dom.element import Element
from gate.project.evaluate.values import Closure, Created, Items, Owner, Unknown, options
from gate.project.render.nodes import PORTAL_TAG, Content, Host, Instance, Node, Site, Tree
from gate.syntax.lower.facts import SMALL_COMPONENT, Jsx

_TELLING = re.compile(r"^(?:id|alt|title|text|children|onClick|as|role|href|type|name)$|aria|[lL]abel|[iI]con|lassName")
_NEAREST_ANCESTORS = 3
_MAX_VISITS, _SHORT_ELEMENT = 4, 600
# How many components deep inside one call are entered before only the shallow ones are.
_MAX_DEEP_COMPONENTS, _SHALLOW = 12, 2


def _walk(
    nodes: list[Node], enters: Callable[[Element | Instance], bool], shallow: int = _SHALLOW
) -> Iterator[Element | Content]:
    stack = nodes[::-1]
    visits: dict[object, int] = {}
    while stack:
        node = stack.pop()
        if isinstance(node, Host):
            assert isinstance(node, Element)
            yield node
            if node.tag == PORTAL_TAG:
                stack += node.nodes[::-1]
                continue
            if node.is_childless:
                continue
        elif isinstance(node, Content):
            yield node
            continue
        if enters(node):
            if isinstance(node, Instance) and node.depth > shallow:
                deep = visits[node.outermost] = visits.get(node.outermost, 0) + 1
                if deep > _MAX_DEEP_COMPONENTS:
                    continue
            # A wrapper renders its children once in each of its branches, and nested wrappers multiply that.
            created = node.created
            key = created.frame.serial, created.index
            count = visits[key] = visits.get(key, 0) + 1
            if count == 1 or (count <= _MAX_VISITS and created.jsx.close - created.jsx.start < _SHORT_ELEMENT):
                stack += node.nodes[::-1]


def nearby(tree: Tree) -> list[Element | Content]:
    if nearby not in tree.notes:
        tree.notes[nearby] = list(within_reach(tree.roots))
    return cast("list[Element | Content]", tree.notes[nearby])


def elements_of(tree: Tree) -> list[Element]:
    """The host elements among the nearby nodes."""
    return [node for node in nearby(tree) if type(node) is Element and node.tag and node.tag != PORTAL_TAG]


def inside(element: Element) -> Iterator[Element | Content]:
    return within_reach(element.nodes)


def surroundings(element: Element) -> list[Element | Content]:
    if surroundings not in element.notes:
        element.notes[surroundings] = list(around(element))
    return cast("list[Element | Content]", element.notes[surroundings])


def within_reach(nodes: list[Node]) -> Iterator[Element | Content]:
    """The nodes that the component at the top can affect. The rest are judged where they are written."""
    return _walk(nodes, _is_within_reach)


def _is_within_reach(node: Element | Instance) -> bool:
    owner, jsx = node.created.frame.owner, node.created.jsx
    if isinstance(node, Instance):
        function = node.closure.function
        if owner is None and function.size <= SMALL_COMPONENT:
            return True
        if owner is None:
            return function.is_wrapper or _is_given_markup(node)
        return jsx.uses_props and ((function.is_wrapper and _is_given_words(node)) or _is_given_markup(node))
    if owner is None or jsx.holds_props or (jsx.uses_props and jsx.tag is not None):
        return True
    return jsx.holds_controls and owner.depth == 1 and owner.closure.function.size <= SMALL_COMPONENT


def _is_given_markup(instance: Instance) -> bool:
    """Given only data, a component that is no wrapper renders much as it does alone."""
    for name in instance.props.shape[0]:
        for value in options(instance.props.find(name)):
            if type(value) is Items or (type(value) is Closure and value.function.size):
                return True
            if type(value) is Created and (value.frame.owner is None or value.jsx.uses_props):
                return True
    return False


def _is_given_words(instance: Instance) -> bool:
    """Props that are spread, or one that names or styles something. Unknown data changes nothing."""
    jsx = instance.created.jsx
    if any(type(layer) is not dict for layer in jsx.attributes):
        return True
    names = (name for layer in jsx.attributes if type(layer) is dict for name in layer)
    return any(_TELLING.search(name) and type(instance.props.find(name)) is not Unknown for name in names)


def around(element: Element) -> Iterator[Element | Content]:
    """Where its label or the target of its reference may be: each component that it is in, and their children."""
    owners: list[Owner | None] = [None, *element.calls]

    def enters(node: Element | Instance) -> bool:
        owner = node.created.frame.owner
        if isinstance(node, Element):
            return owner in owners or node.created.jsx.holds_controls or _is_within_reach(node)
        is_small = node.closure.function.size <= SMALL_COMPONENT
        return owner in owners or _is_within_reach(node) or (is_small and _is_written_in(owner, owners))

    # The walk from the top may pass over the very branch that the element is in.
    nearest = list(islice(element.ancestors(), _NEAREST_ANCESTORS))[-1:]
    for nodes in (*(ancestor.nodes for ancestor in nearest), element.tree.roots):
        yield from _walk(nodes, enters, shallow=len(owners) + _SHALLOW)


def _is_written_in(instance: Owner | None, owners: list[Owner | None]) -> bool:
    return instance is not None and instance.created.frame.owner in owners


def near(nodes: list[Node], written: list[Jsx], focus: list[int]) -> Iterator[Element]:
    """The host elements that come from some of the top component's own elements, or from those in or around them."""
    spans = [(written[index].start, written[index].close) for index in focus]

    def is_related(jsx: Jsx) -> bool:
        return any(start <= jsx.start < close or jsx.start <= start < jsx.close for start, close in spans)

    def enters(node: Element | Instance) -> bool:
        created = node.created
        if created.frame.owner is not None or created.frame.facts.elements is not written:
            return _is_within_reach(node)
        if is_related(created.jsx):
            return _is_within_reach(node)
        return any(_may_hold(written, created.index, index) for index in focus)

    found = (node for node in _walk(nodes, enters) if isinstance(node, Element))
    return (element for element in found if element.tag not in ("", PORTAL_TAG) and is_related(element.trail[0].jsx))


def rendered_at(nodes: list[Node], sites: tuple[Site, ...]) -> Iterator[Element]:
    """The elements that come through exactly these sites."""

    def enters(node: Element | Instance) -> bool:
        created, outer = node.created, list[Site]()
        owner = created.frame.owner
        while owner is not None:
            outer.insert(0, (owner.created.frame.path, owner.created.index))
            owner = owner.created.frame.owner
        if len(outer) >= len(sites) or tuple(outer) != sites[: len(outer)]:
            # Inside some wrapper, which may hold it as a child.
            return created.jsx.uses_props
        path, index = sites[len(outer)]
        return path != created.frame.path or _may_hold(created.frame.facts.elements, created.index, index)

    found = (node for node in _walk(nodes, enters) if isinstance(node, Element) and node.tag != PORTAL_TAG)
    return (element for element in found if element.created.index == sites[-1][1] and element.sites == sites)


def _may_hold(elements: list[Jsx], holder: int, index: int) -> bool:
    top = index
    while top != holder and elements[top].parent >= 0:
        top = elements[top].parent
    # Markup that is written apart may get there through a variable.
    return top == holder or not elements[top].start <= elements[holder].start < elements[top].close
