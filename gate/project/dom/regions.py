"""Where the other end of a reference is looked for. Most are close by, and a page is slow to render whole."""

from collections.abc import Iterable, Iterator
from itertools import tee

from gate.project.dom import reach
from gate.project.dom.element import Element
from gate.project.dom.identifiers import is_certain, maker_of, may_be_equal, spelling
from gate.project.evaluate.values import Value
from gate.project.render.nodes import Content, Instance, Tree, once_per_tree


class Region:
    """Part of a tree, rendered only as far as it is searched."""

    def __init__(self, nodes: Iterable[Element | Content]) -> None:
        self._nodes = iter(nodes)
        self._indexes: dict[str, _Carriers] = {}
        self._open: list[Element | Content] | None = None

    def __iter__(self) -> Iterator[Element | Content]:
        self._nodes, nodes = tee(self._nodes)
        return nodes

    def carrying(self, attribute: str, value: Value) -> Iterator[Element]:
        """The elements on which an attribute is written that may have this value."""
        index = self._indexes.get(attribute)
        candidates = self._carriers(attribute) if index is None else index.candidates(value)
        yield from (element for element in candidates if may_be_equal(element.get(attribute), value))
        self.index(attribute)

    def index(self, attribute: str) -> None:
        """Renders all of it, and makes each further search quick."""
        if attribute not in self._indexes:
            self._indexes[attribute] = _Carriers(list(self._carriers(attribute)), attribute)

    @property
    def open_nodes(self) -> list[Element | Content]:
        """Unknown content, third-party components, and elements with an unknown spread."""
        if self._open is None:
            self._open = list(filter(_is_open, self))
        return self._open

    def _carriers(self, attribute: str) -> Iterator[Element]:
        return (node for node in self if isinstance(node, Element) and attribute in node.attribute_names)


class _Carriers:
    """The elements on which one attribute is written, by its value where that is certain."""

    def __init__(self, elements: list[Element], attribute: str) -> None:
        self._all = elements
        self._by_value: dict[str, list[Element]] = {}
        self._uncertain: list[Element] = []
        for element in elements:
            if is_certain(value := element.get(attribute)):
                self._by_value.setdefault(spelling(value), []).append(element)
            else:
                self._uncertain.append(element)

    def candidates(self, value: Value) -> list[Element]:
        return self._by_value.get(spelling(value), []) + self._uncertain if is_certain(value) else self._all


def _is_open(node: Element | Content) -> bool:
    return type(node.value) is not str if isinstance(node, Content) else node.is_open or not node.tag


def regions_around(element: Element, identifier: Value = None) -> list[Region]:
    """What is nearby, then each component that it is in, outwards. The last holds all that can know of the id.

    An id from `useId` goes only down from the component that made it.
    """
    tree, maker = element.tree, maker_of(identifier)
    if isinstance(maker, Instance):
        return [_nearby(tree), _inside(maker)]
    return [_nearby(tree), *map(_inside, reversed(element.calls)), _whole(tree)]


def regions_that_know(element: Element, identifier: Value) -> list[Region]:
    """Without what is nearby, if only the component that made the id can hand it on."""
    regions = regions_around(element, identifier)
    return regions[-1:] if isinstance(maker_of(identifier), Instance) else regions


@once_per_tree
def _nearby(tree: Tree) -> Region:
    return Region(reach.nearby(tree))


@once_per_tree
def _whole(tree: Tree) -> Region:
    return Region(reach.whole_of(tree))


def _inside(call: Instance) -> Region:
    region: Region | None = call.tree.notes.get((Region, call))
    if region is None:
        region = call.tree.notes[Region, call] = Region(reach.everything_in([call]))
    return region
