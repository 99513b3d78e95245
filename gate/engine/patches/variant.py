"""A project with edits in memory, which starts from all that its original has worked out."""

from gate.project.memo.differences import Tree
from gate.project.memo.memo import Memo
from gate.project.project import Project
from gate.vcs.snapshot import Snapshot


class Variant(Project):
    def __init__(self, original: Project, snapshot: Snapshot) -> None:
        super().__init__(snapshot, original.config, original.cache, sibling=original)
        self._original = original

    @property
    def memo(self) -> Memo:
        if self._memo is None:
            self._memo = Memo(Tree(self.snapshot.files, self.snapshot.links))
            self.inherit(self._original.memo)
        return self._memo
