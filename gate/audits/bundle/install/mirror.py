"""Copies folders into an export so that no file is shared with the original, and no link leads back to it."""

import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Collection
from pathlib import Path

from gate.audits.bundle.commands import Deadline
from gate.audits.bundle.install.build_folders import remove
from gate.core.links import is_link, link_end, make_link

# Tools rewrite what is in these, and a stale cache could hold unstaged work.
_CACHES = re.compile(r"\.(?:cache|tmp|vite.*|astro|next)$")
# A file that changed within the last tick of the file system's clock could change again and look the same.
_TICK_NANOSECONDS = 20_000_000


class Mirror:
    """`known` are the stamps of an earlier mirror. A file that still has its stamp is not copied again."""

    def __init__(
        self, root: Path, export: Path, outside: Path, deadline: Deadline, known: Collection[int] = ()
    ) -> None:
        self._root, self._export, self._outside, self._deadline, self._known = root, export, outside, deadline, known
        self.stamps: set[int] = set()
        self.size = 0
        self._linked: list[Path] = []
        # Links that wait for their end to be copied.
        self._unmade: dict[str, Path] = {}
        self._copied_outside: set[Path] = set()

    def add(self, path: str) -> None:
        """A file or folder of the work tree. What the export already has there stays."""
        source = Path(os.path.realpath(self._root / path))
        target = Path(os.path.realpath(self._export / path))
        if source.is_dir() and target.is_dir():
            self._folder(str(source), str(target), (source, target), replace=False)
        elif source.exists() and not target.exists():
            self._place(source, target)
        self._add_linked()

    def detach(self) -> None:
        """For an export in which a package manager ran, since it may link to a store that the user's packages share."""
        folders = [str(self._export)]
        for folder in folders:
            self._deadline.check()
            for entry in _entries(folder).values():
                if is_link(entry):
                    end = Path(os.path.realpath(entry.path))
                    if not (end.is_relative_to(self._export) or end.is_relative_to(self._outside)):
                        self._link(entry.path, entry.path, (self._export, self._export))
                elif entry.is_dir():
                    folders.append(entry.path)
                elif os.stat(entry).st_nlink > 1:
                    os.replace(shutil.copy2(entry.path, f"{entry.path}.gate-copy"), entry.path)
        self._add_linked()

    def prepare(self, target: Path) -> None:
        """Called for each folder before it is made, which is the time to put an earlier copy there."""

    def _place(self, source: Path, target: Path) -> None:
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            self.prepare(target)
            target.mkdir(exist_ok=True)
            self._folder(str(source), str(target), (source, target), replace=True)
        elif source.is_file():
            shutil.copy(source, target)

    def _add_linked(self) -> None:
        """What links lead to outside the repository, with the folders in which Node looks for its dependencies."""
        while self._linked:
            places, self._linked = set(self._linked), []
            near = {Path(os.path.realpath(folder / "node_modules")) for place in places for folder in place.parents}
            for source in sorted(places | near):
                is_copied = not self._copied_outside.isdisjoint([source, *source.parents])
                if source.exists() and not is_copied and not self._outside.is_relative_to(source):
                    self._copied_outside.add(source)
                    remove(self._copy_of(source))
                    self._place(source, self._copy_of(source))
        self._unmade = {link: end for link, end in self._unmade.items() if not make_link(link, end)}

    def _copy_of(self, outside: Path) -> Path:
        return self._outside / re.sub(r"\W", "", outside.drive) / outside.relative_to(outside.anchor)

    def _folder(self, source: str, target: str, top: tuple[Path, Path], *, replace: bool) -> None:
        self._deadline.check()
        present, holds_packages = _entries(target), target.endswith("node_modules")
        self.size += _bytes_on_disk(os.stat(target))
        for name, entry in _entries(source).items():
            if name == ".git" or (holds_packages and _CACHES.match(name)):
                continue
            destination, old = f"{target}/{name}", present.pop(name, None)
            if _is_folder(entry):
                if not (old and _is_open_folder(old)):
                    if old and not replace:
                        continue
                    remove(destination)
                    os.mkdir(destination)
                self._folder(entry.path, destination, top, replace=replace)
            elif old and not replace:
                continue
            elif is_link(entry):
                self._link(entry.path, destination, top)
            elif entry.is_file():
                self._file(entry, destination, old)
            elif old:
                remove(destination)
        for extra in present.values() if replace else ():
            remove(extra.path)

    def _link(self, source: str, destination: str, top: tuple[Path, Path]) -> None:
        """A link to a workspace package must lead to the exported one, never to unstaged work."""
        end = self._new_end(source, top)
        if not (is_link(destination) and link_end(destination) == end):
            remove(destination)
            if not make_link(destination, end):
                self._unmade[destination] = end

    def _new_end(self, link: str, top: tuple[Path, Path]) -> Path:
        end = link_end(link)
        if moved := self._moved(end, top):
            return moved
        end = Path(os.path.realpath(end))
        if moved := self._moved(end, top):
            return moved
        self._linked.append(end)
        return self._copy_of(end)

    def _moved(self, path: Path, top: tuple[Path, Path]) -> Path | None:
        # A linked folder that holds the repository must not stand in for the export.
        for original, copy in sorted([top, (self._root, self._export)], reverse=True):
            if path.is_relative_to(original):
                return copy / path.relative_to(original)
        return None

    def _file(self, source: os.DirEntry[str], destination: str, old: os.DirEntry[str] | None) -> None:
        # On Windows an entry's own `stat` leaves out which file it is.
        status = os.stat(source)
        self.size += _bytes_on_disk(status)
        if old:
            if (stamp := _stamp(status, os.lstat(old))) in self._known:
                self.stamps.add(stamp)
                return
            remove(destination)
        is_settled = time.time_ns() - status.st_ctime_ns > _TICK_NANOSECONDS
        shutil.copyfile(source.path, destination)
        is_rewritten = destination.endswith(f"/.bin/{source.name}") and self._redirect_launcher(Path(destination))
        os.chmod(destination, stat.S_IMODE(status.st_mode))
        os.utime(destination, ns=(status.st_atime_ns, status.st_mtime_ns))
        if is_settled and not is_rewritten:
            self.stamps.add(_stamp(status, os.stat(destination)))

    def _redirect_launcher(self, file: Path) -> bool:
        """pnpm writes the full path of the packages into the scripts that start their programs."""
        script, root = file.read_bytes(), os.fsencode(self._root / "node_modules")
        if not script.startswith(b"#!") or root not in script:
            return False
        file.write_bytes(script.replace(root, os.fsencode(self._export / "node_modules")))
        return True


def _entries(folder: str) -> dict[str, os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        return {entry.name: entry for entry in entries}


def _bytes_on_disk(status: os.stat_result) -> int:
    if sys.platform == "win32":
        return status.st_size
    return status.st_blocks * 512


def _is_folder(entry: os.DirEntry[str]) -> bool:
    return entry.is_dir(follow_symlinks=False) and not is_link(entry)


def _is_open_folder(entry: os.DirEntry[str]) -> bool:
    return _is_folder(entry) and entry.stat().st_mode & stat.S_IRWXU == stat.S_IRWXU


def _stamp(source: os.stat_result, copy: os.stat_result) -> int:
    """Changes with either file. A program can put back a file's size and time, but not its `ctime`."""
    return hash((_identity(source), _identity(copy)))


def _identity(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_mode, status.st_size, status.st_mtime_ns, status.st_ctime_ns
