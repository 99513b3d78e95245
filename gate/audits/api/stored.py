"""Keeps what was found in each file. A result holds while all that it was read from is unchanged."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

import msgspec
from msgspec import Struct

from gate.core.cache import code_version, digest
from gate.core.errors import Unreadable
from gate.project.memo import keys as reads
from gate.project.project import Project

SENDS, CONFIGURES = 1, 2
_SENDS = re.compile(r"\bfetch\b|axios|[\"']ky\b")
_CONFIGURES = re.compile(r"\.interceptors\b|\.defaults\.(?:baseURL|params|headers|transform)")


class _Entry(Struct, array_like=True):
    reads: list[str]
    stamp: str
    value: bytes


class Store:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._prefix = f"api {code_version()} {project.config.api!r}"

    def remember(self, name: str, compute: Callable[[], bytes]) -> bytes:
        """What it read is added to the project's reads, also when it comes from the cache."""
        project = self._project
        key = f"{self._prefix} {name}"
        data = project.cache.get(key)
        # The two sides of a change each keep their entry.
        entries = msgspec.msgpack.decode(data, type=list[_Entry]) if data else []
        entry = next((entry for entry in entries if entry.stamp == self._stamp(entry.reads)), None)
        if entry is None:
            with project.recording() as read:
                value = compute()
            entry = _Entry(sorted(read), self._stamp(sorted(read)), value)
            project.cache.put(key, msgspec.msgpack.encode([entry, *entries[:1]]))
        project.reads.update(entry.reads)
        return entry.value

    def _stamp(self, keys: list[str]) -> str:
        files, names = self._project.snapshot.files, self._names
        return digest(" ".join([files.get(key) or names.get(key, "") for key in keys]))

    @cached_property
    def _names(self) -> dict[str, str]:
        """For each key about which files exist, those that do."""
        found: dict[str, list[str]] = {}
        for path in self._project.snapshot.files:
            for key in reads.of_added_or_removed(path):
                found.setdefault(key, []).append(path)
        return {key: paths[0] if len(paths) == 1 else digest(*sorted(paths)) for key, paths in found.items()}

    def mentions(self, paths: list[str]) -> dict[str, int]:
        """Whether each file may send a request, or set up a client, by its text alone."""
        project, key = self._project, f"api mentions {code_version()}"
        data = project.cache.get(key)
        known = msgspec.msgpack.decode(data, type=dict[str, int]) if data else {}
        ids = {path: project.snapshot.files[path] for path in paths}
        unread = [path for path in paths if ids[path] not in known]
        for path in unread:
            # A file that cannot be read is looked at, so that it is listed as unchecked.
            known[ids[path]] = SENDS
            with suppress(Unreadable):
                text = project.snapshot.text(path)
                known[ids[path]] = SENDS * bool(_SENDS.search(text)) | CONFIGURES * bool(_CONFIGURES.search(text))
        if unread:
            kept = known if len(known) < 2 * len(ids) else {blob: known[blob] for blob in ids.values()}
            project.cache.put(key, msgspec.msgpack.encode(kept))
        return {path: known[blob] for path, blob in ids.items()}
