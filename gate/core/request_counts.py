"""How much of the source the API audit could hold to the spec."""

from msgspec import Struct


class RequestCounts(Struct, frozen=True):
    checked: int
    unchecked: int
