"""Temporary folders that the next run removes if gate is killed."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PREFIX = "gate-"
# A run makes this file once it holds the folder's lock.
_MARK = "claimed-by-gate"


@contextmanager
def swept_folder() -> Iterator[Path]:
    """Not beside the builds, since Chrome puts a socket in it, whose path must be short."""
    for old in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if old.lstat().st_uid == os.getuid() and (old / _MARK).exists():
                with _locked(old):
                    shutil.rmtree(old, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True) as name, _locked(Path(name)):
        Path(name, _MARK).touch()
        yield Path(name)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Raises `OSError` if a live run has the folder. The system lifts the lock however its holder ends."""
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)
