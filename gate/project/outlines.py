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


def outline_of(project: Project, path: str) -> tuple[str, str]:
    """See `gate.syntax.outline.outline`. The caller records what it depends on."""
    blob_id = project.snapshot.files.get(path)
    if blob_id is None or not path.endswith(SCRIPTS):
        return "", ""
    if not project.outlines:
        stored = project.cache.get(_cache_key())
        project.outlines.update(msgspec.msgpack.decode(stored, type=dict[str, tuple[str, str]]) if stored else {})
    if blob_id not in project.outlines:
        project.outlines[blob_id] = "", ""
        with suppress(Unreadable):
            project.outlines[blob_id] = outline(project.snapshot.text(path))
    return project.outlines[blob_id]


def files_mentioning(project: Project, word: str) -> list[str]:
    project.reads.add(reads.mention(word))
    index, found = all_mentions(project), []
    at = index.find(f" {word} ")
    while at >= 0:
        start = index.index("\0", at) + 1
        end = index.find("\0", start)
        # The word may also be part of a path.
        if index[start:end] in project.snapshot.files:
            found.append(index[start:end])
        at = index.find(f" {word} ", start)
    return found


def all_mentions(project: Project) -> str:
    """Each script's mentions and then its path, with a NUL after both. One string is searched fastest."""

    def index() -> str:
        files = project.snapshot.files
        scripts = [path for path in files if path.endswith(SCRIPTS) and "node_modules/" not in path]
        if not scripts:
            return ""
        outline_of(project, scripts[0])
        known = len(project.outlines)
        mentions = "".join(f"{(project.outlines.get(files[p]) or outline_of(project, p))[0]}\0{p}\0" for p in scripts)
        if len(project.outlines) - known > _STORE_AFTER:
            current = {files[path]: project.outlines[files[path]] for path in scripts}
            project.cache.put(_cache_key(), msgspec.msgpack.encode(current))
        return mentions

    # Each search records the word that it looks for, so nothing depends on the index as a whole.
    return project.remember(("mentions", id(project)), index)


def changed_reads(was: tuple[str, str], now: tuple[str, str]) -> Iterator[str]:
    """The keys that a change to one file's outline makes stale."""
    yield from map(reads.mention, set(was[0].split()) ^ set(now[0].split()))
    yield from map(reads.export, set(was[1].split()) ^ set(now[1].split()))


def _cache_key() -> str:
    return f"outlines {code_version()}"
