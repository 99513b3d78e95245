"""Another snapshot's memo, whose results are taken over one at a time, as they are asked for."""

from typing import NamedTuple, NoReturn

from gate.core.errors import Unreadable
from gate.core.lazy import lazy
from gate.project.memo.differences import Tree, differing_keys
from gate.project.memo.keys import Key, Question
from gate.project.memo.memo import Memo
from gate.project.memo.results import Result


class Offer(NamedTuple):
    """A result that holds if the shared results that it read still have these values."""

    result: Result
    inputs: dict[Question, bytes]


class Lender:
    def __init__(self, memo: Memo, borrower: Tree) -> None:
        self._memo, self._borrower = memo, borrower
        self._offered: set[Question] = set()

    def offer(self, question: Question) -> Offer | None:
        """Each is offered once, so that checking its inputs cannot go round in a circle."""
        result = self._memo.shared.get(question) or self._memo.final.get(question)
        if result is None or question in self._offered or not self._differing.isdisjoint(result.reads):
            return None
        self._offered.add(question)
        return Offer(result, self._memo.inputs_of(result))

    @lazy
    def _differing(self) -> set[Key]:
        return set[Key]().union(*differing_keys(self._memo.tree, self._borrower, _unparsed, lambda key: True).values())


def _unparsed(path: str, blob_id: str) -> NoReturn:
    """A changed script counts as changed throughout, since most are never asked about."""
    raise Unreadable("its parts are not compared")
