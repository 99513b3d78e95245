"""What the options of most HTTP clients have in common."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from gate.audits.api.calls.exchanges import Client
from gate.audits.api.calls.values import Closure, Frame, Hole, Record, Text, Value, each, is_nullish, joined
from gate.project.types.model import Type
from gate.syntax.tree.code import Code

if TYPE_CHECKING:
    from gate.audits.api.calls.evaluate import Evaluator

VERBS = ("get", "post", "put", "patch", "delete", "head", "options")
UNKNOWN = Hole("what an interceptor adds")
_EVERYTHING = "params query url headers data body"


class Use(NamedTuple):
    """One call of a client."""

    evaluator: Evaluator
    client: Client
    arguments: list[Value]
    types: list[Type]
    code: Code
    frame: Frame

    def argument(self, index: int) -> Value:
        return self.arguments[index] if index < len(self.arguments) else None


class Setup(NamedTuple):
    """A change to a client, made anywhere in the project."""

    # Where the client was created: NOTHING for axios itself, and None if it could be any.
    home: Code | None
    # "request" or "response" for an interceptor, "config" for new options, and else the name of a default.
    kind: str
    value: Code


def method_of(verb: Value, options: Record) -> Value:
    if verb != "":
        return verb
    if "method" not in options.fields:
        # Passing options on does not make a function a wrapper, so this hole has no origin.
        return Hole("the method") if options.others else "get"
    return each(options.get("method"), lambda method: method or "get")


def under(base: Value, url: Value) -> Value:
    def join(own: Value) -> Value:
        start = own.parts[0] if isinstance(own, Text) else own
        return own if isinstance(start, str) and re.match(r"(?:\w+:)?//", start) else joined([base, "/", own])

    return each(url, join) if base and base != "/" else url


def base_of(layers: list[Record], *names: str) -> Value:
    """Options of one call that gate cannot read are not taken to move it to another server."""
    for layer in reversed(layers):
        for name in names:
            if name in layer.fields and not is_nullish(base := layer.get(name)):
                return base
    return next((Hole("baseURL") for layer in layers[:-1] if layer.others), None)


def has(layers: list[Record], name: str) -> bool:
    return any(name in layer.fields for layer in layers)


def changed_by(interceptor: Value) -> str:
    """Text that names each part of a request that a function may change."""
    if is_nullish(interceptor):
        return ""
    if isinstance(interceptor, Record) and not interceptor.others:
        return changed_by(interceptor.get("onRequest"))
    if not isinstance(interceptor, Closure):
        return _EVERYTHING
    body, names = interceptor.code["body"], [(own["pattern"] or own).text for own in interceptor.code.parameters()]
    is_handed_on = any(argument.text in names for call in body.calls() for argument in call["arguments"].parts)
    return f"{body.text} {_EVERYTHING * is_handed_on}"


def added(changes: str, *words: str) -> list[Value]:
    """A further layer, if an interceptor may add one."""
    return [UNKNOWN] if any(word in changes for word in words) else []
