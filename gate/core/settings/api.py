"""The `[api]` table."""

from gate.core.settings.table import Table


class ApiSettings(Table, frozen=True):
    """The OpenAPI audit."""
