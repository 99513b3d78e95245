"""The files as an editor has them: the work tree, under its unsaved buffers."""

import os
from collections.abc import Mapping
from typing import NamedTuple

from gate.core.errors import Unreadable
from gate.core.text import decode, position, source_text
from gate.project.selection import SCRIPTS
from gate.syntax.parse import first_error, parse
from gate.vcs.git import Repository
from gate.vcs.snapshot import Snapshot


class _Buffer(NamedTuple):
    text: str
    # The last version that parsed, or this one if none has.
    audited: bytes
    has_parsed: bool
    # The line of the syntax error that keeps this version from being audited, or 0.
    held_at: int = 0


class Buffers:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._open: dict[str, _Buffer] = {}
        self._disk = Snapshot(repository, "work-tree")
        # For each open file, whether its buffer is unsaved.
        self._differs: dict[str, bool] = {}

    def read_disk(self) -> None:
        self._disk, self._differs = Snapshot.of_work_tree(self._repository), {}

    def update(self, texts: Mapping[str, str]) -> None:
        """All the open buffers, by path."""
        earlier, self._open = self._open, {}
        for path, text in texts.items():
            last = earlier.get(path)
            if last is None or last.text != text:
                last = _read(path, text, last)
                self._differs.pop(path, None)
            self._open[path] = last

    def held_at(self, path: str) -> int:
        return self._open[path].held_at

    def snapshot(self) -> Snapshot:
        for path in self._open.keys() - self._differs.keys():
            self._differs[path] = self._is_unsaved(path)
        return self._disk.with_overlay({path: it.audited for path, it in self._open.items() if self._differs[path]})

    def _is_unsaved(self, path: str) -> bool:
        if path not in self._disk.files:
            # One that exists is a link, or is ignored by git.
            return not os.path.lexists(self._repository.root / path)
        try:
            return self._disk.text(path) != decode(self._open[path].audited)
        except Unreadable:
            # It may look fine in the editor, as UTF-16 does, and a commit would still pass over it.
            return False


def _read(path: str, text: str, last: _Buffer | None) -> _Buffer:
    # An editor also ends a line at a lone CR.
    data = text.replace("\r\n", "\n").replace("\r", "\n").encode("utf-8", "replace")
    line = _line_of_syntax_error(path, data)
    if line and last is not None and last.has_parsed:
        return last._replace(text=text, held_at=line)
    return _Buffer(text, data, has_parsed=not line)


def _line_of_syntax_error(path: str, data: bytes) -> int:
    try:
        text = source_text(data)
        offset = first_error(parse(text, path).root_node) if path.endswith(SCRIPTS) else -1
    except Unreadable:
        return 0
    return position(text, offset)[0] if offset >= 0 else 0
