"""What a branch may ask about a value that is decided at run time."""

from enum import IntEnum, auto
from typing import NamedTuple

from msgspec import Struct


class Question(IntEnum):
    TRUTHY = auto()
    NULLISH = auto()
    # Answered only for a value that is known to equal some literal: whether that literal is truthy.
    LITERAL_IS_TRUTHY = auto()


class Equals(NamedTuple):
    # Python takes 1 and True for equal.
    kind: type
    literal: object


class Test(Struct, frozen=True, cache_hash=True, gc=False):
    # That of the unknown value.
    key: str
    question: Question | Equals
    # The properties that the value is read from, such as `disabled`.
    names: tuple[str, ...] = ()
    # The value is given by whatever renders the component being judged.
    is_on_props: bool = False

    def asking(self, question: Question) -> "Test":
        return Test(self.key, question, self.names, self.is_on_props)


def equals(literal: object) -> Equals:
    return Equals(type(literal), literal)
