"""The `[docs]` table."""

from typing import Annotated

from msgspec import Meta

from gate.core.settings.table import Table


class DocsSettings(Table, frozen=True):
    """Component pages.

    Example:
        [docs]
        paths = ["src/components"]
        out = "docs/components"
        template = "mdx"   # or "markdown", or a Jinja file such as "docs/component.md.jinja"
    """

    paths: tuple[str, ...] = ()
    out: str = ""
    template: str = "markdown"
    # How many patterns of use a page shows, and how many places for each.
    patterns: Annotated[int, Meta(ge=0)] = 5
    places: Annotated[int, Meta(ge=0)] = 3
