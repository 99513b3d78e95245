"""JavaScript's operators, on values that may not be known."""

import operator
from collections.abc import Callable

from gate.audits.api.calls.values import (
    Body,
    Choice,
    Client,
    Encoded,
    Hole,
    Record,
    SuccessStatus,
    Text,
    Value,
    branch,
    choose,
    constant,
    each,
    joined,
)
from gate.project.types.definitions import Foreign
from gate.syntax.tree.code import Code

_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_TYPE_NAMES = {str: "string", Text: "string", float: "number", bool: "boolean", Record: "object"}
_NO_CONTENT = (204, 205)


def binary(code: Code, left: Value, right: Callable[[], Value]) -> Value:
    symbol = code["operator"].kind
    if symbol == "&&":
        return branch(left, right, constant(None))
    if symbol in ("||", "??"):
        return each(left, lambda own: _fallback(own, right, symbol, code))
    if symbol == "+":
        return Hole(code.text) if isinstance(left, float) else joined([left, right()])
    return each(left, lambda first: each(right(), lambda second: _compare(symbol, first, second, code)))


def _fallback(left: Value, right: Callable[[], Value], symbol: str, code: Code) -> Value:
    if isinstance(left, Body):
        return Hole(code.text)
    if isinstance(left, Hole) and isinstance(right(), Client):
        # `options.fetch ?? fetch`
        return right()
    if isinstance(left, Hole) and (right() is True or isinstance(right(), Choice)):
        return choose(left.name, left, right())
    return right() if left is None or (symbol == "||" and not left) else left


def _compare(symbol: str, left: Value, right: Value, code: Code) -> Value:
    if symbol in ("===", "==", "!==", "!="):
        same = _equal(left, right)
        if same is None:
            test = f"{code['left'].text} === {code['right'].text}"
            return choose(test, symbol[0] == "=", symbol[0] != "=")
        return same == (symbol[0] == "=")
    if symbol in _ORDERINGS and isinstance(left, SuccessStatus | float) and isinstance(right, float):
        return _ORDERINGS[symbol](200 if isinstance(left, SuccessStatus) else left, right)
    if (
        symbol == "instanceof"
        and (left is None or isinstance(left, Record | str | Text))
        and code["right"].text != "Object"
    ):
        return False
    return Hole(code.text, [left, right])


def _equal(left: Value, right: Value) -> bool | None:
    if isinstance(left, SuccessStatus):
        return 200 <= right < 300 and right not in _NO_CONTENT if isinstance(right, float) else None
    if any(isinstance(side, Hole | Body | Foreign) for side in (left, right)):
        return None
    if left is None or right is None:
        return left is right
    return left == right if all(isinstance(side, str | float | bool) for side in (left, right)) else None


def unary(code: Code, operand: Value) -> Value:
    symbol = code["operator"].kind
    if symbol == "!":
        return branch(operand, constant(False), constant(True))
    if symbol == "typeof":
        is_json = isinstance(operand, Encoded) and operand.is_json
        return "string" if is_json else _TYPE_NAMES.get(type(operand)) or Hole(code.text)
    return None if symbol == "void" else Hole(code.text)


def takes_case(case: Code, value: Callable[[Code], Value]) -> Value:
    """Whether a `switch` reaches a case, also through the empty ones above it."""
    cases = case.parent.parts
    subject = value(case.parent.parent["value"])
    answers = {own: _equal(subject, value(own["value"])) for own in cases if own["value"]}
    if None in answers.values() or isinstance(subject, Choice):
        return Hole(f"{case.start} {case['value'].text}")
    taken = next((own for own in cases if answers.get(own)), None) or case.parent.child("switch_default")
    return bool(taken) and case is next((own for own in cases[cases.index(taken) :] if own["body"]), None)
