"""A client that React keeps: in state, in a ref or in a context."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from gate.audits.api.calls.exchanges import Client
from gate.audits.api.calls.values import (
    Closure,
    Frame,
    Hole,
    Instance,
    Record,
    Value,
    constant,
    each,
    is_nullish,
    options,
)
from gate.project.types.definitions import Foreign, Module
from gate.syntax.tree.code import NOTHING, Code

if TYPE_CHECKING:
    from gate.audits.api.calls.evaluate import Evaluator


@dataclass(eq=False)
class Context:
    # The call of `createContext`.
    code: Code


def call(evaluator: Evaluator, code: Code, callee: Value, frame: Frame) -> Value:
    """None for any other call."""
    if not (isinstance(callee, Foreign) and callee.package == "react"):
        return None
    first, variable = partial(evaluator.value, code["arguments"].part(0), frame), code.parent["name"]
    unknown = Hole((variable if variable.kind == "identifier" else code).text)
    match callee.name:
        case "createContext":
            return Context(code)
        case "useContext" | "use" if isinstance(first(), Context):
            return _lasting(evaluator.value(provided(first()), evaluator.root), unknown)
        case "useRef":
            return Record({"current": lambda: _lasting(first(), unknown.member("current"))}, unknown)
        case "useState" if variable.kind == "array_pattern" and len(variable.parts) == 1:
            # With no setter, the first value stays.
            made = evaluator.apply(first(), []) if isinstance(first(), Closure) else first()
            return Record({"0": constant(_lasting(made, unknown.member("0")))}, unknown)
    return None


def provided(context: Context) -> Code:
    """What the one provider in the context's own file gives, or with none there, its default."""
    name = re.escape(context.code.parent["name"].text)
    tags = context.code.source.root.search(rf"<{name}(?:\.Provider)?\s", "jsx_opening_element")
    values = [own.part(1).part(0) for tag in tags for own in tag.parts if own.part(0).text == "value"]
    return NOTHING if values[1:] else values[0] if values else context.code["arguments"].part(0)


def _lasting(value: Value, unknown: Hole) -> Value:
    """Clients and functions. Plain data may be replaced from anywhere, so it is not known."""

    def of(own: Value) -> Value:
        if isinstance(own, Record):
            return Record({key: partial(_field, own, key, unknown) for key in own.fields}, unknown)
        return own if isinstance(own, Client | Instance | Closure | Module) or is_nullish(own) else unknown

    found = each(value, of)
    return unknown if all(own is unknown or is_nullish(own) for own in options(found)) else found


def _field(record: Record, key: str, unknown: Hole) -> Value:
    return _lasting(record.get(key), unknown.member(key))
