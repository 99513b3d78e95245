"""Locks between runs. The system lifts one however its holder ends."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    _TAKEN = OSError
else:
    import fcntl

    _TAKEN = BlockingIOError


@contextmanager
def locked(file: Path, *, wait: bool = False, remove: bool = False) -> Iterator[bool]:
    """False if a live run has the file, or its folder is gone. With `remove`, the holder deletes the file."""
    try:
        stream = file.open("ab")
    except FileNotFoundError:
        yield False
        return
    with stream:
        while not (is_held := _take(stream.fileno(), file)) and wait and file.exists():
            time.sleep(0.1)
        yield is_held
        if is_held and remove:
            if sys.platform == "win32":
                # An open file cannot be deleted there, which also protects the lock's next holder.
                stream.close()
            with suppress(PermissionError):
                file.unlink()


def _take(descriptor: int, file: Path) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        # Its last holder may have removed it since it was opened.
        return os.path.samestat(os.fstat(descriptor), file.stat())
    except (_TAKEN, FileNotFoundError):
        return False
