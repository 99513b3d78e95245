"""Results with the keys that they read, and the index from a key to its readers."""

from array import array
from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator
from itertools import accumulate

from msgspec import Struct

from gate.project.memo.keys import Key, Question

# Each search of the index is about this many times quicker than unpacking all of it.
_SEARCHES_PER_SCAN = 20


class Result(Struct, array_like=True, gc=False):
    value: bytes
    packed_reads: bytes
    # One more than the greatest height among the results that it read.
    height: int

    @property
    def reads(self) -> Iterable[Key]:
        return array("I", self.packed_reads)  # type: ignore[return-value]

    @property
    def count_of_reads(self) -> int:
        return len(self.packed_reads) // array("I").itemsize


def packed(keys: Iterable[Key]) -> bytes:
    return array("I", keys).tobytes()


class Readers:
    """Every result's reads, end to end. That is quick to build, and a commit asks about few keys."""

    def __init__(self, results: dict[Question, Result]) -> None:
        self._results, self._questions = results, list(results)
        reads = [result.packed_reads for result in results.values()]
        self._reads, self._ends = b"".join(reads), list(accumulate(map(len, reads)))

    def has(self, key: Key) -> bool:
        return any(self._search(packed([key])))

    def of(self, keys: Collection[Key]) -> set[Question]:
        if len(keys) > _SEARCHES_PER_SCAN:
            wanted = set(keys)
            return {question for question, result in self._results.items() if not wanted.isdisjoint(result.reads)}
        return {question for key in keys for question in self._search(packed([key]))}

    def _search(self, needle: bytes) -> Iterator[Question]:
        at = self._reads.find(needle)
        while at >= 0:
            if at % len(needle) == 0:
                yield self._questions[bisect_right(self._ends, at)]
            at = self._reads.find(needle, at + 1)
