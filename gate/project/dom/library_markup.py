"""A library's own markup, as it is whatever its caller gives it."""

from collections.abc import Iterator

from gate.project.dom.element import Element
from gate.project.dom.reach import everything_in
from gate.project.evaluate.values import Record, Unknown
from gate.project.render.nodes import Node
from gate.project.render.renderer import Renderer


def with_any_props(tree: Renderer, element: Element) -> Iterator[Element]:
    """The same element of the same stub, with unknown props and in unknown surroundings."""
    if element.within is None:
        return
    call, nodes = element.within.call, list[Node]()
    props = Record([Unknown("props", ())])
    tree.mount(call.tag, call.created, props, tree.somewhere(call.created.frame), nodes)
    yield from (node for node in everything_in(nodes) if isinstance(node, Element) and node.route == element.route)
