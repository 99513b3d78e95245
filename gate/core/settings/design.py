"""The `[design]` table."""

import posixpath
from typing import Literal

from gate.core.settings.table import Table


class DesignSettings(Table, frozen=True):
    """Where the design tokens are, and how they are meant to be used.

    Example:
        [design]
        tokens = "design/brand.tokens.json"
        palette = "forbid"   # or "allow", or "auto"
    """

    # Files to read besides those that gate finds.
    tokens: str | tuple[str, ...] = ()
    # Whether classes such as `bg-blue-500` are welcome. "auto" goes by what the app mostly uses.
    palette: Literal["auto", "allow", "forbid"] = "auto"

    @property
    def token_files(self) -> list[str]:
        return [posixpath.normpath(path) for path in ([self.tokens] if isinstance(self.tokens, str) else self.tokens)]
