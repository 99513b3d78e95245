"""The results that hold for one snapshot, and how they are carried over to another."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from gate.project.memo import keys
from gate.project.memo.differences import Tree, differing_keys
from gate.project.memo.keys import Key, Question
from gate.project.memo.results import Readers, Result
from gate.syntax.lower.facts import Facts


class Memo(Struct, array_like=True):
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
        doubted = _with_their_readers(stale, shared)
        self.shared.update({question: it for question, it in source.shared.items() if question not in doubted})
        by_key: dict[Key, list[Question]] = {}
        for question in doubted:
            by_key.setdefault(keys.answer(question), []).append(question)
        verdicts: dict[Question, bool] = {}

        def is_unchanged(question: Question) -> bool:
            if question not in verdicts:
                verdicts[question], old = False, source.shared[question]
                if question not in self.shared:
                    inputs = [other for key in by_key.keys() & old.reads for other in by_key[key]]
                    if all([is_unchanged(other) for other in inputs]) and question not in stale:  # noqa: C419
                        self.shared[question] = old
                    else:
                        work_out(question)
                verdicts[question] = question in self.shared and self.shared[question].value == old.value
            return verdicts[question]

        differing.update(keys.answer(question) for question in doubted if not is_unchanged(question))
        lost = final.of(differing)
        self.final.update({question: it for question, it in source.final.items() if question not in lost})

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


def _with_their_readers(questions: set[Question], readers: Readers) -> set[Question]:
    found, latest = set(questions), questions
    while latest:
        latest = readers.of([keys.answer(question) for question in latest]) - found
        found |= latest
    return found
