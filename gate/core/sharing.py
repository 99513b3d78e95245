"""One defect that many places suffer from, such as a pale token. Each is a hit, and together they are one finding."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec import Struct


class SharedDefect(Struct, frozen=True):
    message: str
    fix: str
    # What is at fault, in words that stay the same as it gains uses or its value changes. Its id is made from this.
    content: str
    # Where it can be mended. Without a path, it is reported at its first use.
    path: str = ""
    line: int = 0
    swatches: tuple[tuple[str, str], ...] = ()


class Sharing(NamedTuple):
    """How a rule judges a shared defect apart from its uses. Both take a project, and the `shared` key of a hit."""

    # None if that snapshot does not have the defect. Otherwise its measures, if it has any: higher is better.
    scores: Callable[[Any, str], tuple[float, ...] | None]
    describe: Callable[[Any, str], SharedDefect]
