"""The comment that documents a declaration."""

import re
import textwrap
from typing import NamedTuple

from gate.syntax.tree.code import Code

_WRAPPERS = ("export_statement", "lexical_declaration", "variable_declaration", "ambient_declaration")
_DIRECTIVE = re.compile(r"\W*(?:eslint|oxlint|biome-|prettier-|@ts-|ts-|gate-ignore|TODO|FIXME|#?region|@license|@jsx)")


class Comment(NamedTuple):
    text: str = ""
    # JSDoc tags, such as ("default", "3").
    tags: tuple[tuple[str, str], ...] = ()

    def tag(self, *names: str) -> str | None:
        return next((value for name, value in self.tags if name in names), None)


def comment_on(code: Code) -> Comment:
    """The JSDoc block above it. Failing that, the plain comments that touch it, above or at the end of its line."""
    while code.parent.kind in _WRAPPERS:
        code = code.parent
    if not code:
        return Comment()
    above = [text for text in _above(code) if not _DIRECTIVE.match(text)]
    blocks = [text for text in above if text.startswith("/**")]
    text = "\n".join(map(_unmarked, blocks[-1:] or above or _after(code)))
    description, *tagged = re.split(r"^ *@(?=\w)", textwrap.dedent(text), flags=re.MULTILINE)
    tags = (re.split(r"(?<=\w)\b", tag, maxsplit=1) for tag in tagged)
    return Comment(description.strip(), tuple((name, value.strip()) for name, value in tags))


def _above(code: Code) -> list[str]:
    source, comments = code.source.text, list[str]()
    start, node = code.start, code.node.prev_sibling
    while node is not None and node.type == "comment":
        text, before = source[node.start_byte : node.end_byte], node.prev_sibling
        ends_earlier_line = before is not None and "\n" not in source[before.end_byte : node.start_byte]
        gap = source.count("\n", node.end_byte, start)
        is_block = text.startswith("/**")
        if (ends_earlier_line and gap and not is_block) or (gap > 1 and (comments or not is_block or before is None)):
            break
        comments.insert(0, text)
        start, node = node.start_byte, before
    return comments


def _after(code: Code) -> list[str]:
    found = re.compile(r"[;,]?[ \t]*(//.*)").match(code.source.text, code.end)
    return [found[1]] if found and not _DIRECTIVE.match(found[1]) else []


def _unmarked(comment: str) -> str:
    if comment.startswith("//"):
        return comment.lstrip("/").removeprefix(" ")
    return re.sub(r"^[ \t]*\* ?", "", comment[2:-2].strip("*").strip(), flags=re.MULTILINE)
