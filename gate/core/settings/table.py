"""The base of every table."""

from msgspec import Struct


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A table of `gate.toml`. The indented part of a subclass's docstring is shown when the table has a mistake."""
