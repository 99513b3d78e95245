"""A fix, and how a kind of fix is declared."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from gate.core.patch import Edit
from gate.engine.fixes.target import Target


class Fix(Struct, frozen=True):
    # What to do, as a sentence with no full stop. It is a finding's advice, and the name of an editor's action.
    title: str
    edits: tuple[Edit, ...]
    # It changes no look and picks no words, so it needs no glance.
    is_safe: bool = False


class Proposal(Struct, frozen=True):
    propose: Callable[[Target], Iterable[Fix]]
    rules: tuple[str, ...]
    rank: int


def proposal(*rules: str, rank: int = 50) -> Callable[[Callable[[Target], Iterable[Fix]]], Proposal]:
    """Declare a generator of fixes for some rules' findings, best first. A proposal of a lower rank is tried earlier.

    It may guess, since the checker refuses a fix that does not work.
    """
    return lambda propose: Proposal(propose, rules, rank)
