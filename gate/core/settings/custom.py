"""The `[[custom]]` table."""

from gate.core.settings.table import Table


class CustomRule(Table, frozen=True):
    """One of the team's own rules."""
