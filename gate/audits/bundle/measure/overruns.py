"""Counts an app's builds that ran out of the hook's time, so that not every commit waits for one in vain."""

import time

import msgspec

from gate.audits.bundle.detect.apps import App
from gate.core.cache import Cache

MOST_OVERRUNS = 3
_PAUSE_SECONDS = 24 * 60 * 60


class Overruns:
    def __init__(self, cache: Cache, app: App, hook_seconds: float) -> None:
        self._cache, self._key = cache, f"bundle-overruns:{app!r}:{hook_seconds}"
        self._in_a_row, self._latest = msgspec.json.decode(cache.get(self._key) or b"[0, 0]", type=tuple[int, float])

    @property
    def are_too_many(self) -> bool:
        return self._in_a_row >= MOST_OVERRUNS and time.time() - self._latest < _PAUSE_SECONDS

    def add(self) -> None:
        self._store(self._in_a_row + 1)

    def forget(self) -> None:
        self._store(0)

    def _store(self, in_a_row: int) -> None:
        self._in_a_row, self._latest = in_a_row, time.time()
        self._cache.put(self._key, msgspec.json.encode([self._in_a_row, self._latest]))
        self._cache.flush()
