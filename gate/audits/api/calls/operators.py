"""JavaScript's operators, on values that may not be known."""

import operator
from collections.abc import Callable

from gate.audits.api.calls import flow
from gate.audits.api.calls.exchanges import Body, Client, SuccessStatus
from gate.audits.api.calls.values import (
    Choice,
    Encoded,
    Hole,
    Record,
    Text,
    Value,
    branch,
    choose,
    constant,
    each,
    is_nullish,
    is_primitive,
    joined,
    options,
)
from gate.project.types import model
from gate.project.types.definitions import Foreign
from gate.syntax.tree.code import Code

_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_TYPE_NAMES = {str: "string", Text: "string", float: "number", bool: "boolean", Record: "object"}
_NO_CONTENT = (204, 205)


def binary(code: Code, left: Value, right: Callable[[], Value]) -> Value:
    symbol = code["operator"].kind
    if symbol == "&&":
        return each(left, lambda own: _both(own, right, code))
    if symbol in ("||", "??"):
        return each(left, lambda own: _fallback(own, right, symbol, code))
    if symbol == "+":
        return added(left, right(), code)
    return each(left, lambda first: each(right(), lambda second: _compare(symbol, first, second, code)))


def added(left: Value, right: Value, code: Code) -> Value:
    """Two unknowns are taken to be parts of a string, unless a type says otherwise."""
    sides = [*options(left), *options(right)]
    is_text = any(isinstance(side, str | Text) for side in sides)
    if not is_text and (all(map(is_primitive, sides)) or any(map(_adds_as_number, sides))):
        return Hole(code.text, [left, right])
    return joined([left, right])


def _adds_as_number(value: Value) -> bool:
    return model.present(value.type()) == model.NUMBER if isinstance(value, Hole) else isinstance(value, float | bool)


def _both(left: Value, right: Callable[[], Value], code: Code) -> Value:
    """In a choice, `undefined` stands for whichever falsy value an unknown has."""
    if is_primitive(left):
        return left and right()
    result = branch(left, right, constant(None))
    return Hole(code.text, [left]) if result is None else result


def _fallback(left: Value, right: Callable[[], Value], symbol: str, code: Code) -> Value:
    if isinstance(left, Body):
        return Hole(code.text)
    if isinstance(left, Hole) and isinstance(right(), Client):
        # `options.fetch ?? fetch`
        return right()
    if isinstance(left, Hole) and (right() is True or isinstance(right(), Choice)):
        return choose(left.name, left, right())
    return right() if is_nullish(left) or (symbol == "||" and not left) else left


def _compare(symbol: str, left: Value, right: Value, code: Code) -> Value:
    if symbol in ("===", "==", "!==", "!="):
        same = _equal(left, right, is_loose=len(symbol) == 2)
        if same is None:
            test = f"{code['left'].text} === {code['right'].text}"
            return choose(test, symbol[0] == "=", symbol[0] != "=")
        return same == (symbol[0] == "=")
    if symbol in _ORDERINGS and isinstance(left, SuccessStatus | float) and isinstance(right, float):
        return _ORDERINGS[symbol](200 if isinstance(left, SuccessStatus) else left, right)
    if (
        symbol == "instanceof"
        and (is_nullish(left) or isinstance(left, Record | str | Text))
        and code["right"].text != "Object"
    ):
        return False
    return Hole(code.text, [left, right])


def _equal(left: Value, right: Value, is_loose: bool = False) -> bool | None:
    if isinstance(left, SuccessStatus):
        return 200 <= right < 300 and right not in _NO_CONTENT if isinstance(right, float) else None
    if any(isinstance(side, Hole | Body | Foreign) for side in (left, right)):
        return None
    if is_nullish(left) or is_nullish(right):
        return is_nullish(left) and is_nullish(right) if is_loose else left is right
    if not (is_primitive(left) and is_primitive(right)):
        return None
    return left == right if type(left) is type(right) else None if is_loose else False


def unary(code: Code, operand: Value) -> Value:
    symbol = code["operator"].kind
    if symbol == "!":
        return branch(operand, constant(False), constant(True))
    if symbol == "typeof":
        is_json = isinstance(operand, Encoded) and operand.is_json
        return "string" if is_json else _TYPE_NAMES.get(type(operand)) or Hole(code.text)
    return None if symbol == "void" else Hole(code.text)


def takes_case(case: Code, value: Callable[[Code], Value]) -> Value:
    """Whether a `switch` reaches a case, also by falling through those above it."""
    cases = case.parent.parts
    subject = value(case.parent.parent["value"])
    answers = {own: _equal(subject, value(own["value"])) for own in cases if own["value"]}
    if None in answers.values() or isinstance(subject, Choice):
        return Hole(f"{case.start} {case['value'].text}")
    taken = next((own for own in cases if answers.get(own)), None) or case.parent.child("switch_default")
    if not taken or case.start < taken.start:
        return False
    return not any(flow.may_leave(own) for own in cases[cases.index(taken) : cases.index(case)])
