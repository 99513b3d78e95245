"""Keeps what was worked out from some files for as long as those files stay the same."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from gate.core.cache import code_version, digest
from gate.project.memo import keys as reads
from gate.project.project import Project
from gate.project.tokens.listing import files_named

T = TypeVar("T")

_ENDINGS = ("", ".tsx", ".ts", ".jsx", ".js", ".mjs", ".mts", ".cjs", ".cts", ".json")
_VERSIONS_KEPT = 2


def stored(project: Project, key: str, kind: Any, compute: Callable[[], T]) -> T:
    """Like `Project.remember`, across runs. Whatever it depends on other than files belongs in `key`."""

    def load() -> T:
        full_key = f"tokens {code_version()} {key}"
        data = project.cache.get(full_key)
        # One version for each side of a change.
        versions = msgspec.msgpack.decode(data, type=list[tuple[list[str], str, msgspec.Raw]]) if data else []
        for read, stamp, encoded in versions:
            if _stamp(project, read) == stamp:
                project.reads.update(read)
                value: T = msgspec.msgpack.decode(encoded, type=kind)
                return value
        value = compute()
        if project.cache.is_enabled:
            read = sorted(project.reads)
            newest = (read, _stamp(project, read), value)
            project.cache.put(full_key, msgspec.msgpack.encode([newest, *versions][:_VERSIONS_KEPT]))
        return value

    return project.remember(("stored", key), load)


def _stamp(project: Project, read: list[str]) -> str:
    return digest(*(_state(project, key) for key in read))


def _state(project: Project, key: str) -> str:
    files = project.snapshot.files
    if reads.is_existence(key):
        stem = key.removeprefix(reads.existence(""))
        return str([stem + folder + ending in files for folder in ("", "/index") for ending in _ENDINGS])
    if key.startswith(reads.listing("")):
        return "\0".join(files_named(project, (key.removeprefix(reads.listing("")),)))
    return files.get(key, "")
