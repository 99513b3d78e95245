"""Reads CSS, SCSS and styled templates into a flat list of statements."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from gate.core.errors import Unreadable

# Stands for each character of a template's `${...}`.
HOLE = "\ufffc"

# What tinycss2 would misread: Sass's `//` comments and `#{...}`.
_SASS = re.compile(
    r"""/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|url\([^)"'\n]*\)|(//.*)|(#\{[^{}]*\})""", re.IGNORECASE
)
_COMMENT = re.compile(r"""("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|/\*[\s\S]*?\*/""")
_HEAD = re.compile(rf"(?:{HOLE}+\s+)*(?:(@[\w-]+)|([\w$*\\./{HOLE}-]+)\s*:)\s*")


class Statement(NamedTuple):
    """A declaration, or an at-rule with no block. Comments in `value` are blanked, so offsets into it hold."""

    # A property in lower case, a `--variable`, a `$variable` or an `@rule`. Empty for the opening of a block.
    name: str
    value: str
    # Where the value starts.
    start: int
    # The selectors and at-rules around it, outermost first.
    context: tuple[str, ...]


@lru_cache(maxsize=256)
def read_css(text: str) -> list[Statement]:
    """The theme and each audit read the same text, so callers share the list and must not change it."""
    import tinycss2

    text = _SASS.sub(_blank_comment, re.sub(r"[\r\f\0]", "\n", text))
    tokens = tinycss2.parse_component_value_list(_SASS.sub(_fill_interpolation, text))
    lines = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    text = _COMMENT.sub(lambda match: match[1] or _blank(match[0]), text)
    try:
        return list(_statements(tokens, 0, len(text), (), text, lines))
    except RecursionError:
        raise Unreadable("it is nested too deeply") from None


def _statements(
    tokens: list[Any], start: int, end: int, context: tuple[str, ...], text: str, lines: list[int]
) -> Iterator[Statement]:
    def offset(index: int) -> int:
        return (
            int(lines[tokens[index].source_line - 1] + tokens[index].source_column - 1) if index < len(tokens) else end
        )

    for index, token in enumerate(tokens):
        if token.type == "{} block":
            opening, after = offset(index), offset(index + 1)
            selector = " ".join(text[start:opening].split())
            yield Statement("", selector, start, context)
            inner_end = after - (text[after - 1] == "}")
            yield from _statements(token.content, opening + 1, inner_end, (*context, selector), text, lines)
            start = after
        elif token.type == "literal" and token.value == ";":
            yield from _statement(text, start, offset(index), context)
            start = offset(index) + 1
    yield from _statement(text, start, end, context)


def _statement(text: str, start: int, end: int, context: tuple[str, ...]) -> Iterator[Statement]:
    head = _HEAD.match(text, end - len(text[start:end].lstrip()), end)
    if head:
        name = head[1] or head[2]
        name = name if name.startswith(("--", "$")) else name.lower()
        yield Statement(name, text[head.end() : end].rstrip(), head.end(), context)


def _blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def _blank_comment(match: re.Match[str]) -> str:
    return _blank(match[0]) if match[1] else match[0]


def _fill_interpolation(match: re.Match[str]) -> str:
    return re.sub(r"[^\n]", HOLE, match[0]) if match[2] else match[0]


def split_top_level(value: str, separator: str = ",") -> list[str]:
    """Split outside brackets. A space as the separator stands for any white space."""
    parts, depth, start = [], 0, 0
    for index, character in enumerate(value):
        depth += (character in "([") - (character in ")]")
        if not depth and (character == separator or (separator == " " and character.isspace())):
            parts.append(value[start:index])
            start = index + 1
    return [part.strip() for part in (*parts, value[start:]) if part.strip()]


def css_property(key: str) -> str:
    """The CSS name of a style object's key."""
    return key if key.startswith("--") else re.sub(r"[A-Z]", lambda match: f"-{match[0].lower()}", key)
