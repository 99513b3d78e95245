"""The value of a variable where it is read, after whatever has been written to it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gate.audits.api.calls import flow, operators, queries
from gate.audits.api.calls.exchanges import Body, Client, Reply
from gate.audits.api.calls.libraries import rtk_query
from gate.audits.api.calls.values import (
    Choice,
    Closure,
    Encoded,
    Frame,
    Hole,
    Instance,
    Record,
    Text,
    Url,
    Value,
    as_record,
    branch,
    constant,
    each,
    is_nullish,
    joined,
    merged,
)
from gate.project.types.constants import enum_values
from gate.project.types.definitions import Foreign
from gate.project.types.model import Opaque, Type
from gate.syntax.tree.code import FUNCTIONS, NOTHING, Code
from gate.syntax.tree.names import Declared, Step, declaration

if TYPE_CHECKING:
    from gate.audits.api.calls.evaluate import Evaluator

_SETTING = ("=", "??=", "||=")


def read(evaluator: Evaluator, use: Code, frame: Frame) -> Value:
    declared = declaration(use, use.text, "value")
    if declared is None:
        return evaluator.defined(Foreign("", (use.text,)), use.text)
    if declared.imported:
        return evaluator.defined(evaluator.definitions.follow(declared, "value"), use.text)
    return value_of(evaluator, declared, use, frame.around(declared.scope))


def value_of(evaluator: Evaluator, declared: Declared, use: Code | None, frame: Frame) -> Value:
    """With no `use`, as another module sees it."""
    if declared not in frame.values:
        frame.values[declared] = Hole(declared.name)
        frame.values[declared] = _initial(evaluator, declared, frame)
    value = frame.values[declared]
    is_constant = declared.code.parent.has("const")
    is_variable = declared.code.kind == "variable_declarator" or declared.scope.kind in FUNCTIONS
    if not is_variable or (
        is_constant and not isinstance(value, Record | Encoded | Text | Choice | Hole | Body | Reply)
    ):
        return value
    writes = evaluator.types.project.remember((declared, "writes"), partial(flow.writes_to, declared))
    runs_later = use is None or flow.is_in(use, tuple(FUNCTIONS), declared.scope)
    shared = set(flow.enclosing_guards(use, declared.scope)) if use and writes else set()
    for write in writes:
        is_repeated = flow.is_repeated(write, declared)
        if use and (write.code.holds(use) or not (runs_later or is_repeated or write.code.end <= use.start)):
            continue
        if write.kind == "escape" and not _may_change(evaluator, write, value, frame):
            continue
        if is_nullish(value) and [own for own in writes if own.kind in _SETTING] == [write]:
            # A client that is made on first use.
            made = evaluator.value(write.value, frame)
            if isinstance(made, Client | Instance):
                return made
        if is_repeated and write.kind not in ("property", "entry", "escape"):
            value = _appended(evaluator, value, write, frame) or Hole(declared.name, [value])
            continue
        guards = [guard for guard in flow.enclosing_guards(write.code, declared.scope) if guard not in shared]
        if not any(flow.Guard(test, not answer) in shared for test, answer in guards):
            changed = partial(_written, evaluator, value, write, frame)
            value = branch(evaluator.holds(guards, frame), changed, constant(value))
    return value


def _initial(evaluator: Evaluator, declared: Declared, frame: Frame) -> Value:
    code = declared.code
    if code.kind == "enum_declaration":
        values = {name: getattr(own, "value", None) for name, own in enum_values(code).items()}
        return Record({name: constant(own if isinstance(own, str) else Hole(name)) for name, own in values.items()})
    if declared.scope.kind in FUNCTIONS:
        value = argument(evaluator, code, declared.scope, frame)
    elif code.kind == "variable_declarator":
        value = (
            Hole(declared.name)
            if code.parent.parent.kind == "ambient_declaration"
            else evaluator.value(code["value"], frame)
        )
        if code["type"] and isinstance(value, Hole):
            value = Hole(value.name, [value], partial(evaluator.type_in, code["type"], frame))
    else:
        value = Hole(declared.name) if code is declared.scope else evaluator.value(code, frame)
    for step in declared.steps:
        value = _destructured(evaluator, value, step, frame)
    if isinstance(value, Hole) and (declared.steps or not value.name.replace(".", "").isidentifier()):
        return Hole(declared.name, [value], value.type)
    return value


def argument(evaluator: Evaluator, parameter: Code, function: Code, frame: Frame) -> Value:
    index, pattern = function.parameters().index(parameter), parameter["pattern"] or parameter
    declared_type = partial(evaluator.type_in, parameter["type"], frame)
    callee = function.parent.parent["function"]
    if frame.function is function:
        if pattern.kind == "rest_pattern":
            return Hole(pattern.text, frame.arguments[index:])
        given = frame.arguments[index] if index < len(frame.arguments) else None
        if isinstance(given, Hole) and parameter["type"] and evaluator.is_generated(function):
            return Hole(given.name, [given], partial(_better_type, given, declared_type))
        return _or_default(evaluator, given, parameter["value"], frame)
    if index == 0 and callee["property"].text == "then" and function is function.parent.part(0):
        return evaluator.value(callee["object"], frame)
    builder = rtk_query.builder_for(evaluator, function, frame) if index == 0 else None
    return builder or Hole(pattern.text, [function], declared_type)


def _better_type(given: Hole, declared: Callable[[], Type]) -> Type:
    """A generated function's own type says what its caller may pass."""
    return declared() if isinstance(given.type(), Opaque) else given.type()


