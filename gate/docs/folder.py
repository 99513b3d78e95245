"""Keeps a folder of pages up to date. A page ends with a mark, by which gate knows what it wrote."""

import os
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from gate.core.cache import digest
from gate.core.errors import GateError
from gate.core.text import decode
from gate.docs.pages import Page
from gate.docs.templates import Template

_MARK = re.compile(r"^(?:<!--|\{/\*) Written by gate docs v1 from (\S+)#(\S+) \((\w+)\)\. .*$", re.MULTILINE)


class _Written(NamedTuple):
    source: str
    component: str
    text: str
    is_edited: bool


@dataclass
class Plan:
    """By the names of files in the folder."""

    write: dict[str, str] = field(default_factory=dict)
    remove: list[str] = field(default_factory=list)
    # Files that stand where a page belongs, with why each may not be replaced.
    in_the_way: dict[str, str] = field(default_factory=dict)


def plan(folder: Path, pages: list[Page], template: Template, is_covered: Callable[[str], bool]) -> Plan:
    """`is_covered` tells whether this run answers for a source file, so that its other pages are left over."""
    if folder.exists() and not folder.is_dir():
        raise GateError(f"{folder} is not a folder.")
    written = {file.name: found for file in sorted(folder.glob(f"*{template.extension}")) if (found := _read(file))}
    current = {(page.path, page.name) for page in pages}
    others = {(own.source, own.component) for own in written.values() if not is_covered(own.source)}
    namesakes = Counter(name.casefold() for _, name in current | others)
    result, wanted = Plan(), set()
    for page in pages:
        name = _file_name(page, is_unique=namesakes[page.name.casefold()] == 1) + template.extension
        text, old = _marked(template.render(page), page, template.extension), written.get(name)
        wanted.add(name)
        if old is None and os.path.lexists(folder / name):
            result.in_the_way[name] = "was not written by gate"
        elif old is not None and old.is_edited:
            result.in_the_way[name] = "was edited after gate wrote it"
        elif old is None or old.text != text:
            result.write[name] = text
    result.remove = [
        name for name, own in written.items() if name not in wanted and is_covered(own.source) and not own.is_edited
    ]
    return result


def apply(folder: Path, changes: Plan) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name in changes.remove:
            (folder / name).unlink()
        for name, text in changes.write.items():
            # Half a page would have no mark, and would then be in the way.
            draft = folder / f".{os.getpid()}.gate-page"
            try:
                with draft.open("xb") as file:
                    file.write(text.encode("utf-8", "replace"))
                draft.replace(folder / name)
            finally:
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise GateError(f"{error.filename} cannot be written: {error.strerror}.") from None


def _file_name(page: Page, is_unique: bool) -> str:
    if is_unique:
        return page.name
    # The digest tells apart paths that spell the same, or that are cut short.
    words = re.findall(r"[^\W_]+", page.path.rpartition(".")[0])
    return f"{page.name}-{'-'.join(words[-3:])[-80:]}-{digest(page.path, page.name)[:4]}"


def _marked(text: str, page: Page, extension: str) -> str:
    source = quote(page.path, errors="surrogateescape").replace("--", "-%2D")
    mark = f"Written by gate docs v1 from {source}#{page.name} ({_checksum(text)}). Edit the source, not this page."
    return f"{text}\n{{/* {mark} */}}\n" if extension == ".mdx" else f"{text}\n<!-- {mark} -->\n"


def _checksum(text: str) -> str:
    """Of the words alone, so that a formatter's changes do not count as somebody's work."""
    return digest(re.sub(r"[\W_]+", "", text))[:8]


def _read(file: Path) -> _Written | None:
    if file.is_symlink() or not file.is_file():
        return None
    try:
        text = decode(file.read_bytes())
    except OSError as error:
        raise GateError(f"{file} cannot be read: {error.strerror}.") from None
    marks = list(_MARK.finditer(text))
    if not marks:
        return None
    mark = marks[-1]
    is_edited = _checksum(text[: mark.start()] + text[mark.end() :]) != mark[3]
    return _Written(unquote(mark[1], errors="surrogateescape"), mark[2], text, is_edited)
