"""Path patterns. Those in gate's settings follow the rules of `.gitignore`."""

import re
from collections.abc import Callable
from functools import cache

from gate.core.errors import GateError

_TOKEN = re.compile(r"(?<![^/])\*\*(?:/|$)|\*+|\[[!^]?\]?[^\]]*\]|\\.|.", re.DOTALL)
_WILDCARDS = {"**/": "(?:.*/)?", "?": "[^/]"}


def matches(patterns: tuple[str, ...], path: str) -> bool:
    return bool(patterns) and _matcher(patterns)(path)


@cache
def _matcher(patterns: tuple[str, ...]) -> Callable[[str], bool]:
    from pathspec import GitIgnoreSpec

    try:
        return GitIgnoreSpec.from_lines(_anchored(pattern) for pattern in patterns).match_file
    except ValueError as error:
        raise GateError(f"gate.toml has a path pattern that is not valid: {error}") from None


def _anchored(pattern: str) -> str:
    return pattern[1:] if pattern.startswith("./") else pattern


@cache
def whole_path_pattern(glob: str) -> re.Pattern[str]:
    """Unlike in `.gitignore`, a match of a folder is no match of the files in it."""

    def translate(match: re.Match[str]) -> str:
        token = match[0]
        if token in _WILDCARDS:
            return _WILDCARDS[token]
        if token[0] == "*":
            return ".+" if token == "**" and f"/{glob}".endswith("/**") and match.end() == len(glob) else "[^/]*"
        if token[0] == "[" and len(token) > 2:
            negation = "^/" if token[1] in "!^" else ""
            return f"[{negation}{'-'.join(map(re.escape, token[1 + bool(negation) : -1].split('-')))}]"
        return re.escape(token[-1])

    try:
        return re.compile(_TOKEN.sub(translate, glob))
    except re.error:
        return re.compile(re.escape(glob))
