"""Symbolic links, and the junctions that package managers make in their place on Windows."""

import os
import shutil
import stat
import sys
from pathlib import Path


def is_link(place: str | Path | os.DirEntry[str]) -> bool:
    if sys.platform == "win32":
        try:
            status = place.stat(follow_symlinks=False) if isinstance(place, os.DirEntry) else os.lstat(place)
        except OSError:
            return False
        return status.st_reparse_tag in (stat.IO_REPARSE_TAG_SYMLINK, stat.IO_REPARSE_TAG_MOUNT_POINT)
    return place.is_symlink() if isinstance(place, os.DirEntry) else os.path.islink(place)


def link_end(link: str) -> Path:
    """The full path that a link names, with no further link followed."""
    return Path(os.path.normpath(os.path.join(os.path.dirname(link), os.readlink(link).removeprefix("\\\\?\\"))))


def make_link(link: str, end: Path) -> bool:
    """False if it cannot be made until its end exists. On Windows a copy stands for a link to a file."""
    if sys.platform == "win32":
        from _winapi import CreateJunction

        # A symbolic link needs a privilege there.
        if end.is_dir():
            CreateJunction(str(end), link)
        elif end.is_file():
            shutil.copy(end, link)
        return end.exists()
    os.symlink(os.path.relpath(end, os.path.dirname(link)), link)
    return True
