"""Lends an export the copy of the user's packages that is kept between builds, brought up to date."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from gate.audits.bundle.commands import Deadline
from gate.audits.bundle.install.build_folders import BuildFolder, remove
from gate.audits.bundle.install.mirror import Mirror
from gate.core.cache import digest
from gate.core.files import write_atomically


class PrivateCopy(Mirror):
    def __init__(self, folder: BuildFolder, root: Path, export: Path, outside: Path, deadline: Deadline) -> None:
        self._build_folder, self._shelf = folder, folder.kept / "packages"
        self._stamps_file = folder.kept / "stamps"
        self._lent: list[Path] = []
        super().__init__(root, export, outside, deadline, self._earlier_stamps())

    @contextmanager
    def lent(self, paths: Iterable[str]) -> Iterator[None]:
        """The export has these folders of the work tree until the block ends."""
        is_whole = False
        try:
            for path in paths:
                self.add(path)
            is_whole = True
            yield
        except OSError:
            if not is_whole:
                # The disk may be full, so all of it goes with the export.
                self._lent.clear()
            raise
        finally:
            with suppress(OSError):
                self._take_back(is_whole=is_whole)

    def prepare(self, target: Path) -> None:
        self._lent.append(target)
        with suppress(FileNotFoundError):
            self._shelved(target).rename(target)

    def _take_back(self, *, is_whole: bool) -> None:
        """A copy that ran out of time is kept too, so that the next run goes on from there."""
        if is_whole or not self._lent:
            remove(self._build_folder.kept)
        if not self._lent:
            return
        self._shelf.mkdir(parents=True, exist_ok=True)
        for target in sorted(self._lent):
            # A build may have put a link in its place, or in that of a folder above it.
            if target.is_dir() and Path(os.path.realpath(target)) == target:
                target.chmod(0o755)
                target.rename(self._shelved(target))
        stamps = self.stamps if is_whole else self.stamps.union(self._known)
        write_atomically(self._stamps_file, msgspec.msgpack.encode(stamps))
        self._build_folder.record_size(max(self.size, self._build_folder.usage()[1]))

    def _shelved(self, target: Path) -> Path:
        return self._shelf / digest(os.path.relpath(target, self._export))

    def _earlier_stamps(self) -> set[int]:
        try:
            return msgspec.msgpack.decode(self._stamps_file.read_bytes(), type=set[int])
        except (OSError, msgspec.DecodeError):
            return set()
