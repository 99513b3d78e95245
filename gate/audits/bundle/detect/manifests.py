"""Finds a snapshot's `package.json` files, and reads the commands in their scripts."""

import posixpath
import re
import shlex
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from gate.core.errors import Unreadable
from gate.core.text import decode
from gate.syntax.manifest import Manifest, read_manifest, section
from gate.vcs.snapshot import Snapshot

_RUNNERS = ("npm", "pnpm", "yarn", "bun", "npx", "bunx", "run", "exec", "cross-env", "env")


class Command(NamedTuple):
    words: list[str]
    # Those set in front of it, such as NODE_OPTIONS.
    variables: dict[str, str]


def inside(folder: str, name: str) -> str:
    """A path from the root, whose own folder is "."."""
    return posixpath.normpath(f"{folder}/{name}")


def folder_of(path: str) -> str:
    return posixpath.dirname(path) or "."


def is_within(path: str, folder: str) -> bool:
    return folder in (".", path) or path.startswith(f"{folder}/")


def upwards(folder: str) -> Iterator[str]:
    yield folder
    while folder != ".":
        folder = folder_of(folder)
        yield folder


def text_of(snapshot: Snapshot, path: str) -> str:
    """Empty for a file that is missing. Unlike source, a lockfile has no size limit."""
    try:
        return decode(snapshot.read(path))
    except Unreadable:
        return ""


def json_object(text: str) -> dict[str, Any]:
    try:
        return msgspec.json.decode(text, type=dict[str, Any])
    except msgspec.DecodeError:
        return {}


def manifest(snapshot: Snapshot, folder: str) -> Manifest:
    return read_manifest(text_of(snapshot, inside(folder, "package.json")))


def build_commands(data: Manifest) -> Iterator[Command]:
    """Each command that the build scripts would run, starting with those of "build"."""
    scripts = section(data, "scripts")
    names = [name for name in scripts if "build" in name and not re.search(r"dev|watch|test|story|server|ssr", name)]
    seen: set[str] = set()
    for name in sorted(names, key=lambda name: (name != "build", "prod" not in name, len(name))):
        yield from _commands(scripts, name, seen, {})


def install_commands(data: Manifest) -> Iterator[Command]:
    """Each command that a package manager would run after an install."""
    scripts = section(data, "scripts")
    seen: set[str] = set()
    for name in filter(scripts.__contains__, ("install", "postinstall", "prepare")):
        yield from _commands(scripts, name, seen, {})


def _commands(scripts: dict[str, str], name: str, seen: set[str], inherited: dict[str, str]) -> Iterator[Command]:
    if name in seen:
        return
    seen.add(name)
    lexer = shlex.shlex(scripts[name], posix=True, punctuation_chars=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    try:
        tokens = [*lexer, ";"]
    except ValueError:
        return
    words: list[str] = []
    variables, by_manager = dict(inherited), False
    for token in tokens:
        if token.strip("&|;<>()"):
            if words or not (token in _RUNNERS or re.match(r"\w+=", token)):
                words.append(token)
            elif "=" in token and "$" not in token:
                variables.update([token.partition("=")[::2]])
            else:
                by_manager |= token in ("npm", "pnpm", "yarn", "bun")
            continue
        if words and by_manager and words[0] in scripts and words[0] != name:
            yield from _commands(scripts, words[0], seen, variables)
        elif words:
            yield Command(words, variables)
        words, variables, by_manager = [], dict(inherited), False
