"""Severities: the `[rules]` and `[[overrides]]` tables."""

from typing import Literal

from gate.core.settings.table import Table

Level = Literal["error", "warning", "off"]


class Override(Table, frozen=True):
    """Severities for some paths.

    Example:
        [[overrides]]
        paths = ["src/legacy/**"]
        rules = { inline-style = "off" }
    """

    paths: tuple[str, ...]
    rules: dict[str, Level]
