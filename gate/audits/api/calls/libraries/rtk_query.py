"""RTK Query. A written endpoint is a request where it is defined, and a generated one wherever its hook is called."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from gate.audits.api.calls.exchanges import Client, Expectation, Generated, Library, Request, Sent
from gate.audits.api.calls.options import UNKNOWN, Use, base_of, method_of, under
from gate.audits.api.calls.values import Closure, Frame, Hole, Record, Text, Value, as_record, constant, options
from gate.project.types.definitions import Foreign
from gate.syntax.tree.code import Code

if TYPE_CHECKING:
    from gate.audits.api.calls.evaluate import Evaluator

_DEFINING = ("query", "mutation", "infiniteQuery")
# The hooks of an endpoint, by what stands around its name. All but the first get their argument later.
_HOOKS = (("use", "Query"), ("useLazy", "Query"), ("use", "Mutation"), ("use", "InfiniteQuery"))
_GIVEN_ITS_ARGUMENT = ("useQuery", "useQuerySubscription", "initiate")


def exported(found: Foreign) -> Client | None:
    library = {"createApi": Library.RTK_API, "fetchBaseQuery": Library.RTK_BASE, "retry": Library.RTK_RETRY}
    is_package = found.package.startswith("@reduxjs/toolkit/") and "query" in found.package
    return Client(library[found.name]) if is_package and found.name in library else None


def builder_for(evaluator: Evaluator, function: Code, frame: Frame) -> Client | None:
    """The argument of an `endpoints` function."""
    entry = function if function.kind == "method_definition" else function.parent
    if (entry["key"] or entry["name"]).text != "endpoints":
        return None
    owner = evaluator.value(entry.parent.parent.parent["function"], frame)
    if not (isinstance(owner, Client) and owner.library is Library.RTK_API):
        return None
    return Client(Library.RTK_BUILDER, (_base_query(owner, evaluator.value(entry.parent, frame)),))


def api(use: Use) -> Value:
    """`createApi`, `injectEndpoints` and `enhanceEndpoints`. Its defaults are its base query and its endpoints."""
    evaluator, config = use.evaluator, as_record(use.argument(0))
    endpoints = dict(use.client.defaults[1].fields) if use.client.defaults else {}
    define = config.get("endpoints")
    if isinstance(define, Closure) and evaluator.is_generated(define.code):
        endpoints |= as_record(evaluator.returned(define.code, define.frame)).fields
    extend = constant(Client(Library.RTK_API, (_base_query(use.client, config), Record(endpoints))))
    hooks = {
        f"{before}{name[:1].upper()}{name[1:]}{after}": partial(_hook, read, before + after)
        for name, read in endpoints.items()
        for before, after in _HOOKS
    }
    own = {"injectEndpoints": extend, "enhanceEndpoints": extend, "endpoints": constant(Record(endpoints))}
    return Record(hooks | own, Hole("the API"))


def base_query(use: Use) -> Value:
    """A call that only passes its argument on gives the base query itself, by which a wrapper of it is known."""
    if not use.client.defaults:
        return Client(Library.RTK_BASE, (use.argument(0),))
    request = _request(use.client, use.argument(0)) if isinstance(use.argument(0), str | Text | Record) else None
    return Sent(request, Hole("a result")) if request else use.client


def retry(use: Use) -> Value:
    return Hole(use.code.text) if use.client.method else use.argument(0)


def define(use: Use) -> Value:
    if use.client.method not in _DEFINING:
        return Hole(use.code.text)
    defined = Client(Library.RTK_ENDPOINT, (use,))
    return defined if use.evaluator.is_generated(use.code) else _sent(use, [])


def endpoint(use: Use) -> Value:
    definition: Use = use.client.defaults[0]
    if use.client.method not in (*_GIVEN_ITS_ARGUMENT, *map("".join, _HOOKS)):
        return Hole(use.code.text)
    is_given = use.client.method in _GIVEN_ITS_ARGUMENT and isinstance(use.argument(0), Record)
    sent = _sent(definition, use.arguments[:1] if is_given else [])
    if isinstance(sent, Sent):
        sent.request.is_templated = True
        sent.request.generated = Generated(definition.code.path, lambda: [_sent(definition, []).request])
    return sent


def _base_query(owner: Client, config: Value) -> Value:
    return owner.defaults[0] if owner.defaults else as_record(config).get("baseQuery")


def _hook(read: Value, method: str) -> Value:
    found = read()
    return replace(found, method=method) if isinstance(found, Client) else Hole(method)


def _sent(definition: Use, given: list[Value]) -> Value:
    evaluator, config, types = definition.evaluator, as_record(definition.argument(0)), definition.types
    query, base = config.get("query"), definition.client.defaults[0]
    if not isinstance(query, Closure):
        return Hole(definition.code.text)
    names = [(own["pattern"] or own).text for own in query.code.parameters()]
    unknown = Hole(names[0] if names else "", [], constant(types[1])) if len(types) > 1 else Hole("".join(names[:1]))
    arguments = evaluator.apply(query, given or [unknown])
    known = base if isinstance(base, Client) else _wrapped(evaluator, base)
    request = _request(known, arguments)
    if request is None:
        return Hole(definition.code.text)
    if known is not base:
        request.headers.append(UNKNOWN)
    transform = config.get("transformResponse")
    if known is not None and "responseHandler" not in as_record(arguments).fields:
        written = transform.code.parameters()[:1] if isinstance(transform, Closure) else []
        stated = [own["type"].part(0) for own in written] if transform else definition.code.type_arguments()[:1]
        is_generated = evaluator.is_generated(definition.code)
        for code in filter(None, stated):
            type_ = evaluator.type_in(code, definition.frame)
            request.expectations.append(Expectation((), type_, code, is_generated=is_generated))
    return Sent(request, Hole("an endpoint"))


def _wrapped(evaluator: Evaluator, base: Value) -> Client | None:
    """The `fetchBaseQuery` whose result a custom base query gives back as it is, as one that renews a token does."""
    results = list(options(evaluator.apply(base, [Hole("args"), Hole("api"), Hole("extra")])))
    return results[0] if all(isinstance(own, Client) and own.library is Library.RTK_BASE for own in results) else None


def _request(base: Client | None, arguments: Value) -> Request | None:
    """None for one that has no URL, such as a GraphQL document."""
    is_object = any(isinstance(own, Record) for own in options(arguments))
    own = as_record(arguments) if is_object else Record({"url": constant(arguments)})
    if "url" not in own.fields and not own.others:
        return None
    method = method_of("", own)
    if base is None:
        return Request(method, under(Hole("baseUrl"), own.get("url")), [UNKNOWN], [UNKNOWN], Hole("the body"))
    config = as_record(base.defaults[0] if base.defaults else None)
    headers = [own.get("headers"), config.get("headers"), config.get("prepareHeaders") and UNKNOWN]
    url = under(base_of([config, Record()], "baseUrl"), own.get("url"))
    return Request(method, url, [own.get("params")], headers, own.get("body"))
