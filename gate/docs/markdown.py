"""Template filters that keep the text of source from acting as HTML, as MDX or as part of a table."""

import re

_FENCED = re.compile(r"^ *(`{3,}|~{3,})(\w*).*\n([\s\S]*?)\n *\1 *$", re.MULTILINE)
_SPAN = re.compile(r"(?<!`)(`+)([^`\n](?:[^\n]*?[^`\n])?)\1(?!`)")
_LINK_TAG = re.compile(r"\{@link(?:code|plain)?\s+([^{}\s|]+)[^{}]*\}")
# An image loads by itself, a link may have a script for its address, and MDX runs a line that starts with `import`.
_ACTIVE = re.compile(
    r"[<{}`\\]|&(?=#?\w+;)|~(?=~~)|!(?=\[)|(?<=\])[(:](?!\s*(?:https?://|[.#/]))|^[ie](?=mport\b|xport\b)", re.MULTILINE
)
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def code(text: str) -> str:
    """A code span."""
    text = " ".join(_CONTROLS.sub(" ", text).split())
    ticks, gap = "`" * (_longest_ticks(text) + 1), " " * ("`" in text)
    return f"{ticks}{gap}{text}{gap}{ticks}" if text else ""


def fence(text: str, language: str = "tsx") -> str:
    """A code block. Text that is one already is not fenced twice."""
    if fenced := _FENCED.fullmatch(text.strip()):
        language, text = fenced[2] or language, fenced[3]
    ticks = "`" * max(3, _longest_ticks(text) + 1)
    return f"{ticks}{language}\n{_CONTROLS.sub(' ', text)}\n{ticks}"


def prose(text: str) -> str:
    """A comment, which keeps its Markdown but not its tags or braces."""
    pieces = _FENCED.split(text)
    blocks = [_inline(pieces[0].strip("\n"))]
    for language, body, after in zip(pieces[2::4], pieces[3::4], pieces[4::4], strict=True):
        blocks += [fence(body, language), _inline(after.strip("\n"))]
    return "\n\n".join(filter(None, blocks))


def line(text: str) -> str:
    """As `prose`, on one line."""
    return _inline(" ".join(_FENCED.sub(lambda block: code(block[3]), text).split()))


def cell(markdown: str) -> str:
    """The result of `code` or `line`, inside a table."""
    return re.sub(r"(\\*)\|", lambda bar: f"{bar[1]}{' ' * bool(bar[1])}\\|", markdown)


def _inline(text: str) -> str:
    pieces = _SPAN.split(_LINK_TAG.sub(r"`\1`", _CONTROLS.sub(" ", text)))
    plain = [_ACTIVE.sub(lambda mark: "&lt;" if mark[0] == "<" else f"&#{ord(mark[0])};", own) for own in pieces[::3]]
    return plain[0] + "".join(code(span) + after for span, after in zip(pieces[2::3], plain[1:], strict=True))


def _longest_ticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)
