"""One disagreement between a request and the spec."""

from typing import NamedTuple

from gate.core.finding import Note
from gate.core.rule import Rule
from gate.project.types.model import Type, show


class Problem(NamedTuple):
    rule: Rule
    # Tells it from others of its rule at the same call.
    detail: str
    # Continues a sentence that starts with the method and the path.
    message: str
    fix: str
    notes: tuple[Note, ...]
    # Such as " Did you mean `name`?".
    hint: str = ""
    # A generated client has it whatever its caller does.
    is_outdated: bool = False


def brief(type_: Type) -> str:
    text = show(type_, depth=0)
    return text if len(text) <= 100 else f"{text[:97]}..."
