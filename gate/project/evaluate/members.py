"""Reads a property of any value."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gate.project.evaluate import operators
from gate.project.evaluate.questions import equals
from gate.project.evaluate.values import (
    ABSENT,
    MAX_OPTIONS,
    NULL,
    Choice,
    Created,
    External,
    Items,
    Maybe,
    Namespace,
    Native,
    Record,
    Unknown,
    Value,
    WithStatics,
    as_text,
    choose,
    each,
    one_of_many,
)
from gate.syntax.language import INHERITED

if TYPE_CHECKING:
    from gate.project.evaluate.frame import Frame


def member(frame: Frame, target: Value, name: str) -> Value:
    if type(target) is Record:
        found = target.find(name)
        if name == "asChild" and type(found) is Maybe:
            # A spread that is not seen to turn an element into a slot almost never does.
            return None
        if found is ABSENT and name in INHERITED:
            return Unknown(f"Object.prototype.{name}")
        if type(found) is Choice:
            return each(found, _read)
        return _read(found) if found is ABSENT or type(found) is Maybe else found
    if isinstance(target, Unknown):
        return target.member(name)
    if type(target) is External:
        return External(target.package, (*target.names, name), target.importer)
    if type(target) is Choice:
        return each(target, lambda option: member(frame, option, name))
    if type(target) is Namespace:
        return frame.evaluator.export(target.path, name)
    if type(target) is WithStatics:
        return member(frame, target.statics, name) or member(frame, target.inner, name)
    if isinstance(target, Native) and target.member is not None:
        return target.member(name)
    if type(target) is Created and name == "props":
        return target.props
    if type(target) is Items and target.is_exact:
        if name == "length":
            return float(len(target.values))
        if name.isdecimal():
            return target.values[int(name)] if int(name) < len(target.values) else None
    return None if target is None or target is NULL else operators.derived(f"{target!r}.{name}")


def computed_member(frame: Frame, target: Value, key: Value, otherwise: Value = None) -> Value:
    """An unknown key is taken to be one that the target has. `otherwise` stands for any other, if it is given."""
    name = "undefined" if key is None else as_text(key)
    if name is not None:
        return member(frame, target, name)
    if type(target) is Record and isinstance(key, Unknown):
        names, is_open = target.shape
        if len(names) >= MAX_OPTIONS:
            return one_of_many(f"{target!r}[{key!r}]", [member(frame, target, next(iter(names)))])
        if names and not is_open:
            others = list(names)
            result = otherwise or member(frame, target, others.pop())
            for other in reversed(others):
                result = choose(key.test(equals(other)), member(frame, target, other), result)
            return result
    return operators.derived(f"{target!r}[{key!r}]")


def _read(found: Value) -> Value:
    return (
        None if found is ABSENT else Unknown(found.key, found.props_path, found.name) if type(found) is Maybe else found
    )
