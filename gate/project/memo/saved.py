"""The last run's memo in the cache: a whole one that is seldom written, and what has changed since."""

import os
from typing import Any

import msgspec
from msgspec import Struct

from gate.core.cache import Cache
from gate.core.lazy import lazy
from gate.project.memo.differences import Tree
from gate.project.memo.keys import Question
from gate.project.memo.memo import Memo
from gate.project.memo.results import Result

# Once the changes are this share of the whole, the whole is written again.
_MOST_CHANGES = 1 / 8


class _Whole(Struct, array_like=True):
    # Tells it from one that another run wrote at the same time.
    stamp: bytes
    memo: Memo


class _Changes(Struct, array_like=True):
    """To each table of a memo. None is an entry that is gone."""

    stamp: bytes
    paths: list[dict[str, str | None]]
    results: list[dict[Question, Result | None]]


class SavedMemo:
    def __init__(self, cache: Cache, key: str) -> None:
        self._cache, self._whole_key, self._changes_key = cache, key, f"changes to {key}"
        self._whole_bytes = 0

    @lazy
    def memo(self) -> Memo:
        """As it was when this run began."""
        data = self._cache.get(self._changes_key)
        changes = msgspec.msgpack.decode(data, type=_Changes) if data else None
        if changes is None or changes.stamp != self._whole.stamp:
            return self._whole.memo
        tables: list[dict[Any, Any]] = [*changes.paths, *changes.results]
        files, links, shared, final = map(_changed, _tables(self._whole.memo), tables)
        return Memo(Tree(files, links), shared, final)

    def save(self, memo: Memo) -> None:
        if memo == self.memo:
            return
        changes = self._changes_in(memo) if self._whole_bytes else b""
        if len(changes) < _MOST_CHANGES * self._whole_bytes:
            self._cache.put(self._changes_key, changes)
        else:
            self._cache.put(self._whole_key, msgspec.msgpack.encode(_Whole(os.urandom(8), memo)))
            self._cache.put(self._changes_key, b"")

    def _changes_in(self, memo: Memo) -> bytes:
        files, links, shared, final = map(_differences, _tables(self._whole.memo), _tables(memo))
        return msgspec.msgpack.encode(_Changes(self._whole.stamp, [files, links], [shared, final]))

    @lazy
    def _whole(self) -> _Whole:
        data = self._cache.get(self._whole_key) or b""
        self._whole_bytes = len(data)
        return msgspec.msgpack.decode(data, type=_Whole) if data else _Whole(b"", Memo(Tree()))


def _tables(memo: Memo) -> tuple[dict[Any, Any], ...]:
    return memo.tree.files, memo.tree.links, memo.shared, memo.final


def _differences(old: dict[Any, Any], new: dict[Any, Any]) -> dict[Any, Any]:
    changed = {key: value for key, value in new.items() if (was := old.get(key)) is not value and was != value}
    return changed | {key: None for key in old if key not in new}


def _changed(table: dict[Any, Any], changes: dict[Any, Any]) -> dict[Any, Any]:
    changed = table | changes
    for key, value in changes.items():
        if value is None:
            del changed[key]
    return changed
