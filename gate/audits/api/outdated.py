"""What a generated client that is older than the spec gets wrong whatever its caller does."""

import re
from collections.abc import Iterator

from gate.audits.api import rules
from gate.audits.api.calls.exchanges import Request
from gate.audits.api.calls.finder import Call
from gate.audits.api.calls.urls import HOLE, Address, Unread, addresses
from gate.audits.api.calls.values import Value, as_record, is_nullish, options
from gate.audits.api.problem import Problem
from gate.audits.api.requests import request_problems
from gate.audits.api.spec.operations import Operation, Route, Spec
from gate.core.config import did_you_mean
from gate.core.finding import Note
from gate.project.types import model


def with_client_problems(spec: Spec, operation: Operation, call: Call, address: Address) -> Iterator[Problem]:
    """The problems of a request through a generated client. Those that its types allow are the client's."""
    assert call.request.generated is not None
    own = list(request_problems(spec, operation, call.request, address))
    dropped = list(_dropped(spec, operation, call.request, address))
    general = {
        (problem.rule, problem.detail)
        for request in (call.request.generated.in_general() if own or dropped else ())
        if not isinstance(places := addresses(request), Unread)
        for found in (request_problems, _dropped)
        for problem in found(spec, operation, request, places[0])
    }
    for problem in own:
        is_clients = (problem.rule, problem.detail) in general and problem.rule is not rules.api_deprecated
        yield problem._replace(is_outdated=is_clients)
    # The project's own function that the client sends with may add a parameter to every request.
    added = set(re.findall(r"[\w$-]+", " ".join(own.text for own in call.own_functions)))
    yield from (it for it in dropped if (it.rule, it.detail) in general and it.detail not in added)


def own_routes(call: Call, address: Address, routes: list[Route]) -> list[Route]:
    """Without those that match only by taking a fixed word for a parameter, as `/users/{id}` does `/users/me`."""

    def taken(route: Route, segments: list[str]) -> list[int]:
        pairs = enumerate(zip(reversed(route.path.strip("/").split("/")), reversed(segments), strict=False))
        return [index for index, (wanted, own) in pairs if "{" in wanted and not re.search(HOLE, own)]

    if call.request.generated is None or not any(taken(route, address.segments) for route in routes):
        return routes
    # A word that the caller gave is a hole when the arguments are not known.
    general = [addresses(request) for request in call.request.generated.in_general()][-1:]
    templates = [places[0].segments for places in general if not isinstance(places, Unread)]
    if [len(segments) for segments in templates] != [len(address.segments)]:
        return routes
    return [route for route in routes if not taken(route, templates[0])]


def _dropped(spec: Spec, operation: Operation, request: Request, address: Address) -> Iterator[Problem]:
    def problem(what: str, name: str, known: list[str]) -> Problem:
        message = f"is sent with the {what} `{name}`, which the spec does not have"
        note = Note("the operation is declared", *operation.place)
        return Problem(rules.api_unknown_input, name, message, "", (note,), did_you_mean(name, known), True)

    parameters = [own for own in operation.parameters if own.get("in") == "query"]
    schemes = spec.root.table("components").table("securitySchemes")
    known = [str(own.get("name")) for own in (*parameters, *map(schemes.table, schemes))]
    # An object is sent as its fields.
    if not any(isinstance(model.present(spec.requests.read(own.get("schema"))), model.Shape) for own in parameters):
        names = address.query.union(*map(_sent_names, request.query))
        yield from (problem("query parameter", name, known) for name in sorted(names) if name not in known)
    body = spec.documents.resolved(operation.table.get("requestBody"))
    content = body.table("content") if body else None
    schemas = [content.table(media).get("schema") for media in content] if content else []
    shapes = [model.as_shape(spec.models.read(own)) for own in schemas]
    if shapes and not any(shape.is_open for shape in shapes):
        fields = [name for shape in shapes for name in shape.fields]
        names = set().union(*map(_sent_names, options(request.body)))
        yield from (problem("field", name, fields) for name in sorted(names) if name not in fields)


def _sent_names(value: Value) -> set[str]:
    record = as_record(value)
    return {name for name in record.fields if not is_nullish(record.get(name))}
