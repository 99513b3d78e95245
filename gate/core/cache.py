"""A disposable key-value store. Whatever goes wrong with it, the only cost is time."""

import hashlib
import os
import sqlite3
import sys
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

MAX_CACHE_BYTES = 256 * 1024 * 1024
_WRITE_AFTER_BYTES = 8 * 1024 * 1024


def digest(*parts: str | bytes) -> str:
    data = b"\0".join(part if isinstance(part, bytes) else part.encode("utf-8", "surrogatepass") for part in parts)
    return hashlib.blake2b(data, digest_size=16).hexdigest()


@cache
def code_version() -> str:
    """Changes whenever gate's own code does. Part of the key of anything derived from source."""
    stamps = [sys.version]
    folders = [str(Path(__file__).parent.parent)]
    for folder in folders:
        for entry in os.scandir(folder):
            if not entry.is_dir():
                stamps.append(f"{entry.name}{entry.stat().st_mtime_ns}")
            elif entry.name != "__pycache__":
                folders.append(entry.path)
    return digest(*sorted(stamps))[:12]


class Cache:
    """Writes are kept in memory until `flush`. With no path, nothing is stored."""

    def __init__(self, path: Path | None, max_bytes: int = MAX_CACHE_BYTES) -> None:
        self._path = path
        self._max_bytes = max_bytes
        self._pending: dict[str, bytes] = {}
        self._pending_bytes = 0
        self._connection: sqlite3.Connection | None = None

    def __reduce__(self) -> tuple[type["Cache"], tuple[Path | None, int]]:
        return Cache, (self._path, self._max_bytes)

    @property
    def is_enabled(self) -> bool:
        return self._path is not None

    def get(self, key: str) -> bytes | None:
        if key in self._pending:
            return self._pending[key]
        if self._path is None:
            return None
        try:
            row = self._connect().execute("SELECT value FROM entries WHERE key = ?", (digest(key),)).fetchone()
        except (sqlite3.Error, OSError) as error:
            self._give_up(error)
            return None
        # SQLite does not notice damage inside a value.
        if row and isinstance(row[0], bytes) and row[0][:4] == _checksum(memoryview(row[0])[4:]):
            return row[0][4:]
        return None

    def put(self, key: str, value: bytes) -> None:
        if self._path is not None:
            self._pending[key] = value
            self._pending_bytes += len(value)
            if self._pending_bytes > _WRITE_AFTER_BYTES:
                self.flush()

    def flush(self) -> None:
        rows = [(digest(key), _checksum(value) + value) for key, value in self._pending.items()]
        self._pending, self._pending_bytes = {}, 0
        if not rows or self._path is None:
            return
        try:
            with self._connect() as database:
                database.executemany("REPLACE INTO entries VALUES (?, ?)", rows)
                while self._used_bytes(database) > self._max_bytes and self._drop_oldest_half(database):
                    pass
        except (sqlite3.Error, OSError) as error:
            self._give_up(error)

    def close(self) -> None:
        """Write and disconnect. The next use reconnects, which a forked process needs."""
        self.flush()
        self._disconnect()

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            assert self._path is not None
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(self._path, timeout=2, check_same_thread=False)
            self._connection.execute("PRAGMA synchronous = OFF")
            self._connection.execute("CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value BLOB)")
        return self._connection

    @staticmethod
    def _used_bytes(database: sqlite3.Connection) -> int:
        pages, free, size = (
            int(database.execute(f"PRAGMA {name}").fetchone()[0])
            for name in ("page_count", "freelist_count", "page_size")
        )
        return (pages - free) * size

    @staticmethod
    def _drop_oldest_half(database: sqlite3.Connection) -> bool:
        oldest = "SELECT rowid FROM entries ORDER BY rowid LIMIT (SELECT (count(*) + 1) / 2 FROM entries)"
        return database.execute(f"DELETE FROM entries WHERE rowid IN ({oldest})").rowcount > 0

    def _give_up(self, error: Exception) -> None:
        is_busy = getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_READONLY"))
        if isinstance(error, sqlite3.Error) and not is_busy and self._path is not None:
            # Windows deletes no open file.
            self._disconnect()
            with suppress(OSError):
                self._path.unlink()
        self._path = None


def _checksum(value: bytes | memoryview) -> bytes:
    return zlib.crc32(value).to_bytes(4)
