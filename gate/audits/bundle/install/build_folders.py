"""The folders in which builds run. Each has one run at a time, and keeps a copy of the packages for the next."""

import itertools
import os
import shutil
import stat
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from gate.audits.bundle.install.lockfiles import LOCKFILES
from gate.core.cache import digest
from gate.core.files import is_users, user_cache, user_id, write_atomically
from gate.core.links import is_link
from gate.core.locks import locked

MAX_KEPT_BYTES = 5 * 1024**3
_MAX_IDLE_SECONDS = 14 * 24 * 60 * 60
_RUN_PREFIX = "run-"


class BuildFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        # All that outlasts a run.
        self.kept = path / "kept"

    def record_size(self, size: int) -> None:
        write_atomically(self.kept / "size", str(size).encode())

    def usage(self) -> tuple[float, int]:
        """When what is kept was last used, and its bytes. Without a record it counts as long unused."""
        try:
            return (self.kept / "size").stat().st_mtime, int((self.kept / "size").read_bytes())
        except (OSError, ValueError):
            return 0, 0

    def runs(self) -> list[Path]:
        return list(self.path.glob(f"{_RUN_PREFIX}*"))

    def locked(self, *, is_last_use: bool = False) -> AbstractContextManager[bool]:
        """False if a live run has the folder."""
        self.path.mkdir(parents=True, exist_ok=True)
        return locked(self.path / "lock", remove=is_last_use)

    def tidy(self, *, keep: bool) -> None:
        """Removes what a killed run left, and without `keep` the whole folder. A live run's is not touched."""
        with suppress(OSError):
            with self.locked(is_last_use=not keep) as is_held:
                if is_held:
                    for path in self.runs() + ([] if keep else [self.kept]):
                        remove(path)
            if is_held and not keep:
                self.path.rmdir()


@contextmanager
def claimed(root: Path, project: str) -> Iterator[tuple[BuildFolder, Path]]:
    """A project's folder, and an empty one inside it that is removed afterwards."""
    home = _home(root)
    sweep(home)
    try:
        for number in itertools.count():
            folder = BuildFolder(home / f"{digest(str(root), project)[:16]}-{number}")
            with folder.locked() as is_held:
                if is_held:
                    run = Path(tempfile.mkdtemp(prefix=_RUN_PREFIX, dir=folder.path))
                    try:
                        yield folder, run
                    finally:
                        with suppress(OSError):
                            remove(run)
                    return
    finally:
        sweep(home)


def sweep(home: Path, max_bytes: int = MAX_KEPT_BYTES) -> None:
    """Keeps the most recently used copies that fit the limit."""
    usages = {folder: folder.usage() for folder in map(BuildFolder, home.glob("*-*"))}
    for folder, (used, size) in sorted(usages.items(), key=lambda item: item[1], reverse=True):
        keep = size <= max_bytes and time.time() - used < _MAX_IDLE_SECONDS
        max_bytes -= size if keep else 0
        if not keep or folder.runs():
            folder.tidy(keep=keep)


def remove(path: str | Path) -> None:
    """Whatever is there, even a folder that a build made read-only. No link is followed."""
    if is_link(path) or not os.path.isdir(path):
        if sys.platform == "win32" and os.path.isfile(path) and not is_link(path):
            # A read-only file, such as one of git's objects, cannot be deleted there.
            os.chmod(path, stat.S_IWRITE)
        Path(path).unlink(missing_ok=True)
        return
    try:
        shutil.rmtree(path)
    except PermissionError:
        os.chmod(path, stat.S_IRWXU)
        for name in os.listdir(path):
            remove(os.path.join(path, name))
        os.rmdir(path)


def _home(root: Path) -> Path:
    """Outside the repository, and the user's alone, since a build runs what is kept there."""
    # Unlike /tmp, /var/tmp is never held in memory.
    parents = (os.environ.get("TMPDIR", ""), os.environ.get("TEMP", ""), "/var/tmp", "/tmp")
    temporary = (Path(parent, f"gate-builds-{user_id() or 0}") for parent in parents)
    for candidate in sorted(filter(Path.is_absolute, [user_cache() / "builds", *temporary]), key=_is_in_a_project):
        with suppress(OSError):
            if not candidate.resolve().is_relative_to(root):
                candidate.mkdir(mode=0o700, parents=True, exist_ok=True)
                if is_users(candidate) and os.access(candidate, os.W_OK):
                    return candidate.resolve()
    raise PermissionError("there is no folder outside the repository to build in; set XDG_CACHE_HOME to one")


def _is_in_a_project(folder: Path) -> bool:
    """Node and bundlers look upwards, and would take a stray `~/node_modules` or lockfile for part of the export."""
    names = ("node_modules", "package.json", *LOCKFILES)
    return any(os.path.exists(parent / name) for parent in folder.parents for name in names)
