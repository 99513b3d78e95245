"""The `[docs]` table."""

from gate.core.settings.table import Table


class DocsSettings(Table, frozen=True):
    """Component pages."""
