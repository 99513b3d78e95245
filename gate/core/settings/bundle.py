"""The `[bundle]` table."""

from gate.core.settings.table import Table


class BundleSettings(Table, frozen=True):
    """How the bundle is measured."""
