"""Keys for what a result depended on, other than a file's content, whose key is its path."""

import re
from array import array
from collections.abc import Iterable
from zlib import crc32

_MODULE_SUFFIX = re.compile(r"(?:/index)?(?:\.[cm]?[jt]sx?|\.json)?$")


def existence(path: str) -> str:
    """Whether there is a file that an import of this path could mean."""
    return "\0?" + (_MODULE_SUFFIX.sub("", path, count=1) if "." in path[-6:] else path.removesuffix("/index"))


def is_existence(key: str) -> bool:
    return key.startswith("\0?")


def listing(ending: str) -> str:
    """Which files have this name or extension."""
    return "\0*" + ending


def mention(word: str) -> str:
    """Which files import this name or module."""
    return "\0@" + word


def export(name: str) -> str:
    """Which files export this name."""
    return "\0=" + name


def of_added_or_removed(path: str) -> list[str]:
    name = path.rpartition("/")[2]
    return [existence(path), listing(name), listing("." + name.rpartition(".")[2])]


def packed(keys: Iterable[str]) -> bytes:
    """Four bytes a key. Two keys that collide only cause some needless work."""
    return array("I", (crc32(key.encode("utf-8", "surrogateescape")) for key in keys)).tobytes()


def unpacked(data: bytes) -> Iterable[int]:
    return array("I", data)
