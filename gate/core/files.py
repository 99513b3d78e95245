"""The one way in which gate writes a file."""

import os
import shutil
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
