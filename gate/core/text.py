"""Source text, and positions in it."""

import codecs
import re
from bisect import bisect_right
from functools import lru_cache

from gate.core.errors import Unreadable

MAX_FILE_BYTES = 2 * 1024 * 1024
_LAYOUT = re.compile(r"""\{["'] ["']\}|[\s"'`,;(){}]""")


def decode(data: bytes) -> str:
    """Text as gate sees it everywhere: no BOM, LF line endings, stray bytes replaced."""
    return data.decode("utf-8-sig", "replace").replace("\r\n", "\n")


def source_text(data: bytes) -> str:
    """Decode a file for auditing, or refuse it with the cause."""
    if len(data) > MAX_FILE_BYTES:
        raise Unreadable(f"it is larger than the limit of {MAX_FILE_BYTES >> 20} MB")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise Unreadable("it is saved as UTF-16; save it as UTF-8")
    if b"\0" in data[:8000] and data.count(b"\0", 0, 8000) > 4:
        raise Unreadable("it is binary, or UTF-16 with no byte order mark")
    if data.startswith(b"version https://git-lfs."):
        raise Unreadable("it is a Git LFS pointer, not the source")
    return decode(data)


def position(text: str, offset: int) -> tuple[int, int]:
    """The line and column of an offset, both from 1, in characters."""
    starts = line_starts(text)
    line = bisect_right(starts, offset)
    return line, offset - starts[line - 1] + 1


@lru_cache(maxsize=16)
def line_starts(text: str) -> list[int]:
    return [0, *(match.end() for match in re.finditer("\n", text))]


def line_at(text: str, offset: int) -> str:
    end = text.find("\n", offset)
    return text[text.rfind("\n", 0, offset) + 1 : end if end >= 0 else None]


def without_layout(code: str) -> str:
    """Code without what a formatter may change."""
    return _LAYOUT.sub("", code)
