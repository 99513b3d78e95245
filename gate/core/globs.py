"""Path patterns in settings, which follow the rules of `.gitignore`."""

from collections.abc import Callable
from functools import cache

from gate.core.errors import GateError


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
