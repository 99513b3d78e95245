"""The response that a generated operation declares. It is what the spec said when the client was made."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from gate.audits.api.calls.evaluate import Evaluator
from gate.audits.api.calls.exchanges import Body, Expectation, Mapped
from gate.audits.api.calls.values import Frame, Instance, Record, Value, options
from gate.project.types import model
from gate.project.types.definitions import Foreign
from gate.project.types.model import ArrayOf, Opaque, Primitive, Shape, Type, members
from gate.syntax.tree.code import FUNCTIONS, Code


def declared_response(evaluator: Evaluator, frames: Sequence[Frame], calls: Sequence[Code]) -> list[Expectation]:
    """`frames` are the generated functions that the operation ran, and `calls` lead to its request."""
    stated = next(_statements(evaluator, frames, calls), None)
    return [Expectation((), *stated, is_generated=True)] if stated else []


def _statements(evaluator: Evaluator, frames: Sequence[Frame], calls: Sequence[Code]) -> Iterator[tuple[Type, Code]]:
    sending = next((call for call in reversed(calls) if evaluator.is_generated(call)), None)
    if sending is None:
        return
    for code in sending.type_arguments()[:1]:
        if not isinstance(type_ := evaluator.types.read(code), Opaque):
            yield _successful(type_), code
    for function in (frame.function for frame in frames):
        for part in filter(None, (function["type_parameters"], function["return_type"])):
            for name in part.search(r"\bAxios(?:Response|Promise)\b", "type_identifier"):
                written = name.parent.type_arguments()[:1]
                if written and isinstance(evaluator.definitions.find(name, "type"), Foreign):
                    yield evaluator.types.read(written[0]), written[0]
    for frame in (frame for frame in frames if frame.function is sending.enclosing(FUNCTIONS)):
        # The promise may be a class of the client's own.
        for code in frame.function["return_type"].part(0).type_arguments()[:1]:
            result = next(options(evaluator.returned(frame.function, frame)))
            if not isinstance(result, Instance):
                yield _successful(evaluator.types.read(code)), code
            elif inner := code.type_arguments():
                value = evaluator.apply(evaluator.member(result, "value"), [])
                yield _as_sent(value, evaluator.types.read(inner[0])), inner[0]


def _successful(type_: Type) -> Type:
    """The body, out of a map from each status to its body, or out of a `{ data, status, headers }` for each."""
    shapes = [own for own in members(type_) if isinstance(own, Shape)]
    if not shapes or len(shapes) < len(members(type_)):
        return type_
    fields = shapes[0].fields
    if fields and all(name[:1].isdecimal() or name == "default" for name in fields):
        bodies = [own.read() for name, own in fields.items() if name.startswith("2") or len(fields) == 1]
    elif all(own.fields.keys() == {"data", "status", "headers"} for own in shapes):
        bodies = [own.fields["data"].read() for own in shapes if _may_succeed(own.fields["status"].read())]
    else:
        # With no headers, it may be either the body or a wrapper around it.
        return model.UNKNOWN if fields.keys() == {"data", "status"} else type_
    return model.union(bodies) if bodies else model.UNKNOWN


def _may_succeed(status: Type) -> bool:
    return any(isinstance(own, Primitive) and str(own.value or 2).startswith("2") for own in members(status))


def _as_sent(value: Value, type_: Type) -> Type:
    """The type of the JSON that a model's reader turns into this type: `{ pageCount: json["page_count"] }`."""
    results = list(options(value))
    made = next((own for own in results if isinstance(own, Record | Mapped)), None)
    if made is None:
        return type_ if results and all(isinstance(own, Body) or not own for own in results) else model.UNKNOWN
    absent, wanted = [own for own in members(type_) if own in (model.NULL, model.UNDEFINED)], model.present(type_)
    if isinstance(made, Mapped) and isinstance(wanted, ArrayOf):
        return model.union([ArrayOf(_as_sent(made.item(), wanted.item)), *absent])
    if not (isinstance(made, Record) and isinstance(wanted, Shape)):
        return model.UNKNOWN
    fields = {}
    for name, field in wanted.fields.items():
        if name in made.fields and (key := _key_read(made.get(name))):
            fields[key] = replace(field, read=partial(_field_as_sent, made.get(name), field))
    return model.union([Shape(fields), *absent]) if fields else model.UNKNOWN


def _field_as_sent(value: Value, field: model.Field) -> Type:
    return _as_sent(value, field.read())


def _key_read(value: Value) -> str:
    bodies = (own.source if isinstance(own, Mapped) else own for own in options(value))
    return next((own.path[-1] for own in bodies if isinstance(own, Body) and own.path), "")
