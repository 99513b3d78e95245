"""JavaScript's operators on values that may be unknown."""

import math
import operator
from collections.abc import Callable

from gate.core.cache import digest
from gate.project.evaluate.questions import Question, Test, equals
from gate.project.evaluate.values import (
    NULL,
    Choice,
    Closure,
    External,
    Items,
    Joined,
    Native,
    UniqueId,
    Unknown,
    Value,
    WithStatics,
    as_text,
    choose,
    each,
)

_ON_NUMBERS: dict[str, Callable[[float, float], Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}
_TYPE_NAMES: dict[type, str] = {str: "string", Joined: "string", UniqueId: "string", float: "number", bool: "boolean"}
_TYPE_NAMES |= {type(None): "undefined", Closure: "function", Native: "function", WithStatics: "function"}


def is_unknown(value: Value) -> bool:
    return isinstance(value, Unknown) or type(value) is External


def derived(description: str) -> Unknown:
    """An unknown that is the same wherever the same is computed from the same."""
    return Unknown(description if len(description) < 200 else digest(description))


def truthiness(value: Value) -> Value:
    """True, False, or a choice between them on a single test."""
    if value is None or type(value) is bool or type(value) is str:
        return bool(value)
    if type(value) is Choice:
        if value.yes is True and value.no is False:
            return value
        answer = each(value, truthiness)
        if type(answer) is not Choice or answer.size == 2:
            return answer
        # Branching on each part of `a || b` would render what follows once for each.
        return _answer_to(Test(derived(repr(answer)).key, Question.TRUTHY, _names_in(answer)))
    if type(value) is UniqueId or (type(value) is Joined and any(type(part) is str and part for part in value.parts)):
        return True
    if isinstance(value, Unknown):
        return _answer_to(value.test(Question.TRUTHY))
    if type(value) is External:
        if value.names == ("NaN",):
            return False
        return _answer_to(Test(repr(value), Question.TRUTHY)) if len(value.names) > 1 or not value.package else True
    return bool(value) and not (type(value) is float and math.isnan(value))


def _answer_to(test: Test) -> Choice:
    return Choice(test, True, False)


def _names_in(answer: Value) -> tuple[str, ...]:
    if type(answer) is not Choice:
        return ()
    return tuple(dict.fromkeys((*answer.test.names, *_names_in(answer.yes), *_names_in(answer.no))))


def branch(answer: Value, yes: Callable[[], Value], no: Callable[[], Value]) -> Value:
    """Pick by the result of `truthiness`."""
    if type(answer) is not Choice:
        return yes() if answer else no()
    return choose(answer.test, yes(), no()) if answer.yes else choose(answer.test, no(), yes())


def negation(value: Value) -> Value:
    answer = truthiness(value)
    return Choice(answer.test, answer.no, answer.yes) if type(answer) is Choice else not answer


def or_else(left: Value, right: Callable[[], Value]) -> Value:
    """`left || right`"""
    if type(left) is not Choice:
        return branch(truthiness(left), lambda: left, right)
    fallback = _once(right)
    return each(left, lambda option: or_else(option, fallback))


def unless_nullish(left: Value, right: Callable[[], Value]) -> Value:
    """`left ?? right`"""
    fallback = _once(right)
    return each(left, lambda option: branch(_equal(option, None, is_loose=True), fallback, lambda: option))


def unless_undefined(left: Value, right: Callable[[], Value]) -> Value:
    """A default. An unknown stays itself, which covers the default too."""
    return each(left, lambda option: right() if option is None else option)


def _once(compute: Callable[[], Value]) -> Callable[[], Value]:
    result: list[Value] = []

    def computed() -> Value:
        if not result:
            result.append(compute())
        return result[0]

    return computed


def binary(symbol: str, left: Value, right: Value) -> Value:
    if type(left) is Choice and type(right) is not Choice:
        return each(left, lambda option: binary(symbol, option, right))
    if symbol in ("===", "=="):
        return each(right, lambda option: _equal(left, option, symbol == "=="))
    if symbol in ("!==", "!="):
        return negation(binary("=" + symbol[1:], left, right))
    if type(left) is float and type(right) is float and symbol in _ON_NUMBERS:
        return _ON_NUMBERS[symbol](left, right)
    if symbol == "+" and any(type(side) in (str, Joined, UniqueId) for side in (left, right)):
        return join([left, right])
    return derived(f"({left!r}{symbol}{right!r})")


def _equal(left: Value, right: Value, is_loose: bool) -> Value:
    if is_unknown(right):
        left, right = right, left
    is_nullish = right is None or right is NULL
    if not is_unknown(left) and type(left) is not Choice:
        if is_nullish:
            return left is right or (is_loose and (left is None or left is NULL))
        if left is None or left is NULL or (type(left) is type(right) and as_text(left) is not None):
            return bool(left == right)
    elif type(left) is External and is_nullish:
        return _answer_to(Test(repr(left), Question.NULLISH))
    elif isinstance(left, Unknown):
        if is_nullish:
            return False if type(left) in (Joined, UniqueId) else _answer_to(left.test(Question.NULLISH))
        if as_text(right) is not None:
            return _answer_to(left.test(equals(right)))
    return derived(f"({left!r}=={right!r})")


def type_of(value: Value) -> Value:
    if type(value) in _TYPE_NAMES:
        return _TYPE_NAMES[type(value)]
    return derived(f"typeof {value!r}") if is_unknown(value) else "object"


def join(parts: list[Value]) -> Value:
    """Concatenate into a string."""
    flat: list[Value] = []
    for part in parts:
        for piece in part.parts if type(part) is Joined else (part,):
            text = repr(piece) if piece is NULL else "undefined" if piece is None else as_text(piece)
            if text is None:
                flat.append(piece)
            elif flat and type(flat[-1]) is str:
                flat[-1] += text
            elif text:
                flat.append(text)
    if len(flat) > 200 or any(type(piece) is str and len(piece) > 100_000 for piece in flat):
        return Unknown("a very long string")
    if len(flat) == 1 and (type(flat[0]) is str or isinstance(flat[0], Unknown)):
        return flat[0]
    return Joined(flat) if flat else ""


def items_of(value: Value) -> list[Value]:
    return value.values if type(value) is Items else [value]
