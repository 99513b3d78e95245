"""Ways to pair the items of two sequences without trying every pair."""

from bisect import bisect_left
from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Sequence, Set
from typing import TypeVar

T = TypeVar("T")
# An index into the old sequence, and one into the new.
Pair = tuple[int, int]

# What more items than this have in common says nothing about any one of them.
_COMMON = 16
_NEAR = 2


def kept(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[Pair]:
    """Equal items in the same order, by patience diff. `difflib` is quadratic when every other item is edited."""
    pairs: list[Pair] = []
    stretches = [(range(len(old)), range(len(new)))]
    for left, right in stretches:
        for end, rest in ((0, slice(1, None)), (-1, slice(-1))):
            while left and right and old[left[end]] == new[right[end]]:
                pairs.append((left[end], right[end]))
                left, right = left[rest], right[rest]
        was, now = old[left.start : left.stop], new[right.start : right.stop]
        counts, equal = Counter([*was, *now]), list(same_keys(([key] for key in was), ([key] for key in now)))
        if anchors := in_order([(i, j) for i, j in equal if counts[was[i]] == 2] or equal):
            pairs += ((left[i], right[j]) for i, j in anchors)
            stretches += ((left[a], right[b]) for a, b in between(anchors))
    return sorted(pairs)


def in_order(pairs: Iterable[Pair]) -> list[Pair]:
    """As many of the pairs as possible, such that none crosses another."""
    ends: list[Pair] = []
    previous: dict[Pair, Pair | None] = {}
    for pair in sorted(pairs):
        length = bisect_left(ends, pair[1], key=lambda end: end[1])
        previous[pair] = ends[length - 1] if length else None
        ends[length : length + 1] = [pair]
    chain = ends[-1:]
    while chain and (earlier := previous[chain[-1]]):
        chain.append(earlier)
    return chain[::-1]


def between(anchors: Sequence[Pair]) -> Iterator[tuple[slice, slice]]:
    """The stretches before, between and after pairs that are in order."""
    i = j = 0
    for left, right in anchors:
        yield slice(i, left), slice(j, right)
        i, j = left + 1, right + 1
    yield slice(i, None), slice(j, None)


def same_keys(old: Iterable[Iterable[Hashable]], new: Iterable[Iterable[Hashable]]) -> Iterator[Pair]:
    """Each new item with the first old one that has one of its keys and is not yet taken."""
    waiting = {key: deque(holders) for key, holders in _holders(old).items()}
    taken: set[int] = set()
    for j, keys in enumerate(new):
        for queue in (waiting[key] for key in keys if key in waiting):
            while queue and queue[0] in taken:
                queue.popleft()
            if queue:
                taken.add(queue[0])
                yield queue[0], j
                break


def sharing(old: Iterable[Iterable[Hashable]], new: Iterable[Iterable[Hashable]]) -> set[Pair]:
    """The pairs that share an uncommon feature."""
    rare = {feature: holders for feature, holders in _holders(old).items() if len(holders) <= _COMMON}
    return {(i, j) for j, features in enumerate(new) for feature in features for i in rare.get(feature, ())}


def overlap(one: Set[Hashable], other: Set[Hashable]) -> float:
    """How much of the larger is in the smaller."""
    return len(one & other) / max(len(one), len(other), 1)


def mostly_equal(old: Sequence[Set[Hashable]], new: Sequence[Set[Hashable]], least: float) -> Iterator[Pair]:
    """One to one, the sets that overlap by more than `least`."""
    old_taken, new_taken = set[int](), set[int]()
    for apart, i, j in sorted((-overlap(old[i], new[j]), i, j) for i, j in sharing(old, new)):
        if -apart > least and i not in old_taken and j not in new_taken:
            old_taken.add(i)
            new_taken.add(j)
            yield i, j


def nearby(old: Iterable[Hashable], new: Iterable[Hashable]) -> dict[Pair, int]:
    """The pairs of one kind that are about as far from the start or the end of that kind, with how far apart."""
    pairs: dict[Pair, int] = {}
    earlier = _holders([kind] for kind in old)
    for kind, later in _holders([kind] for kind in new).items():
        others = earlier.get(kind, [])
        for rank, j in enumerate(later):
            for middle in {rank, rank + len(others) - len(later)}:
                for near in range(max(middle - _NEAR, 0), min(middle + _NEAR + 1, len(others))):
                    pairs[others[near], j] = abs(near - rank)
    return pairs


def without(items: Sequence[T], indexes: Iterable[int]) -> list[T]:
    taken = set(indexes)
    return [item for index, item in enumerate(items) if index not in taken]


def _holders(items: Iterable[Iterable[Hashable]]) -> dict[Hashable, list[int]]:
    holders: dict[Hashable, list[int]] = defaultdict(list)
    for index, keys in enumerate(items):
        for key in keys:
            holders[key].append(index)
    return holders
