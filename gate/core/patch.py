"""Edits to source files."""

import codecs
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import astuple

from gate.core.errors import GateError


class Edit(Struct, frozen=True):
    """Replace `old`, which starts at a line and column (from 1, in characters), with `new`. Line endings are LF."""

    path: str
    line: int
    column: int
    old: str
    new: str


class StaleEdit(GateError):
    """The file no longer holds the text that an edit replaces."""

    def __init__(self, path: str, reason: str) -> None:
        super().__init__(f"{path} {reason}")
        self.paths = frozenset([path])


def in_order(edits: Iterable[Edit]) -> list[Edit]:
    """Each once, from the top of each file. An insertion comes before a replacement that starts at the same place."""
    return sorted(set(edits), key=astuple)


def apply_edits(data: bytes, edits: list[Edit]) -> bytes:
    """Apply edits that do not overlap to one file, keeping every other byte (BOM, CRLF, stray bytes)."""
    bom = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
    text = data[len(bom) :].decode("utf-8", "surrogateescape")
    line_starts = [0]
    for line in text.split("\n"):
        line_starts.append(line_starts[-1] + len(line) + 1)
    limit = len(text)
    for edit in reversed(in_order(edits)):
        if edit.line >= len(line_starts):
            raise StaleEdit(edit.path, f"has changed: it has no line {edit.line}")
        start = line_starts[edit.line - 1] + edit.column - 1
        end = _end_of(text, start, edit.old)
        if end is None or end > limit:
            raise StaleEdit(edit.path, f"has changed at line {edit.line}")
        line_end = text.find("\n", start)
        uses_crlf = text[line_end - 1] == "\r" if line_end > 0 else "\r\n" in text
        text = text[:start] + (edit.new.replace("\n", "\r\n") if uses_crlf else edit.new) + text[end:]
        limit = start
    return bom + text.encode("utf-8", "surrogateescape")


def _end_of(text: str, start: int, old: str) -> int | None:
    for number, line in enumerate(old.split("\n")):
        if number:
            start += text.startswith("\r", start)
            line = "\n" + line
        if not text.startswith(line, start):
            return None
        start += len(line)
    return start
