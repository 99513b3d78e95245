"""What the code around a request evaluates to. Known primitives are `str`, `float`, `bool`, NULL and None."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from gate.audits.api.calls.exchanges import Body, Mapped
from gate.project.types import model
from gate.project.types.definitions import Foreign
from gate.project.types.model import Bindings, Type
from gate.syntax.language import number_text
from gate.syntax.tree.code import NOTHING, Code

Value = Any
_MAX_OPTIONS = 16


class _Null:
    __bool__ = False.__bool__


# None is `undefined`.
NULL = _Null()


def is_nullish(value: Value) -> bool:
    return value is None or value is NULL


def is_primitive(value: Value) -> bool:
    return is_nullish(value) or isinstance(value, str | float | bool)


@dataclass(eq=False)
class Hole:
    """Decided at run time."""

    name: str
    # What it is computed from: values, and the functions whose argument it is.
    sources: Iterable[Value] = ()
    type: Callable[[], Type] = field(default=model.fixed(model.UNKNOWN))

    @property
    def origins(self) -> frozenset[Code]:
        """The functions whose arguments it comes from."""
        found, waiting = set[Value](), [self]
        while waiting:
            value = waiting.pop()
            if value not in found:
                found.add(value)
                waiting += _sources(value)
        return frozenset(value for value in found if isinstance(value, Code))

    def member(self, key: str, name: str = "") -> Hole:
        return Hole(name or f"{self.name}.{key}", [self], lambda: model.field_type(self.type(), key))


@dataclass(eq=False)
class Text:
    """A string with parts that are not known."""

    parts: list[Value]


class Url(Text):
    """A `URL` object, which unlike a string can be changed."""


@dataclass(eq=False)
class Choice:
    test: str
    yes: Value
    no: Value


@dataclass(eq=False)
class Record:
    fields: dict[str, Callable[[], Value]] = field(default_factory=dict)
    # Stands for any other property that it may have.
    others: Hole | None = None

    def get(self, key: str) -> Value:
        return self.fields[key]() if key in self.fields else self.others and self.others.member(key)


@dataclass(eq=False)
class Encoded:
    """An object as JSON text, as `URLSearchParams` or as `FormData`."""

    content: Value
    is_json: bool = False


@dataclass(eq=False)
class Frame:
    """One call of a function. In a function that has no frame, the arguments are holes."""

    function: Code = NOTHING
    arguments: list[Value] = field(default_factory=list)
    parent: Frame | None = None
    this: Instance | None = None
    # Reading types is slow, and most calls never need theirs.
    bindings: Callable[[], Bindings] = field(default=dict)
    values: dict[object, Value] = field(default_factory=dict)

    def outwards(self) -> Iterator[Frame]:
        frame: Frame | None = self
        while frame is not None:
            yield frame
            frame = frame.parent

    def around(self, code: Code) -> Frame:
        """The innermost frame that the code runs in."""
        return next(frame for frame in self.outwards() if frame.parent is None or frame.function.holds(code))


@dataclass(eq=False)
class Closure:
    """A function or a class."""

    code: Code
    frame: Frame
    this: Instance | None = None


@dataclass(eq=False)
class Instance:
    of: Closure
    # None when it is seen from inside its class.
    arguments: list[Value] | None


def choose(test: str, yes: Value, no: Value) -> Value:
    yes, no = assuming(yes, test, True), assuming(no, test, False)
    if yes is no or (type(yes) is type(no) and yes == no):
        return yes
    choice = Choice(test, yes, no)
    return choice if len(list(options(choice))) <= _MAX_OPTIONS else Hole(test, [choice])


def assuming(value: Value, test: str, answer: bool) -> Value:
    if not isinstance(value, Choice):
        return value
    if value.test == test:
        return value.yes if answer else value.no
    return Choice(value.test, assuming(value.yes, test, answer), assuming(value.no, test, answer))


def each(value: Value, transform: Callable[[Value], Value]) -> Value:
    if isinstance(value, Choice):
        return choose(value.test, each(value.yes, transform), each(value.no, transform))
    return transform(value)


def options(value: Value) -> Iterator[Value]:
    if isinstance(value, Choice):
        yield from options(value.yes)
        yield from options(value.no)
    else:
        yield value


def truth(value: Value) -> Value:
    """True, False, or a choice between them."""

    def of(option: Value) -> Value:
        if isinstance(option, Text):
            return any(isinstance(part, str) for part in option.parts) or Choice(str(id(option)), True, False)
        if isinstance(option, Hole | Body | Mapped | Foreign) or (isinstance(option, Encoded) and not option.is_json):
            return Choice(option.name if isinstance(option, Hole) else repr(id(option)), True, False)
        return bool(option)

    return each(value, of)


def branch(test: Value, yes: Callable[[], Value], no: Callable[[], Value]) -> Value:
    answer = truth(test)
    if not isinstance(answer, Choice):
        return yes() if answer else no()
    results = {True: yes(), False: no()}
    # Too many conditions make a hole.
    return each(answer, lambda own: results[own] if own in results else Hole(own.name, results.values()))


def joined(values: Iterable[Value]) -> Value:
    parts: list[Value] = []
    for value in values:
        for part in value.parts if isinstance(value, Text) else [value]:
            part = number_text(part) if isinstance(part, float) else part
            if isinstance(part, str) and parts and isinstance(parts[-1], str):
                parts[-1] += part
            elif part != "":
                parts.append(part)
    return "".join(parts) if all(isinstance(part, str) for part in parts) else Text(parts)


def _sources(value: Value) -> list[Value]:
    match value:
        case Hole(_, sources):
            return list(sources)
        case Text(parts):
            return parts
        case Choice(_, yes, no):
            return [yes, no]
        case Record(_, others):
            return [others]
    return []


def as_record(value: Value) -> Record:
    """The properties that spreading or sending a value gives. Those that it only may have are among them."""
    if isinstance(value, Record):
        return value
    if isinstance(value, Encoded):
        return as_record(value.content)
    if is_nullish(value) or isinstance(value, bool | float) or value == "":
        return Record()
    if isinstance(value, Choice):
        yes, no = as_record(value.yes), as_record(value.no)

        def either(key: str) -> Callable[[], Value]:
            return lambda: choose(value.test, yes.get(key), no.get(key))

        return Record({key: either(key) for key in yes.fields | no.fields}, yes.others or no.others)
    hole = value if isinstance(value, Hole) else Hole("a value", [value])
    shape = model.as_shape(hole.type())
    fields = {key: constant(hole.member(key)) for key in shape.fields}
    # `{}` is the type of any object.
    return Record(fields, hole if shape.is_open or not fields else None)


def merged(first: Value, second: Value) -> Record:
    """`{ ...first, ...second }`. What is written out is taken to hold against a later unknown spread."""
    below, above = as_record(first), as_record(second)

    def over(key: str) -> Callable[[], Value]:
        # In a choice, None also stands for a property that one of the options lacks.
        return lambda: (found := above.get(key)) and each(found, lambda own: below.get(key) if own is None else own)

    shared = {key: over(key) for key in above.fields if key in below.fields}
    return Record(below.fields | above.fields | shared, above.others or below.others)


def constant(value: Value) -> Callable[[], Value]:
    return lambda: value
