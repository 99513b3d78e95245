"""An index of what every script imports and exports, so that a commit need not parse the repository."""

from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate

import msgspec

from gate.core.cache import code_version
from gate.core.errors import Unreadable
from gate.project.memo import keys as reads
from gate.project.project import Project
from gate.project.selection import SCRIPTS
from gate.syntax.mentions import outline

# Reading this many again costs less than storing the index again.
_STORE_AFTER = 30
_TABLE_AFTER = 80


def outline_of(project: Project, path: str) -> tuple[str, str]:
    """See `gate.syntax.mentions.outline`. The caller records what it depends on."""
    blob_id = project.snapshot.files.get(path)
    if blob_id is None or not path.endswith(SCRIPTS):
        return "", ""
    if blob_id not in _known_outlines(project):
        project.outlines[blob_id] = "", ""
        with suppress(Unreadable):
            project.outlines[blob_id] = outline(project.snapshot.text(path))
    return project.outlines[blob_id]


class _Index:
    """Searching one long text is quickest for a commit's few questions, and a table for a whole audit's thousands."""

    def __init__(self, paths: list[str], mentions: list[str]) -> None:
        self._paths, self._mentions = paths, mentions
        self._text = "".join(mentions)
        self._ends = list(accumulate(map(len, mentions)))
        self._by_word: dict[str, list[str]] = {}
        self._is_complete = False

    def files(self, word: str) -> list[str]:
        if not self._is_complete and word not in self._by_word:
            if len(self._by_word) < _TABLE_AFTER:
                self._by_word[word] = list(self._search(word))
            else:
                self._tabulate()
        return self._by_word.get(word, [])

    def _search(self, word: str) -> Iterator[str]:
        # A needle that ends in a space, the commonest character, would be found several times more slowly.
        text, needle = self._text, f" {word}"
        at = text.find(needle)
        while at >= 0:
            if text.startswith(" ", at + len(needle)):
                yield self._paths[bisect_right(self._ends, at)]
            at = text.find(needle, at + 1)

    def _tabulate(self) -> None:
        self._by_word, self._is_complete = {}, True
        for path, mentions in zip(self._paths, self._mentions, strict=True):
            for word in mentions.split():
                self._by_word.setdefault(word, []).append(path)


def files_mentioning(project: Project, word: str) -> list[str]:
    project.reads.add(reads.mention(word))
    return import_index(project).files(word)


def import_index(project: Project) -> _Index:
    def build() -> _Index:
        files, outlines = project.snapshot.files, _known_outlines(project)
        scripts = [path for path in files if path.endswith(SCRIPTS) and "node_modules/" not in path]
        known = len(outlines)
        found = [outlines.get(files[path]) or outline_of(project, path) for path in scripts]
        if len(outlines) - known > _STORE_AFTER:
            current = dict(zip(map(files.__getitem__, scripts), found, strict=True))
            project.cache.put(_cache_key(), msgspec.msgpack.encode(current))
        return _Index(scripts, [mentions for mentions, _ in found])

    # Each search records the word that it looks for, so nothing depends on the index as a whole.
    return project.remember(("import index", id(project)), build)


def _known_outlines(project: Project) -> dict[str, tuple[str, str]]:
    if not project.outlines and (stored := project.cache.get(_cache_key())):
        project.outlines.update(msgspec.msgpack.decode(stored, type=dict[str, tuple[str, str]]))
    return project.outlines


def changed_reads(was: tuple[str, str], now: tuple[str, str]) -> Iterator[str]:
    """The keys that a change to one file's outline makes stale."""
    yield from map(reads.mention, set(was[0].split()) ^ set(now[0].split()))
    yield from map(reads.export, set(was[1].split()) ^ set(now[1].split()))


def _cache_key() -> str:
    return f"outlines {code_version()}"
