"""A library's own markup, as it is whatever its caller gives it."""

from collections.abc import Iterator

from gate.project.dom.element import Element
from gate.project.dom.reach import everything_in
from gate.project.evaluate.values import Record, Unknown
from gate.project.render.renderer import Renderer


def with_any_props(tree: Renderer, element: Element) -> Iterator[Element]:
    """The same element of the same stub, with unknown props and in unknown surroundings."""
    if element.within is None:
        return
    # In a tree of its own, where its ids find each other.
    call, alone = element.within.call, Renderer(tree.project, tree.path, tree.host)
    alone.evaluator = tree.evaluator
    props = Record([Unknown("props", ())])
    alone.mount(call.tag, call.created, props, alone.somewhere(call.created.frame), alone.roots)
    yield from (it for it in everything_in(alone.roots) if isinstance(it, Element) and it.route == element.route)
