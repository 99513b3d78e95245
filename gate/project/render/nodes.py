"""The host elements that a browser would get. Each part of the tree is rendered when it is first looked at."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, Self, TypeVar, cast

from msgspec import Struct

from gate.core.lazy import lazy
from gate.project.evaluate.assumptions import Assumptions, are_exclusive, narrow
from gate.project.evaluate.questions import Test
from gate.project.evaluate.stub_calls import FROM_LIBRARY, FromLibrary, Within
from gate.project.evaluate.stub_calls import Site as Site
from gate.project.evaluate.values import ABSENT, NULL, Choice, Closure, Created, Owner, Record, Value, as_text, each
from gate.project.project import Project

T = TypeVar("T")
# A prop that tells where an element came from. It travels through wrappers like any other.
STYLED = "$styled"
UNKNOWN_TAG, PORTAL_TAG = "", "#portal"


class Place(Struct):
    """Where something is rendered, and what must be true at run time for it to be."""

    parent: Host | None
    assumed: Assumptions
    context: dict[Any, Value]


class Content(Struct):
    """Text, or an unknown value that could be anything."""

    value: Value
    place: Place


class Tree(ABC):
    """What a node needs of the tree that it is in."""

    def __init__(self, project: Project, path: str, host: type[Host]) -> None:
        self.project, self.path, self.host = project, path, host
        self.roots: list[Node] = []
        # The component at the top, if the top is one.
        self.component: int | None = None
        self.notes: dict[object, Any] = {}
        # The tests by which the top itself picks what to put around some markup, with the element that picks.
        self.own_choices: dict[Test, Created] = {}

    def are_alternatives(self, first: Place, second: Place, written: Created | None = None) -> bool:
        """Whether a wrapper picks between two places of an element. Each branch of the top's own counts by itself.

        That is not so for the element that picks, if it is the one `written`.
        """
        if not are_exclusive(first.assumed, second.assumed):
            return False
        own = (test for test, picking in self.own_choices.items() if picking is not written)
        around = {test: first.assumed[test] for test in own if test in first.assumed}
        return not (around and are_exclusive(around, second.assumed))

    @property
    @abstractmethod
    def is_cut_short(self) -> bool:
        """A budget ran out, so some of it is missing."""

    @abstractmethod
    def render(self, value: Value, place: Place, out: list[Node]) -> None: ...

    @abstractmethod
    def mount(self, tag: Value, created: Created, props: Record, place: Place, out: list[Node]) -> None: ...

    @abstractmethod
    def content_of(self, element: Host) -> list[Node]: ...

    @abstractmethod
    def expand(self, instance: Instance) -> list[Node]: ...


def once_per_tree(compute: Callable[[Tree], T]) -> Callable[[Tree], T]:
    def computed(tree: Tree) -> T:
        if compute not in tree.notes:
            tree.notes[compute] = compute(tree)
        value: T = tree.notes[compute]
        return value

    return computed


class Pending:
    """A component's element whose tag is not looked up yet, since that reads another definition."""

    __slots__ = ("_nodes", "created", "place", "tree")

    def __init__(self, tree: Tree, created: Created, place: Place) -> None:
        self.tree, self.created, self.place = tree, created, place
        self._nodes: list[Node] | None = None

    @property
    def nodes(self) -> list[Node]:
        if self._nodes is None:
            self._nodes = []
            self.tree.mount(self.created.type, self.created, self.created.props, self.place, self._nodes)
        return self._nodes

    def discard(self) -> Sequence[Node]:
        return self._nodes or ()


class Instance(Owner):
    """A first-party component in its place."""

    __slots__ = ("_nodes", "place", "tree")

    def __init__(self, tree: Tree, created: Created, closure: Closure, props: Record, place: Place) -> None:
        super().__init__(created, closure, props)
        self.tree, self.place = tree, place
        self._nodes: list[Node] | None = None

    @property
    def nodes(self) -> list[Node]:
        if self._nodes is None:
            self._nodes = self.tree.expand(self)
        return self._nodes

    def discard(self) -> Sequence[Node]:
        nodes, self._nodes = self._nodes, None
        return nodes or ()


