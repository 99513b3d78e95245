"""The `[perf]` table."""

from gate.core.settings.table import Table


class PerfSettings(Table, frozen=True):
    """Performance budgets."""