def _or_default(evaluator: Evaluator, value: Value, default: Code, frame: Frame) -> Value:
    if default and isinstance(value, Body):
        return Hole(default.text)
    return each(value, lambda own: evaluator.value(default, frame) if own is None else own) if default else value


def _destructured(evaluator: Evaluator, value: Value, step: Step, frame: Frame) -> Value:
    if step.key is not None:
        return _or_default(evaluator, evaluator.member(value, step.key), step.default, frame)
    whole = as_record(value)
    return Record({key: own for key, own in whole.fields.items() if key not in step.without}, whole.others)


def _may_change(evaluator: Evaluator, escape: flow.Write, value: Value, frame: Frame) -> bool:
    """Whether an object may be changed under the other name that it is given."""
    if isinstance(value, Hole | str) or type(value) is Text:
        return False
    holder = _holder(evaluator, escape, frame)
    if holder is not None:
        return bool(flow.changes_through(holder))
    callee = evaluator.value(escape.code["function"], frame)
    return flow.is_for_effect(escape) and not isinstance(callee, Client) and not isinstance(value, Body | Reply)


def _holder(evaluator: Evaluator, escape: flow.Write, frame: Frame) -> Code | None:
    """The declarator or the parameter that takes an object. None for a function whose source is not seen."""
    if escape.code.kind == "variable_declarator":
        return escape.code
    callee = evaluator.value(escape.code["function"], frame)
    if not isinstance(callee, Closure):
        return None
    index = escape.code["arguments"].parts.index(escape.value)
    return next(iter(callee.code.parameters()[index:]), NOTHING)


def _appended(evaluator: Evaluator, value: Value, write: flow.Write, frame: Frame) -> Value:
    """A loop that adds to the query leaves the path as it was."""
    added = evaluator.value(write.value, frame) if write.kind == "+=" else None
    first = added.parts[0] if isinstance(added, Text) else added
    return joined([value, "?", Hole("query")]) if isinstance(first, str) and first.startswith(("?", "&")) else None


def _written(evaluator: Evaluator, value: Value, write: flow.Write, frame: Frame) -> Value:
    new = partial(evaluator.value, write.value, frame)
    if write.kind == "=":
        return new()
    if write.kind == "+=":
        return operators.added(value, new(), write.code)
    if write.kind not in ("property", "entry", "escape"):
        return Hole(write.code.text, [value, new()])
    if (query := queries.with_entries(evaluator, value, write, frame)) is not None:
        return query
    keys = _keys(evaluator, write, frame)
    if write.kind != "escape":
        return each(value, partial(_changed, keys=keys, new=new))
    for inner in flow.changes_through(_holder(evaluator, write, frame) or NOTHING):
        if inner.kind == "property":
            path = [*keys, *_keys(evaluator, inner, frame)]
            value = each(value, partial(_changed, keys=path, new=partial(Hole, inner.code.text)))
    return each(value, partial(_changed, keys=keys, new=None))


def _keys(evaluator: Evaluator, write: flow.Write, frame: Frame) -> list[Value]:
    return [key.text if key.kind.endswith("property_identifier") else evaluator.value(key, frame) for key in write.path]


def _changed(value: Value, keys: list[Value], new: Callable[[], Value] | None) -> Value:
    """With one property set. With no `new`, anything may have been added."""
    if isinstance(value, Encoded):
        return value if value.is_json else Encoded(_changed(as_record(value), keys, new))
    if isinstance(value, Url):
        if keys[:1] == ["searchParams"]:
            return Url([*value.parts, "?", Encoded(_changed(Record(), keys[1:], new))])
        keeps_path = new is None or keys == ["search"]
        return Url([*value.parts, "?", Hole("query")]) if keeps_path else Hole("the URL", [value])
    if isinstance(value, Body | Reply):
        return Hole("a changed response")
    if not isinstance(value, Record | Hole) or (isinstance(value, Hole) and as_record(value).others):
        return value
    if not keys or not isinstance(keys[0], str):
        return merged(value, Hole("more"))
    record, key = as_record(value), keys[0]
    if new is not None and len(keys) == 1:
        return Record(record.fields | {key: new}, record.others)
    return Record(record.fields | {key: lambda: _changed(record.get(key), keys[1:], new)}, record.others)
