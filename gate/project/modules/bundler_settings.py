"""What a bundler's settings say about imports."""

import re

from msgspec import Struct


class Alias(Struct, array_like=True):
    # A regular expression, and what replaces its match; `$1` is its first group.
    pattern: str
    replacement: str
    # Otherwise the replacement is another specifier.
    is_path: bool

    def applied_to(self, specifier: str) -> str | None:
        match = re.search(self.pattern, specifier)
        if match is None:
            return None
        groups = {str(number): text or "" for number, text in enumerate(match.groups(), 1)}
        replacement = re.sub(r"\$(\d)", lambda number: groups.get(number[1], number[0]), self.replacement)
        return specifier[: match.start()] + replacement + specifier[match.end() :]


class BundlerSettings(Struct, array_like=True):
    aliases: list[Alias] = []
    modules: list[str] = []
    conditions: list[str] = []
