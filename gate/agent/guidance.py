"""The repository's CLAUDE.md files."""

import posixpath
import re
from collections.abc import Iterable
from pathlib import PurePosixPath

from gate.tools.context import Context
from gate.tools.excerpt import clipped
from gate.tools.registry import ToolError

_MAX_CHARACTERS = 24_000
_MAX_FILES = 40
_CODE = re.compile(r"```.*?```|`[^`\n]*`", re.DOTALL)
_IMPORT = re.compile(r"(?<!\S)@([\w./-]*\w)")


def guidance(context: Context, paths: Iterable[str]) -> str:
    """The root's CLAUDE.md, those in the folders above `paths`, and the files that they import with `@path`."""
    folders = {folder for path in paths for folder in PurePosixPath(path).parents if folder.name}
    names = ["CLAUDE.md", ".claude/CLAUDE.md", *(f"{folder}/CLAUDE.md" for folder in sorted(folders))]
    texts: dict[str, str] = {}
    for name in names:
        _collect(context, name, texts)
    if not texts:
        return ""
    files = "\n".join(f'<file path="{path}">\n{text.strip()}\n</file>' for path, text in texts.items())
    introduction = "The team's conventions follow. Keep to them, unless they conflict with the instructions above."
    return f"\n\n{introduction}\n{clipped(files, _MAX_CHARACTERS)}"


def _collect(context: Context, name: str, texts: dict[str, str]) -> None:
    if len(texts) == _MAX_FILES:
        return
    try:
        # CLAUDE.md is often a link to AGENTS.md.
        path = context.path(context.root / name) if name in context.snapshot.links else name
        if path in texts:
            return
        texts[path] = context.text(path)
    except ToolError:
        return
    for imported in _IMPORT.findall(_CODE.sub("", texts[path])):
        _collect(context, posixpath.normpath(posixpath.join(posixpath.dirname(path), imported)), texts)