class Host:
    """A host element. `tag` is empty for a third-party component, of which only the props and children are known.

    `start` and `end` are those of the opening tag that leads to it in the audited file.
    """

    __slots__ = (
        *("_nodes", "attribute_names", "created", "is_open", "notes", "parent", "place", "props", "tag", "tree"),
        *("within", "__dict__"),
    )

    def __init__(self, tree: Tree, created: Created, tag: str, props: Record, place: Place) -> None:
        # What a stub renders counts as written at its call.
        self.within: Within | None = within(created)
        if self.within is not None:
            created = self.within.call.created
        self.tree, self.created, self.tag, self.props, self.place = tree, created, tag, props, place
        self.parent: Self | None = place.parent  # type: ignore[assignment]
        # For a rule to keep what it has worked out about the element.
        self.notes: dict[object, Any] = {}
        # The attributes that are written out, and whether an unknown spread may give it any other.
        self.attribute_names: Collection[str]
        self.attribute_names, self.is_open = props.shape
        self._nodes: list[Node] | None = None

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
    def library(self) -> FromLibrary | None:
        """The library component that renders it, or that gives it its props."""
        found = self.get(FROM_LIBRARY) if FROM_LIBRARY in self.attribute_names else None
        return found if isinstance(found, FromLibrary) else None

    def is_from_library(self, name: str) -> bool:
        """A library gives it this attribute unasked."""
        return self.library is not None and self.library.supplies(name)

    @property
    def unresolved(self) -> list[Node]:
        if self._nodes is None:
            self._nodes = self.tree.content_of(self)
        return self._nodes

    def discard(self) -> Sequence[Node]:
        """Let go of all that it holds, and return the nodes that were rendered in it."""
        nodes, self._nodes = self._nodes, None
        self.notes.clear()
        self.__dict__.clear()
        return nodes or ()

    @lazy
    def nodes(self) -> list[Node]:
        """What is written in it, with first-party components not yet expanded."""
        nodes = self.unresolved
        return list(flattened(nodes, through=(Pending,))) if Pending in map(type, nodes) else nodes

    @property
    def is_childless(self) -> bool:
        names = self.attribute_names
        return not (self.is_open or "children" in names or "dangerouslySetInnerHTML" in names)

    @property
    def children(self) -> list[Self | Content]:
        return list(self.each_child())

    def each_child(self) -> Iterator[Self | Content]:
        """Its children, of which each is rendered only when it is asked for."""
        return cast("Iterator[Self | Content]", flattened(self.unresolved))

    def descendants(self) -> Iterator[Self | Content]:
        """Everything inside it, without what portals take elsewhere."""
        stack = self.children[::-1]
        while stack:
            node = stack.pop()
            if not isinstance(node, Content):
                if node.tag == PORTAL_TAG:
                    continue
                stack += node.children[::-1]
            yield node

    def ancestors(self) -> Iterator[Self]:
        """From its parent outwards, ending at a portal."""
        ancestor = self.parent
        while ancestor is not None:
            yield ancestor
            ancestor = None if ancestor.tag == PORTAL_TAG else ancestor.parent

    @lazy
    def lineage(self) -> list[Self]:
        """It, and then its ancestors."""
        return [self, *self.ancestors()]

    @lazy
    def calls(self) -> list[Instance]:
        """The components that it comes through, outermost first."""
        calls = []
        owner = self.created.frame.owner
        while owner is not None:
            calls.append(owner)
            owner = owner.created.frame.owner
        return cast("list[Instance]", calls[::-1])

    @property
    def trail(self) -> list[Created]:
        """From the outermost call site to the element itself."""
        return [*(call.created for call in self.calls), self.created]

    @lazy
    def sites(self) -> tuple[Site, ...]:
        return tuple((created.frame.path, created.index) for created in self.trail)

    @property
    def route(self) -> tuple[Site, ...]:
        """Its sites, and then those inside stubs, which tell apart the elements of one library component."""
        return self.sites if self.within is None else self.sites + self.within.sites

    @property
    def start(self) -> int:
        return self.trail[0].jsx.start

    @property
    def end(self) -> int:
        return self.trail[0].jsx.end


Node = Host | Content | Instance | Pending


def within(created: Created) -> Within | None:
    """Where an element that a stub creates is, within the first-party call."""
    outer = created.frame.within
    return None if outer is None else Within(outer.call, (*outer.sites, (created.frame.path, created.index)))


def _none_if_nullish(value: Value) -> Value:
    return None if value is ABSENT or value is NULL else value


def flattened(nodes: list[Node], through: tuple[type[Instance | Pending], ...] = (Instance, Pending)) -> Iterator[Node]:
    for node in nodes:
        if isinstance(node, through):
            yield from flattened(node.nodes, through)
        else:
            yield node
