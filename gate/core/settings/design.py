"""The `[design]` table."""

from gate.core.settings.table import Table


class DesignSettings(Table, frozen=True):
    """Where the design tokens are."""
