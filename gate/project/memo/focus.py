"""Spares a run of edits to one file from going through the results that cannot depend on it, which are most."""

from gate.project.memo import keys
from gate.project.memo.keys import Question
from gate.project.memo.memo import Memo
from gate.project.memo.results import Result


class Focus:
    def __init__(self, memo: Memo, path: str) -> None:
        self.path = path
        # They hold for as long as nothing changes but the content of this file.
        self.settled: dict[Question, Result] = {}
        exposed = {keys.content(path), keys.script(path)}
        for question, result in sorted(memo.shared.items(), key=lambda item: item[1].height):
            if exposed.isdisjoint(result.reads):
                self.settled[question] = result
            else:
                exposed.add(keys.answer(question))

    def rest_of(self, memo: Memo) -> Memo:
        settled = self.settled
        return Memo(memo.tree, {key: it for key, it in memo.shared.items() if key not in settled}, memo.final)
