"""Finds what each component needs in order to render: providers, a parent, and props."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from msgspec import Struct

from gate.learn.markup import REST, elements_in
from gate.learn.session import Crashed, Seen, Session
from gate.learn.uses import Child, Content, Props, Use, Written, mark

_CHILD: Props = {"children": Child(mark("children"))}
OPENING = ("open", "opened", "isOpen", "show", "visible")
_MOST_PARENTS, _MOST_USES = 5, 3


class Placed(Struct):
    """A component where it renders."""

    name: str
    # Outermost first.
    around: tuple[Use, ...] = ()
    # What it throws without.
    needs: Props = {}
    # The contexts that it asks for, and those that it gives its children when it has the `opening` props.
    reads: frozenset[int] = frozenset()
    provides: frozenset[int] = frozenset()
    opening: Props = {}
    # It holds its children, and is no mere slot that hands them its props.
    is_parent: bool = False

    def use(self, props: Props) -> Use:
        return inside(self.around, Use(self.name, {REST: Written(""), **self.needs, **props}, is_subject=True))

    @property
    def as_parent(self) -> tuple[Use, ...]:
        return (*self.around, Use(self.name, {**self.needs, **self.opening}))


def inside(around: Sequence[Use], use: Use) -> Use:
    for parent in reversed(around):
        use = parent.holding(use)
    return use


class Placer:
    def __init__(self, session: Session, uses: Mapping[str, list[Use]]) -> None:
        self._session, self._uses = session, uses
        self.placed: dict[str, Placed] = {}
        # Why each of the others does not render.
        self.failures: dict[str, str] = {}
        self.crashed: set[str] = set()

    def place(self, names: list[str]) -> Iterator[str]:
        """Yields each name before it is tried. A part is tried again once its parent has a place."""
        count = -1
        while count < len(self.placed):
            count = len(self.placed)
            for name in (name for name in names if name not in self.placed and name not in self.crashed):
                yield name
                try:
                    self._place(name)
                except Crashed as crash:
                    self.crashed.add(name)
                    self.failures[name] = str(crash)

    def _place(self, name: str) -> None:
        arounds: list[tuple[Use, ...]] = [()]
        parents: set[str] = set()
        for around in arounds:
            wanted: set[int] = set()
            for needs in self._needs(name):
                placed = Placed(name, around, needs)
                seen = self._session.render([placed.use(_CHILD), placed.use({})])
                if not all(it.error for it in seen):
                    self.placed[name] = self._with_contexts(placed, seen)
                    self.failures.pop(name, None)
                    return
                self.failures.setdefault(name, f"it throws: {seen[0].error}")
                wanted.update(seen[0].reads)
            for parent in self._providers(name, wanted):
                if parent.name not in parents and len(parents) < _MOST_PARENTS:
                    parents.add(parent.name)
                    arounds.append((*around, *(it for it in parent.as_parent if it not in around)))

    def _needs(self, name: str) -> Iterator[Props]:
        yield {}
        for use in self._uses.get(name, [])[:_MOST_USES]:
            # Text could name it, and a stub must not count on that.
            data = {prop: it for prop, it in use.props.items() if not isinstance(it, Content) and not _is_text(it)}
            yield from ({prop: it} for prop, it in data.items())
        yield {"value": Written("a")}

    def _providers(self, name: str, wanted: set[int]) -> list[Placed]:
        found = [placed for placed in self.placed.values() if placed.provides & wanted]
        found.sort(key=lambda it: (-_likeness(it.name, name), len(it.around), len(it.name)))
        # One for each set of contexts, so that a family of parents does not crowd out the provider of the theme.
        return list({it.provides & wanted: it for it in reversed(found)}.values())[::-1]

    def _with_contexts(self, placed: Placed, seen: list[Seen]) -> Placed:
        placed.reads = frozenset(number for it in seen for number in it.reads)
        # An item's `value` is what its parts make their ids from.
        value: Props = {} if "value" in placed.needs else {"value": Written("a")}
        opened: Props = dict.fromkeys(OPENING, Written(True))
        for opening in (value, {}, {**value, **opened}, opened):
            shown = self._session.one(placed.use({**opening, **_CHILD}))
            if mark("children") in repr(shown.nodes):
                placed.opening, placed.provides = opening, frozenset(shown.provides)
                placed.is_parent = not any(
                    {REST, "data-gate-child"} <= it.attributes.keys() for it in elements_in(shown.nodes)
                )
                break
        return placed


def _likeness(first: str, second: str) -> int:
    """It decides only which parent is tried first."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False))))


def _is_text(sample: object) -> bool:
    return isinstance(sample, Written) and isinstance(sample.value, str)
