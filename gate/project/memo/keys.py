"""Keys for what a result can depend on. Each is four bytes, and two that collide only cause some needless work."""

import re
from functools import lru_cache
from typing import NewType
from zlib import crc32

Key = NewType("Key", int)
# What a stored result is the answer to: the name of a function, and its arguments.
Question = tuple[str, ...]

_MODULE_SUFFIX = re.compile(r"(?:/index)?(?:\.d)?(?:\.[cm]?[jt]sx?|\.json)?$")


def content(path: str) -> Key:
    """Every byte of a file, or its absence."""
    return _key("content", path)


@lru_cache(maxsize=10_000)
def script(path: str) -> Key:
    """Read along with any part of a script. It differs when the parts cannot be compared, as for a deleted file."""
    return _key("script", path)


@lru_cache(maxsize=50_000)
def definition(path: str, name: str) -> Key:
    """What a top-level name stands for, without comments or positions."""
    return _key("definition", path, name)


def export(path: str, name: str) -> Key:
    """Which definition a script itself exports under a name, if any. Under "*", its `export *` statements."""
    return _key("export", path, name)


def export_list(path: str) -> Key:
    """The names that a script exports, and its `export *` statements."""
    return _key("export list", path)


def existence(path: str) -> Key:
    """Whether there is a file that an import of this path could mean."""
    while (shorter := _MODULE_SUFFIX.sub("", path, count=1)) != path:
        path = shorter
    return _key("existence", "" if path == "index" else path)


def listing(ending: str) -> Key:
    """Which files have this name or extension."""
    return _key("listing", ending)


@lru_cache(maxsize=50_000)
def answer(question: Question) -> Key:
    """The value of another stored result."""
    return _key("answer", *question)


def _key(*parts: str) -> Key:
    return Key(crc32("\0".join(parts).encode("utf-8", "surrogatepass")))
