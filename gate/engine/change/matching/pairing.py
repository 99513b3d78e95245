"""Pairs the elements of a stretch of old code with those of the stretch that it became."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache

from gate.engine.change.matching.likeness import likeness, only_adds_to
from gate.engine.change.matching.sequences import between, in_order, kept, nearby, overlap, same_keys, sharing
from gate.engine.change.matching.written import Written

# Elements in source order, before and after.
Stretch = tuple[list[Written], list[Written]]
# How well two elements fit, where more is better. None if they do not.
Fit = Callable[[Written, Written], tuple[float, ...] | None]


class Pairing:
    """An element's place is the gap between the nearest pairs around it, so each pair narrows the rest."""

    def __init__(self) -> None:
        self.origin: dict[Written, Written] = {}
        self.successor: dict[Written, Written] = {}
        self.links: list[tuple[Written, Written]] = []
        self.likeness = cache(likeness)

    def add(self, was: Written, now: Written) -> None:
        if was not in self.successor and now not in self.origin:
            self.link(was, now)

    def link(self, was: Written, now: Written) -> None:
        """Even if one of them has a partner. `origin` and `successor` keep the first, and `links` all."""
        self.origin.setdefault(now, was)
        self.successor.setdefault(was, now)
        self.links.append((was, now))

    def unpaired(self, old: Iterable[Written], new: Iterable[Written]) -> Stretch:
        return [it for it in old if it not in self.successor], [it for it in new if it not in self.origin]

    def gaps(self, old: list[Written], new: list[Written]) -> Iterator[Stretch]:
        """The places that have unpaired elements on both sides, with those elements."""
        positions = {element: j for j, element in enumerate(new)}
        paired = ((i, self.successor[it]) for i, it in enumerate(old) if it in self.successor)
        for left, right in between(in_order((i, positions[now]) for i, now in paired if now in positions)):
            if all(gap := self.unpaired(old[left], new[right])):
                yield gap

    def pair_recognised(self, old: list[Written], new: list[Written]) -> None:
        """Those with the same code, or the same place and a trait in common, or most traits in common."""
        block = unchanged_blocks(old, new)
        # Where a defect was mended and its twin added, the code around them tells which is which.
        faulty = {around for it in old if it.is_at_fault for around in it.lineage()}
        sound = {it for it in old if it not in faulty and not (it.parent and it.parent.is_at_fault)} | set(new)
        self._pair_kept(old, new, lambda it: (block[it], it.parent and it.parent.tag) if it in sound else it)
        self._pair_kept(old, new, lambda it: block[it] if it in sound else it)
        self._pair_kept(old, new, lambda it: (block[it], it.line))
        self._pair_kept(old, new, block.__getitem__)
        self._pair_added_to(old, new)
        self.pair_equal(old, new, lambda it: block[it] if block[it][1] != it.code else it)
        self._pair_kept(old, new, lambda it: it.code)
        self.pair_equal(old, new, lambda it: (it.code, it.is_at_fault))
        self.pair_equal(old, new, lambda it: it.code)
        for gap in self.gaps(old, new):
            self.pair_best(*gap, lambda was, now: self._as_agreeing(was, now) if was.tag == now.tag else None)
        self.pair_best(*self.unpaired(old, new), self._as_rearranged)

    def pair_by_place(self, old: list[Written], new: list[Written]) -> None:
        """Those that stand where an old one stood, unless they show that they are something else."""
        for fit in (self._as_agreeing, self._as_edit):
            for gap in self.gaps(old, new):
                self.pair_best(*gap, fit)

    def pair_equal(self, old: list[Written], new: list[Written], key: Callable[[Written], Hashable]) -> None:
        old, new = self.unpaired(old, new)
        for i, j in same_keys(([key(it)] for it in old), ([key(it)] for it in new)):
            self.add(old[i], new[j])

    def pair_best(
        self,
        old: list[Written],
        new: list[Written],
        fit: Fit,
        features: Callable[[Written], Iterable[Hashable]] = lambda it: it.terms | it.look,
    ) -> None:
        ranked = ((fit(old[i], new[j]), -apart, -i, -j) for (i, j), apart in candidates(old, new, features).items())
        for _, _, i, j in sorted((each for each in ranked if each[0] is not None), reverse=True):
            self.add(old[-i], new[-j])

    def _pair_kept(self, old: list[Written], new: list[Written], key: Callable[[Written], Hashable]) -> None:
        for left, right in self.gaps(old, new):
            for i, j in kept([key(it) for it in left], [key(it) for it in right]):
                self.add(left[i], right[j])

    def _pair_added_to(self, old: list[Written], new: list[Written]) -> None:
        old_codes = {it.code for it in self.unpaired(old, new)[0]}
        for left, right in self.gaps(old, new):
            still_here = {it.code for it in right}
            edited = [it for it in left if it.is_at_fault and it.code not in still_here]
            fresh = [it for it in right if it.code not in old_codes] if edited else []
            self.pair_best(edited, fresh, self._as_added_to)

    def _as_added_to(self, was: Written, now: Written) -> tuple[float, ...] | None:
        return self._as_edit(was, now) if was.tag == now.tag and only_adds_to(was, now) else None

    def _as_rearranged(self, was: Written, now: Written) -> tuple[float, ...] | None:
        found = self.likeness(was, now)
        is_sure = was.tag == now.tag and not found.differing and len(found.agreeing) > len(found.unknown)
        return self._as_edit(was, now) if is_sure else None

    def _as_agreeing(self, was: Written, now: Written) -> tuple[float, ...] | None:
        found = self.likeness(was, now)
        is_styled_alike = found.has_same_look and bool(was.look) and not was.own_traits and not now.own_traits
        return self._as_edit(was, now) if found.agreeing or is_styled_alike else None

    def _as_edit(self, was: Written, now: Written) -> tuple[float, ...] | None:
        found = self.likeness(was, now)
        if not found.is_edit:
            return None
        identical = sum(now.own_traits.get(name) == trait for name, trait in was.own_traits.items())
        # Nested containers all hold the same text, so it is their classes that tell them apart.
        own = len(was.own_traits.keys() & found.agreeing) - len(was.own_traits.keys() & found.differing)
        return own, was.tag == now.tag, identical, overlap(was.look, now.look), found.has_same_look, len(found.agreeing)


def candidates(
    old: list[Written], new: list[Written], features: Callable[[Written], Iterable[Hashable]]
) -> dict[tuple[int, int], int]:
    """The pairs that are worth a look, with how far apart they stand."""
    found = dict.fromkeys(sharing(map(features, old), map(features, new)), len(old))
    for kind in (lambda it: it.jsx.tag is None, lambda it: it.tag):
        found |= nearby(map(kind, old), map(kind, new))
    return found


def unchanged_blocks(old: list[Written], new: list[Written]) -> dict[Written, tuple[int, int]]:
    """Each element's code, and that of the largest element around it that is on both sides. This tells twins apart."""
    on_both = {it.code for it in old} & {it.code for it in new}
    blocks: dict[Written, tuple[int, int]] = {}
    for it in (*old, *new):
        is_inside = it.parent in blocks and it.parent is not None and it.parent.code in on_both
        blocks[it] = it.code, blocks[it.parent][1] if it.parent and is_inside else it.code
    return blocks
