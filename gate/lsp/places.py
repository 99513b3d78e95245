"""Between gate's lines and columns and an editor's positions."""

import re
from bisect import bisect_right
from dataclasses import dataclass

from lsprotocol import types
from pygls.workspace import PositionCodec

from gate.core.lazy import lazy
from gate.core.patch import Edit
from gate.core.text import line_starts
from gate.engine.change.matching.sequences import kept

_LINE_END = re.compile(r"\r\n|\r|\n")


@dataclass(frozen=True, eq=False)
class Document:
    """A file that is opened again is another, since an editor has dropped its diagnostics."""

    uri: str
    # None for a file that is not open.
    version: int | None
    text: str


class Places:
    """The audited text may be an earlier one than the document's."""

    def __init__(self, document: Document, audited: str, codec: PositionCodec) -> None:
        self.document, self._audited, self._codec = document, audited, codec
        self._lines = _LINE_END.split(document.text)
        self._bom = int(document.text.startswith("\ufeff"))

    @lazy
    def _kept_lines(self) -> list[tuple[int, int]]:
        return [(-1, -1), *kept(self._audited.split("\n"), self._lines)]

    def position(self, line: int, column: int) -> types.Position:
        """An edited line is taken to be as far below the last unchanged one as it was."""
        was, now = self._kept_lines[bisect_right(self._kept_lines, (line - 1, len(self._lines))) - 1]
        row = min(now + line - 1 - was, len(self._lines) - 1)
        return types.Position(row, self._units(self._lines[row][: column - 1 + self._bom * (row == 0)]))

    def range(self, line: int, column: int, end_line: int, end_column: int) -> types.Range:
        start = self.position(line, column)
        return types.Range(start, max(start, self.position(end_line, end_column)))

    def whole_line(self, line: int) -> types.Range:
        """A line of the document, without its indentation."""
        row = min(line, len(self._lines)) - 1
        text = self._lines[row]
        indent = len(text) - len(text.lstrip())
        return types.Range(types.Position(row, self._units(text[:indent])), types.Position(row, self._units(text)))

    def offset(self, position: types.Position) -> int:
        starts = line_starts(self._audited)
        at = self._codec.position_from_client_units([f"{line}\n" for line in self._lines], position)
        row = min(at.line, len(starts) - 1)
        return starts[row] + max(at.character - self._bom * (row == 0), 0)

    def text_edit(self, edit: Edit) -> types.TextEdit:
        *whole, last = edit.old.split("\n")
        end = edit.line + len(whole), (1 if whole else edit.column) + len(last)
        line_end = _LINE_END.search(self.document.text)
        new = edit.new.replace("\n", line_end[0]) if line_end else edit.new
        return types.TextEdit(self.range(edit.line, edit.column, *end), new)

    def _units(self, text: str) -> int:
        return len(text) if text.isascii() else int(self._codec.client_num_units(text))
