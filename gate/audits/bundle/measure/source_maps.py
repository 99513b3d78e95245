"""Counts the bytes of a built file that came from each of its sources."""

import base64
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

import msgspec

_COMMENT = re.compile(rb"\n?(?://# sourceMappingURL=(\S+)|/\*# sourceMappingURL=(\S+?) ?\*/)\s*\Z")
_DIGITS = {
    digit: value for value, digit in enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/")
}


class _Offset(msgspec.Struct):
    line: int
    column: int


class _Section(msgspec.Struct):
    offset: _Offset
    map: "_Map"


class _Map(msgspec.Struct, rename="camel"):
    sources: list[str | None] = []
    source_root: str | None = None
    mappings: str = ""
    sections: list[_Section] = []


def split_comment(data: bytes) -> tuple[bytes, str]:
    """The code without the comment that names its map, and the address in that comment."""
    match = _COMMENT.search(data, max(data.rfind(b"# sourceMappingURL=") - 3, 0)) if b"MappingURL=" in data else None
    return (data[: match.start()], (match[1] or match[2]).decode(errors="replace")) if match else (data, "")


def bytes_by_source(file: Path, code: bytes, address: str) -> dict[str, int]:
    """Empty if there is no map that can be read."""
    try:
        if address.startswith("data:"):
            data = base64.b64decode(address.partition(",")[2])
        else:
            named = file.parent / unquote(address).rpartition("/")[2]
            data = (named if named.is_file() else Path(f"{file}.map")).read_bytes()
        return _count(msgspec.json.decode(data, type=_Map), code.split(b"\n"))
    except (OSError, ValueError, LookupError, msgspec.DecodeError):
        return {}


def _count(source_map: _Map, lines: list[bytes]) -> dict[str, int]:
    starts: dict[int, list[tuple[int, str | None]]] = {}
    for number, column, source in _starts(source_map, 0, 0):
        starts.setdefault(number, []).append((column, source))
    sizes: Counter[str] = Counter()
    for number, stretches in starts.items():
        line = lines[number] if number < len(lines) else b""
        # Columns count UTF-16 units.
        units = line if line.isascii() else line.decode(errors="replace").encode("utf-16-le")
        ends = [column for column, _ in stretches[1:]]
        for (start, source), end in zip(stretches, [*ends, len(units)], strict=True):
            if source is not None and units is line:
                sizes[source] += len(line[start:end])
            elif source is not None:
                sizes[source] += len(units[2 * start : 2 * end].decode("utf-16-le", "replace").encode())
    return sizes


def _starts(source_map: _Map, first_line: int, first_column: int) -> Iterator[tuple[int, int, str | None]]:
    """Each place where the source changes or a line begins."""
    for part in source_map.sections:
        yield from _starts(part.map, first_line + part.offset.line, part.offset.column)
    root = source_map.source_root
    names = [f"{root.rstrip('/')}/{name}" if root and name else name for name in source_map.sources]
    index = 0
    for number, line in enumerate(source_map.mappings.split(";"), first_line):
        column, current = first_column if number == first_line else 0, -1
        for segment in line.split(",") if line else ():
            column_step, source_step = _steps(segment)
            column += column_step
            # Minifiers leave stretches with no source inside a module, so those stay with the one before.
            if source_step is not None:
                index += source_step
                if index != current:
                    current = index
                    yield number, column, names[index]


@lru_cache(maxsize=1 << 16)
def _steps(segment: str) -> tuple[int, int | None]:
    """The first two numbers of a Base64 VLQ segment."""
    numbers, value, shift = [], 0, 0
    for digit in map(_DIGITS.__getitem__, segment):
        value |= (digit & 31) << shift
        shift += 5
        if digit < 32:
            numbers.append(-(value >> 1) if value & 1 else value >> 1)
            if len(numbers) == 2:
                return numbers[0], numbers[1]
            value = shift = 0
    return numbers[0], None
