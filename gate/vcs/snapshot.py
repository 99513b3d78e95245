"""A set of files at one moment: a commit, the index, the work tree, or one of those with edits in memory."""

import hashlib
import os
import stat
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from gate.core.cache import digest
from gate.core.errors import GateError, Unreadable
from gate.core.text import MAX_FILE_BYTES, source_text
from gate.vcs.git import Repository

Kind = Literal["commit", "index", "work-tree", "overlay"]

_LINK, _SUBMODULE, _ABSENT = "120000", "160000", "000000"
# Marks the id of content that git does not hold.
_ON_DISK = "disk-"


class Snapshot:
    """`files` maps the path of each regular file, from the root, to an id that changes with its content."""

    def __init__(self, repository: Repository, kind: Kind, commit: str | None = None) -> None:
        self.repository = repository
        self.kind = kind
        self.commit = commit
        self.files: dict[str, str] = {}
        # Symbolic links, which gate never follows.
        self.links: dict[str, str] = {}
        self._in_memory: dict[str, bytes] = {}

    @classmethod
    def of_commit(cls, repository: Repository, commit: str | None) -> "Snapshot":
        """None stands for the nothing before a first commit."""
        snapshot = cls(repository, "commit", commit)
        for record in repository.records("ls-tree", "-r", "-z", "--full-tree", commit) if commit else ():
            entry, _, path = record.partition("\t")
            if entry.startswith("100"):
                snapshot.files[path] = entry[12:]
            elif entry.startswith(_LINK):
                snapshot.links[path] = entry[12:]
        return snapshot

    @classmethod
    def of_index(cls, head: "Snapshot") -> "Snapshot":
        """What `git commit` would record. Unlike `ls-files`, a diff leaves out `git add -N` placeholders."""
        snapshot = head._copy("index")
        options = ("--cached", "--raw", "-z", "--no-abbrev", "--no-renames", "--no-relative", "--no-ext-diff")
        records = head.repository.records("diff", *options, *([head.commit, "--"] if head.commit else []))
        for entry, path in zip(records[::2], records[1::2], strict=True):
            _, mode, _, blob_id, status = entry.split()
            if status == "U":
                raise GateError(f"{path} has an unresolved conflict. Resolve it and `git add` it, then run gate again.")
            snapshot._set(path, mode, blob_id)
        return snapshot

    @classmethod
    def of_work_tree(cls, repository: Repository) -> "Snapshot":
        """Tracked and untracked files as they are on disk, without the ignored ones."""
        snapshot = cls(repository, "work-tree")
        for record in repository.records("ls-files", "--stage", "-z"):
            entry, _, path = record.partition("\t")
            snapshot._set(path, entry[:6], entry[7:-2])
        differing = ("--modified", "--others", "--exclude-standard", "--exclude=node_modules/")
        for path in repository.records("ls-files", "-z", *differing):
            snapshot._set(path, *snapshot._on_disk(path))
        return snapshot

    def with_overlay(self, contents: Mapping[str, bytes | None]) -> "Snapshot":
        """A copy in which some files are replaced, added or (with None) removed."""
        snapshot = self._copy("overlay")
        for path, data in contents.items():
            if data is None:
                snapshot._set(path, _ABSENT, "")
            else:
                snapshot._set(path, "100644", _ON_DISK + digest(data))
                snapshot._in_memory[path] = data
        return snapshot

    def read(self, path: str) -> bytes:
        if path in self._in_memory:
            return self._in_memory[path]
        if path in self.links:
            raise Unreadable("it is a symbolic link, which gate does not follow")
        if path not in self.files:
            raise Unreadable("there is no such file")
        if not self.files[path].startswith(_ON_DISK):
            return self._unchanged_file(path) or self.repository.blob(self.files[path])
        try:
            return (self.repository.root / path).read_bytes()
        except OSError as error:
            raise Unreadable(f"it cannot be read: {error.strerror}") from None

    def _unchanged_file(self, path: str) -> bytes | None:
        """The work tree's copy, if it is this very blob. That is several times faster than asking git."""
        blob_id = self.files[path]
        try:
            file = os.open(f"{self.repository.root}/{path}", os.O_RDONLY | getattr(os, "O_NONBLOCK", 0))
            try:
                data = os.read(file, min(os.fstat(file).st_size, MAX_FILE_BYTES))
            finally:
                os.close(file)
        except OSError:
            return None
        hashed = hashlib.new("sha1" if len(blob_id) == 40 else "sha256", b"blob %d\0%b" % (len(data), data))
        return data if hashed.hexdigest() == blob_id else None

    def text(self, path: str) -> str:
        return source_text(self.read(path))

    def changed_paths(self, other: "Snapshot") -> set[str]:
        """Paths that were added, removed or edited between the two."""
        return {
            path for path, _ in (self.files.items() ^ other.files.items()) | (self.links.items() ^ other.links.items())
        }

    def _copy(self, kind: Kind) -> "Snapshot":
        snapshot = Snapshot(self.repository, kind)
        snapshot.files, snapshot.links, snapshot._in_memory = dict(self.files), dict(self.links), dict(self._in_memory)
        return snapshot

    def _set(self, path: str, mode: str, blob_id: str) -> None:
        self.files.pop(path, None)
        self.links.pop(path, None)
        self._in_memory.pop(path, None)
        if mode == _LINK:
            self.links[path] = blob_id
        elif mode not in (_SUBMODULE, _ABSENT):
            self.files[path] = blob_id

    def _on_disk(self, path: str) -> tuple[str, str]:
        file = self.repository.root / path
        try:
            status = file.lstat()
        except OSError:
            # A name that is not UTF-8 is listed, so that it shows as unchecked.
            return ("100644", _ON_DISK) if "\ufffd" in path else (_ABSENT, "")
        # A tracked folder may have been replaced by a link to somewhere else.
        if stat.S_ISLNK(status.st_mode) or Path(os.path.realpath(file.parent)) != file.parent:
            return _LINK, _ON_DISK
        if not stat.S_ISREG(status.st_mode):
            return _ABSENT, ""
        if status.st_size > MAX_FILE_BYTES or not os.access(file, os.R_OK):
            return "100644", _ON_DISK + digest(path, f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}")
        return "100644", _ON_DISK + digest(file.read_bytes())
