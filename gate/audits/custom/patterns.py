"""Searches for a team's `pattern` as Python's `re` would, but within a time limit, which only `regex` has."""

import re
import time
from functools import cache

import regex

MAX_SECONDS = 5

# To `regex`, a combining mark is part of a word, and `²` is not.
_WORD = r"\p{L}\p{N}_"
_IN_WORD = f"[{_WORD}]"
_AS_IN_RE = {
    r"\w": _IN_WORD,
    r"\W": f"[^{_WORD}]",
    r"\b": f"(?:(?<={_IN_WORD})(?!{_IN_WORD})|(?<!{_IN_WORD})(?={_IN_WORD}))",
    r"\B": f"(?:(?<={_IN_WORD})(?={_IN_WORD})|(?<!{_IN_WORD})(?!{_IN_WORD}))",
    # It would take `key={i}` for a fuzzy match.
    "{": r"\{",
}
# It would take `[[:alpha:]]` for a POSIX class.
_AS_IN_RE_SETS = {r"\w": _WORD, "[": r"\["}
_TOKEN = r"\\N\{[^}]*\}|\\[\s\S]|\(\?#[^)]*\)|\{(?:\d+|\d*,\d*)\}|\{|\[(?P<set>\^?\]?(?:\\[\s\S]|[^\\\]])*)\]"
_SET_TOKEN = re.compile(r"\\[\s\S]|\[")


def spans_of(pattern: str, text: str) -> list[tuple[int, int]]:
    """Raises TimeoutError."""
    spans, deadline = [], time.thread_time() + MAX_SECONDS
    for match in _compiled(pattern).finditer(text, timeout=MAX_SECONDS):
        if time.thread_time() > deadline:
            raise TimeoutError
        spans.append(match.span())
    return spans


@cache
def _compiled(pattern: str) -> regex.Pattern[str]:
    comment = "|#.*" if re.compile(pattern).flags & re.VERBOSE else ""
    return regex.compile(re.sub(_TOKEN + comment, _translated, pattern), regex.MULTILINE | regex.VERSION0)


def _translated(token: re.Match[str]) -> str:
    if token["set"] is None:
        return _AS_IN_RE.get(token[0], token[0])
    return f"[{_SET_TOKEN.sub(lambda inner: _AS_IN_RE_SETS.get(inner[0], inner[0]), token['set'])}]"
