"""Checks what a request sends against its operation."""

import re
from collections.abc import Iterator

from gate.audits.api import rules
from gate.audits.api.calls.exchanges import Request
from gate.audits.api.calls.urls import Address
from gate.audits.api.calls.values import Encoded, Hole, Record, Text, Value, as_record, is_nullish, options
from gate.audits.api.compare import Spot, kind_of
from gate.audits.api.problem import Problem, brief
from gate.audits.api.spec.operations import Operation, Spec
from gate.core.finding import Note
from gate.project.types import model
from gate.project.types.model import Opaque, Primitive, Shape, Type, members

# OpenAPI says that parameters with these names are ignored.
_OWN_HEADERS = ("accept", "content-type", "authorization")
_MAX_BODY_DEPTH = 6


def request_problems(spec: Spec, operation: Operation, request: Request, address: Address) -> Iterator[Problem]:
    if operation.table.get("deprecated") is True:
        note = Note("marked as deprecated", *operation.table.place("deprecated"))
        yield Problem(rules.api_deprecated, "", "is deprecated", "Move to the operation that replaces it.", (note,))
    yield from _parameters(operation, request, address)
    yield from _body(spec, operation, request)


def _parameters(operation: Operation, request: Request, address: Address) -> Iterator[Problem]:
    query, headers = _names(request.query), _names(request.headers)
    for parameter in operation.parameters:
        name, where = str(parameter.get("name")), parameter.get("in")
        if parameter.get("required") is not True:
            continue
        if where == "query" and query is not None and not address.has_unknown_query:
            # An object is sent as its fields, or as `name[field]`.
            is_object = parameter.table("schema").get("type") == "object" or "$ref" in parameter.table("schema")
            sent = {key.partition("[")[0] for key in query | address.query}
            declared = {str(own.get("name")) for own in operation.parameters}
            is_missing = name.partition("[")[0] not in sent and not (is_object and sent - declared)
        else:
            is_known = where == "header" and headers is not None
            is_missing = is_known and name.lower() not in (*_OWN_HEADERS, *map(str.lower, headers or ()))
        if is_missing:
            what = f"{'query parameter' if where == 'query' else 'header'} `{name}`"
            note = Note(f"`{name}` is required", *parameter.place("name"))
            yield Problem(
                rules.api_missing_parameter, name, f"is sent without the required {what}", f"Send the {what}.", (note,)
            )


def _names(layers: list[Value]) -> set[str] | None:
    """None if there may be others."""
    names: set[str] = set()
    for layer in layers:
        record = (
            Record(dict.fromkeys(re.findall(r"([^?&=]+)=?[^&]*", layer), str))
            if isinstance(layer, str)
            else as_record(layer)
        )
        if record.others or "common" in record.fields:
            return None
        names.update(key for key in record.fields if not is_nullish(record.get(key)))
    return names


def _body(spec: Spec, operation: Operation, request: Request) -> Iterator[Problem]:
    declared = spec.documents.resolved(operation.table.get("requestBody"))
    if declared is None:
        return
    bodies = [body for body in options(request.body) if not is_nullish(body.content if _is_json(body) else body)]
    if not bodies and declared.get("required") is True:
        note = Note("the body is required", *declared.place("required"))
        yield Problem(rules.api_request_body, "", "is sent without the required body", "Send a body.", (note,))
    content = declared.table("content")
    outcomes = []
    for body in bodies:
        is_form = isinstance(body, Encoded) and not body.is_json
        for media in [name for name in content if ("form" in name) == is_form] or content:
            schema = spec.requests.read(content.table(media).get("schema"))
            for sent in options(body.content if isinstance(body, Encoded) else body):
                is_readable = isinstance(sent, Record | Hole) or (is_form and is_nullish(sent))
                found = _sent(as_record(sent), schema, Spot(), "json" in media and not is_form) if is_readable else []
                outcomes.append(list(found))
    yield from min(outcomes, key=len, default=[])


def _is_json(body: Value) -> bool:
    return isinstance(body, Encoded) and body.is_json


def _sent(record: Record, schema: Type, spot: Spot, is_typed: bool) -> Iterator[Problem]:
    """The problems with the alternative of the schema that an object is closest to."""
    shapes = members(model.present(schema))
    if len(spot.path) < _MAX_BODY_DEPTH and all(isinstance(shape, Shape) for shape in shapes):
        outcomes = (list(_fields(record, model.as_shape(shape), spot, is_typed)) for shape in shapes)
        yield from min(outcomes, key=lambda found: (sum("=" in own.detail for own in found), len(found)), default=[])


def _fields(record: Record, shape: Shape, spot: Spot, is_typed: bool) -> Iterator[Problem]:
    for name, field in shape.fields.items():
        here, value = spot.inside(name), record.get(name)
        notes = (Note(f"`{here.name}` is declared", *field.place),) if field.place else ()
        if name not in record.fields or value is None:
            if not field.is_optional and record.others is None:
                fix = f"Add `{here.name}` to the body."
                yield Problem(
                    rules.api_request_body, here.name, f"is sent without the required field `{here.name}`", fix, notes
                )
        elif isinstance(value, Record) or (isinstance(value, Hole) and isinstance(model.present(value.type()), Shape)):
            yield from _sent(as_record(value), field.read(), here, is_typed)
        elif is_typed and _are_disjoint(given := _type_of(value), wanted := model.present(field.read())):
            message = f"is sent with `{here.name}` as `{brief(given)}`, where the spec takes `{brief(wanted)}`"
            yield Problem(rules.api_request_body, f"{here.name}=", message, f"Send `{brief(wanted)}`.", notes)


def _type_of(value: Value) -> Type:
    def of(own: Value) -> Type:
        if isinstance(own, Hole):
            return own.type()
        if isinstance(own, float) and own.is_integer():
            return model.literal(int(own))
        return model.STRING if isinstance(own, Text) else model.literal(None if is_nullish(own) else own)

    return model.present(model.union(map(of, options(value))))


def _are_disjoint(given: Type, wanted: Type) -> bool:
    def overlap(first: Type, second: Type) -> bool:
        if isinstance(first, Opaque) or isinstance(second, Opaque):
            return True
        if isinstance(first, Primitive) and isinstance(second, Primitive):
            return model.intersection([first, second]) != model.NEVER
        return kind_of(first) == kind_of(second)

    pairs = [(first, second) for first in members(given) for second in members(wanted)]
    return bool(pairs) and not any(overlap(*pair) for pair in pairs)
