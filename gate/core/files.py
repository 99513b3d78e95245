"""The one way in which gate writes a file, and the places that are the user's own."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def drafted(file: Path, content: bytes) -> Iterator[Path]:
    """A draft with the file's permissions, which takes its place in one step if the block ends well.

    An interruption leaves the old file whole, and a link is replaced, never written through.
    """
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".gate-{os.urandom(6).hex()}")
    try:
        with draft.open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        if file.is_file() and not file.is_symlink():
            shutil.copymode(file, draft)
        yield draft
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def write_atomically(file: Path, content: bytes) -> None:
    with drafted(file, content):
        pass


def user_cache() -> Path:
    """The same place on every system. The npm launcher keeps its environments there too."""
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")) / "gate"


def user_id() -> int | None:
    """None on Windows, where each user has a temporary folder of their own."""
    if sys.platform == "win32":
        return None
    return os.geteuid()


def is_users(place: Path) -> bool:
    return user_id() in (None, place.lstat().st_uid)
