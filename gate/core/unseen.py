"""How much of the markup gate could not see into."""

from msgspec import Struct


class ElementCounts(Struct, omit_defaults=True):
    """Of the elements written in one file."""

    written: int = 0
    unseen: int = 0
    # Those of the unseen that are from a package, by its name.
    by_package: dict[str, int] = {}


class UnknownPackage(Struct):
    package: str
    uses: int
    # False once the team has a stub for it, which `gate learn` would not add to.
    is_learnable: bool = True
