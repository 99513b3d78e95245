"""The host elements that a browser would get. Each part of the tree is rendered when it is first looked at."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from gate.core.lazy import lazy
from gate.project.dom import aria, names, visibility
from gate.project.evaluate.assumptions import Assumptions, narrow
from gate.project.evaluate.libraries.part import Part
from gate.project.evaluate.values import ABSENT, NULL, Choice, Closure, Created, Record, Value, as_text, each

if TYPE_CHECKING:
    from gate.project.render.renderer import Renderer
    from gate.project.source_file import SourceFile

# A JSX element in the source: its file, and its index in that file's facts.
Site = tuple[str, int]
# Props that tell where an element came from. They travel through wrappers like any other.
PART, STYLED = "$part", "$styled"
UNKNOWN_TAG, PORTAL_TAG = "", "#portal"


class Place(Struct):
    """Where something is rendered, and what must be true at run time for it to be."""

    parent: Element | None
    assumed: Assumptions
    context: dict[Any, Value]


class Content(Struct):
    """Text, or an unknown value that could be anything."""

    value: Value
    place: Place


class Instance:
    """One use of a first-party component."""

    __slots__ = ("_nodes", "closure", "created", "depth", "outermost", "place", "props", "tree")

    def __init__(self, tree: Renderer, created: Created, closure: Closure, props: Record, place: Place) -> None:
        self.tree, self.created, self.closure, self.props, self.place = tree, created, closure, props, place
        self._nodes: list[Node] | None = None
        owner = created.frame.owner
        self.depth: int = owner.depth + 1 if owner else 1
        self.outermost: Instance = owner.outermost if owner else self

    @property
    def nodes(self) -> list[Node]:
        if self._nodes is None:
            self._nodes = self.tree.expand(self)
        return self._nodes


class Element:
    """A host element. `tag` is empty for a third-party component, of which only the props and children are known.

    `start` and `end` are those of the opening tag that leads to it in the audited file.
    """

    def __init__(self, tree: Renderer, created: Created, tag: str, props: Record, place: Place) -> None:
        self.tree, self.created, self.tag, self.props, self.place = tree, created, tag, props, place
        self.parent = place.parent
        # For a rule to keep what it has worked out about the element.
        self.notes: dict[object, Any] = {}
        # The attributes that are written out, and whether an unknown spread may give it any other.
        self.attribute_names: Collection[str]
        self.attribute_names, self.is_open = props.shape
        self._nodes: list[Node] | None = None

    @classmethod
    def find(cls, file: SourceFile) -> Iterable[Element]:
        raise TypeError("elements are found by the engine, which also decides where each is reported")

    def get(self, name: str) -> Value:
        """An attribute: None if it is absent, `Unknown` if the source does not tell, or a `Choice` of values."""
        if name not in self.attribute_names and not self.is_open:
            return None
        value = self.props.find(name)
        if type(value) is Choice:
            return each(narrow(value, self.place.assumed), _none_if_nullish)
        return None if value is ABSENT or value is NULL else value

    def text(self, name: str) -> str | None:
        """An attribute's value, if it is known."""
        return as_text(self.get(name)) if name in self.attribute_names else None

    def has(self, name: str) -> bool:
        """The attribute is written out, and is at least sometimes set."""
        return name in self.attribute_names and self.get(name) is not None

    def lacks(self, name: str) -> bool:
        """The attribute is provably absent."""
        return self.get(name) is None

    @lazy
    def part(self) -> Part | None:
        """The library component that renders it, or that gives it its props."""
        part = self.get(PART) if PART in self.attribute_names else None
        return part if type(part) is Part else None

    @lazy
    def role(self) -> str | None:
        """Its ARIA role: "" for none, and None if it is not known."""
        return aria.role_of(self)

    @lazy
    def name(self) -> names.Name:
        """Its accessible name."""
        return names.accessible_name(self)

    @lazy
    def is_displayed(self) -> bool:
        """False if it, or something around it, is provably never shown."""
        return not visibility.is_never_shown(self) and (self.parent is None or self.parent.is_displayed)

    @property
    def is_hidden(self) -> bool:
        """It is not in the accessibility tree."""
        return visibility.is_hidden(self)

    @property
    def nodes(self) -> list[Node]:
        if self._nodes is None:
            self._nodes = self.tree.content_of(self)
        return self._nodes

    @property
    def is_childless(self) -> bool:
        names = self.attribute_names
        return not (self.is_open or "children" in names or PART in names or "dangerouslySetInnerHTML" in names)

    @property
    def children(self) -> list[Element | Content]:
        return list(flattened(self.nodes))

    def descendants(self) -> Iterator[Element | Content]:
        """Everything inside it, without what portals take elsewhere."""
        stack = self.children[::-1]
        while stack:
            node = stack.pop()
            if isinstance(node, Element):
                if node.tag == PORTAL_TAG:
                    continue
                stack += node.children[::-1]
            yield node

    @lazy
    def surroundings(self) -> list[Element | Content]:
        """The nodes among which its label, or what it refers to, is looked for."""
        return self.tree.around(self)

    def ancestors(self) -> Iterator[Element]:
        """From its parent outwards, ending at a portal."""
        ancestor = self.parent
        while ancestor is not None:
            yield ancestor
            ancestor = None if ancestor.tag == PORTAL_TAG else ancestor.parent

    @lazy
    def calls(self) -> list[Instance]:
        """The components that it comes through, outermost first."""
        calls: list[Instance] = []
        owner = self.created.frame.owner
        while owner is not None:
            calls.append(owner)
            owner = owner.created.frame.owner
        return calls[::-1]

    @property
    def trail(self) -> list[Created]:
        """From the outermost call site to the element itself."""
        return [*(call.created for call in self.calls), self.created]

    @property
    def sites(self) -> tuple[Site, ...]:
        return tuple((created.frame.path, created.index) for created in self.trail)

    @property
    def start(self) -> int:
        return self.trail[0].jsx.start

    @property
    def end(self) -> int:
        return self.trail[0].jsx.end


Node = Element | Content | Instance


def _none_if_nullish(value: Value) -> Value:
    return None if value is ABSENT or value is NULL else value


def flattened(nodes: list[Node]) -> Iterator[Element | Content]:
    for node in nodes:
        if isinstance(node, Instance):
            yield from flattened(node.nodes)
        else:
            yield node
