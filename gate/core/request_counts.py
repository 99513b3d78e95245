"""How much of the source the API audit could hold to the spec."""

from msgspec import Struct


class RequestCounts(Struct, frozen=True):
    spec: str
    checked: int
    unchecked: int

    @property
    def sentence(self) -> str:
        return f"Requests checked against {self.spec}: {self.checked:,}. Unchecked: {self.unchecked:,}."

    def as_data(self) -> dict[str, int]:
        return {"checked": self.checked, "unchecked": self.unchecked}
