"""A theme while it is being put together."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from gate.project.tokens.theme import Theme, Token


@dataclass(kw_only=True)
class Draft(Theme):
    """It holds every table itself, and its tokens have their lines."""

    scales: dict[str, dict[str, Token]] = field(default_factory=dict)
    named: dict[str, list[Token]] = field(default_factory=dict)
    variables: dict[str, str] = field(default_factory=dict)
    dark_variables: dict[str, str] = field(default_factory=dict)
    page: dict[str, str] = field(default_factory=dict)
    varying: set[str] = field(default_factory=set)
    sheets: set[str] = field(default_factory=set)
    global_variables: set[str] = field(default_factory=set)
    declared: set[str] = field(default_factory=set)
    classes: set[str] = field(default_factory=set)
    element_styles: set[str] = field(default_factory=set)
    # What could not be read.
    notices: list[str] = field(default_factory=list)

    def leave_open(self, scales: Iterable[str]) -> None:
        self.open_scales = sorted({*self.open_scales, *scales})

    def add_scripts(self, paths: Iterable[str]) -> None:
        self.scripts = sorted({*self.scripts, *filter(None, paths)})
