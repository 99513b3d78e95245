"""How a change weakens the gate."""

from msgspec import Struct


class Hidden(Struct, frozen=True):
    """The findings that the gate would have had, were it as it was before the change."""

    # By whether the change itself brings them.
    new: int = 0
    old: int = 0
    # Errors that are still shown, as warnings.
    lowered: int = 0

    def __bool__(self) -> bool:
        return bool(self.new or self.old or self.lowered)


class Loosening(Struct, frozen=True):
    # A whole sentence.
    text: str
    path: str
    line: int = 1
    hidden: Hidden = Hidden()
