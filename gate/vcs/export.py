"""Writes a snapshot into a folder, where it can be built without touching the work tree."""

import hashlib
import os
import sys
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

from gate.core.cache import digest
from gate.core.errors import Unreadable
from gate.core.process import output_of
from gate.vcs.snapshot import Snapshot

# Every exported file has this time, which tells a committed `dist/` from what a build wrote.
EXPORT_TIME = 946_684_800


def tree_key(snapshot: Snapshot, without: Collection[str]) -> str:
    """The same for the same content, whether it is committed, staged or only on disk."""
    ids = snapshot.files | snapshot.links
    algorithm = "sha256" if any(len(blob_id) == 64 for blob_id in ids.values()) else "sha1"
    entries = []
    for path, blob_id in sorted(ids.items()):
        if path in without:
            continue
        if not blob_id.isalnum():
            with suppress(Unreadable):
                data = _link_target(snapshot, path) if path in snapshot.links else snapshot.read(path)
                blob_id = hashlib.new(algorithm, b"blob %d\0%b" % (len(data), data)).hexdigest()
        entries += [path, blob_id]
    return digest(*entries)


def export(snapshot: Snapshot, folder: Path, without: Collection[str], check_time: Callable[[], None]) -> None:
    """No checkout filter or attribute applies, and links that lead out of the folder are left out."""
    folder.mkdir(parents=True)
    for path in snapshot.files:
        if path not in without and _is_plain(path):
            check_time()
            try:
                data = snapshot.read(path)
            except Unreadable as error:
                raise Unreadable(f"{path} cannot be exported: {error}") from None
            file = folder / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
            if data.startswith(b"#!"):
                file.chmod(0o755)
            os.utime(file, (EXPORT_TIME, EXPORT_TIME))
    links = []
    for path in filter(_is_plain, snapshot.links):
        link = folder / path
        with suppress(OSError, Unreadable):
            if link.parent.resolve() == link.parent:
                link.parent.mkdir(parents=True, exist_ok=True)
                link.symlink_to(os.fsdecode(_link_target(snapshot, path)))
                links.append(link)
    for link in [link for link in links if not Path(os.path.realpath(link)).is_relative_to(folder)]:
        link.unlink()


def add_empty_history(folder: Path, environment: dict[str, str]) -> None:
    """Many a bundler's settings ask git for the commit or the version. They get the same answer on both sides."""
    fixed = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    for role in ("AUTHOR", "COMMITTER"):
        fixed |= {f"GIT_{role}_NAME": "gate", f"GIT_{role}_EMAIL": "", f"GIT_{role}_DATE": f"{EXPORT_TIME} +0000"}
    for arguments in (["init", "--template="], ["commit", "--allow-empty", "-mExport"], ["tag", "-mExport", "v0.0.0"]):
        output_of(["git", *arguments], folder, environment | fixed)


def _is_plain(path: str) -> bool:
    # On Windows a backslash or a drive could lead out of the folder.
    if sys.platform == "win32" and ("\\" in path or ":" in path):
        return False
    return not {"..", ".git", ""} & set(path.lower().split("/"))


def _link_target(snapshot: Snapshot, path: str) -> bytes:
    if snapshot.links[path].isalnum():
        return snapshot.repository.blob(snapshot.links[path])
    try:
        return os.fsencode(os.readlink(snapshot.repository.root / path))
    except OSError:
        raise Unreadable("it is inside a linked folder") from None
