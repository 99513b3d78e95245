"""Temporary folders that the next run removes if gate is killed."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gate.core.files import is_users
from gate.core.links import is_link
from gate.core.locks import locked

_PREFIX = "gate-"
_LOCK = "lock"
# A run makes this file once it holds the folder's lock.
_MARK = "claimed-by-gate"


@contextmanager
def swept_folder() -> Iterator[Path]:
    """Not beside the builds, since Chrome puts a socket in it, whose path must be short."""
    for old in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if is_users(old) and not is_link(old) and (old / _MARK).exists() and not _is_in_use(old):
                shutil.rmtree(old, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True) as name, locked(Path(name, _LOCK)):
        Path(name, _MARK).touch()
        yield Path(name)


def _is_in_use(folder: Path) -> bool:
    with locked(folder / _LOCK) as is_held:
        return not is_held
