"""The results that hold for one snapshot, and how they are carried over to another."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice

from msgspec import Struct

from gate.project.memo import keys
from gate.project.memo.differences import Tree, differing_keys
from gate.project.memo.keys import Key, Question
from gate.project.memo.results import Readers, Result
from gate.syntax.lower.facts import Facts


class _Index(Struct):
    questions: dict[Key, list[Question]] = {}
    # Results are only ever added, so those past this many are the ones that it lacks.
    size: int = 0


class Memo(Struct, array_like=True, dict=True):
    tree: Tree
    # Results that others read by value, such as where an import leads. One that comes out the same stops a change.
    shared: dict[Question, Result] = {}
    # Results that only their maker can work out again, such as a file's audit.
    final: dict[Question, Result] = {}

    def inherit(
        self, source: "Memo", facts_of: Callable[[str, str], Facts], work_out: Callable[[Question], None]
    ) -> None:
        """Take over what still holds of another snapshot's results. `work_out` adds a shared result to this memo."""
        if source.tree == self.tree:
            self.shared.update(source.shared)
            self.final.update(source.final)
            return
        shared, final = Readers(source.shared), Readers(source.final)
        by_path = differing_keys(source.tree, self.tree, facts_of, _among_reads(shared, final))
        differing = set[Key]().union(*by_path.values())
        stale = shared.of(differing)
        # From the bottom up, so that a result is taken over only once all that it read is known to be the same.
        for level in _by_height(source.shared):
            due = stale & level.keys()
            old = {question: level.pop(question) for question in due}
            self.shared.update(level)
            for question in sorted(due):
                if question not in self.shared:
                    work_out(question)
            now = {question: self.shared.get(question) for question in due}
            changed = [question for question, it in now.items() if it is None or it.value != old[question].value]
            # A reader's height is its inputs' and one more, so it is worked out again if theirs has changed.
            moved = [question for question, it in now.items() if it is not None and it.height != old[question].height]
            differing.update(map(keys.answer, changed))
            stale |= shared.of(set(map(keys.answer, changed + moved)))
        lost = final.of(differing)
        self.final.update({question: it for question, it in source.final.items() if question not in lost})

    def inputs_of(self, result: Result) -> dict[Question, bytes]:
        """The shared results that it read, with their values."""
        index, shared = self._index, self.shared
        if index.size < len(shared):
            for question in islice(shared, index.size, None):
                index.questions.setdefault(keys.answer(question), []).append(question)
            index.size = len(shared)
        return {question: shared[question].value for key in result.reads for question in index.questions.get(key, ())}

    @cached_property
    def _index(self) -> _Index:
        return _Index()

    def changed_inputs(self, result: Result, other: "Memo") -> Iterator[set[Key]]:
        """What a result read, then what the shared results among those read that differ in another memo, and so on."""
        changed = {
            keys.answer(question): own
            for question, own in self.shared.items()
            if question not in other.shared or other.shared[question].value != own.value
        }
        reads = set(result.reads)
        while reads:
            yield reads
            reads = {key for answer in reads & changed.keys() for key in changed.pop(answer).reads}


def _among_reads(*indexes: Readers) -> Callable[[Key], bool]:
    return lambda key: any(index.has(key) for index in indexes)


def _by_height(results: dict[Question, Result]) -> list[dict[Question, Result]]:
    levels: dict[int, dict[Question, Result]] = defaultdict(dict)
    for question, result in results.items():
        levels[result.height][question] = result
    return [levels[height] for height in sorted(levels)]
