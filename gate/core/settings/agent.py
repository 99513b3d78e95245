"""The `[agent]` table."""

from gate.core.settings.table import Table


class AgentSettings(Table, frozen=True):
    """How Claude is asked."""
