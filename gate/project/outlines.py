"""An index of what every script imports and exports, so that a commit need not parse the repository."""

from collections.abc import Iterator
from contextlib import suppress

import msgspec

from gate.core.cache import code_version
from gate.core.errors import Unreadable
from gate.project import reads
from gate.project.project import Project
from gate.project.selection import SCRIPTS
from gate.syntax.outline import outline

# Reading this many again costs less than storing the index again.
_STORE_AFTER = 30
_TABLE_AFTER = 80


def outline_of(project: Project, path: str) -> tuple[str, str]:
    """See `gate.syntax.outline.outline`. The caller records what it depends on."""
    blob_id = project.snapshot.files.get(path)
    if blob_id is None or not path.endswith(SCRIPTS):
        return "", ""
    if blob_id not in _known_outlines(project):
        project.outlines[blob_id] = "", ""
        with suppress(Unreadable):
            project.outlines[blob_id] = outline(project.snapshot.text(path))
    return project.outlines[blob_id]


class _Index:
    """Searching the text is quickest for a commit's few questions, and a table for the thousands of a whole audit."""

    def __init__(self, mentions: dict[str, str]) -> None:
        self._mentions = mentions
        self._questions = 0
        self._by_word: dict[str, list[str]] = {}

    def files(self, word: str) -> list[str]:
        self._questions += 1
        if self._questions < _TABLE_AFTER:
            needle = f" {word} "
            return [path for path, mentions in self._mentions.items() if needle in mentions]
        if not self._by_word:
            for path, mentions in self._mentions.items():
                for mentioned in mentions.split():
                    self._by_word.setdefault(mentioned, []).append(path)
        return self._by_word.get(word, [])


def files_mentioning(project: Project, word: str) -> list[str]:
    project.reads.add(reads.mention(word))
    return import_index(project).files(word)


def import_index(project: Project) -> _Index:
    def build() -> _Index:
        files, outlines = project.snapshot.files, _known_outlines(project)
        scripts = {path: blob for path, blob in files.items() if path.endswith(SCRIPTS) and "node_modules/" not in path}
        missing = [path for path, blob in scripts.items() if blob not in outlines]
        for path in missing:
            outline_of(project, path)
        if len(missing) > _STORE_AFTER:
            project.cache.put(_cache_key(), msgspec.msgpack.encode({blob: outlines[blob] for blob in scripts.values()}))
        return _Index({path: outlines[blob][0] for path, blob in scripts.items()})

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
