"""What `fetch`, axios and ky send for the arguments that they are given."""

from __future__ import annotations

import re
from functools import reduce
from typing import TYPE_CHECKING, NamedTuple

from gate.audits.api.calls.builtins import resolved
from gate.audits.api.calls.values import (
    Body,
    Client,
    Closure,
    Encoded,
    Expectation,
    Hole,
    Record,
    Reply,
    Request,
    Sent,
    Text,
    Value,
    as_record,
    constant,
    each,
    is_nullish,
    joined,
    merged,
)
from gate.project.types.definitions import Foreign
from gate.project.types.model import Opaque, Type, present
from gate.syntax.tree.code import NOTHING, Code

if TYPE_CHECKING:
    from gate.audits.api.calls.evaluate import Evaluator

PACKAGES = {
    **dict.fromkeys(("axios", "redaxios"), "axios"),
    **dict.fromkeys(("ky", "ky-universal"), "ky"),
    **dict.fromkeys(("node-fetch", "cross-fetch", "isomorphic-fetch", "isomorphic-unfetch", "unfetch"), "fetch"),
}
_TYPES = {"AxiosInstance": "axios", "KyInstance": "ky"}
_VERBS = ("get", "post", "put", "patch", "delete", "head", "options")
_EVERYTHING = "params headers data"
_INTERCEPTORS = ("request", "response")
_UNKNOWN = Hole("what an interceptor adds")


class Setup(NamedTuple):
    """A change to an axios client, made anywhere in the project."""

    # Where the client was created: NOTHING for axios itself, and None if it could be any.
    home: Code | None
    # "request" or "response" for an interceptor, and else the name of a default.
    kind: str
    value: Code


def client_for(found: Foreign) -> Client | None:
    if not found.package:
        is_fetch = found.names in (("fetch",), ("window", "fetch"), ("globalThis", "fetch"), ("self", "fetch"))
        return Client("fetch") if is_fetch else None
    library = PACKAGES.get(found.package)
    return Client(library, method="" if found.name == "fetch" else found.name) if library else None


def client_typed(hole: Hole, method: str) -> Client | None:
    """A method of a client that is passed in, and known only by its type."""
    type_ = present(hole.type()) if method in (*_VERBS, "request") else None
    library = _TYPES.get(type_.text) if isinstance(type_, Opaque) else None
    return Client(library, (Hole(hole.name),), None, method) if library else None


def call(evaluator: Evaluator, client: Client, arguments: list[Value], types: list[Type], code: Code) -> Value:
    first, second, third, *_ = (*arguments, None, None, None)
    if client.method in ("create", "extend"):
        return Client(client.library, (*client.defaults, first), code)
    if client.method == "bind":
        return Client(client.library, client.defaults, client.home)
    verb = client.method.removesuffix("Form") if isinstance(client.method, str) else client.method
    if isinstance(verb, str) and verb not in ("", *(("request", *_VERBS) if client.library != "fetch" else ())):
        return Hole(code.text)
    if client.library == "axios":
        if verb == "request" or (verb == "" and second is None and not isinstance(first, str | Text)):
            verb, config = "", first
        elif verb in ("post", "put", "patch") or not isinstance(verb, str):
            config = merged(third, Record({"url": lambda: first, "data": lambda: second}))
        else:
            config = merged(second, Record({"url": lambda: first}))
        sent = _axios(evaluator, client, verb, as_record(config))
    elif client.library == "ky":
        sent = _ky(client, verb, first, as_record(second))
    else:
        url, init = (
            (first.get("url"), merged(first, second)) if isinstance(first, Record) else (first, as_record(second))
        )
        request = Request(_method("", init), url, [], [init.get("headers")], init.get("body"))
        sent = Sent(request, Reply(request, "fetch"))
    _expect(sent, types, code)
    return sent


def _expect(sent: Sent, types: list[Type], code: Code) -> None:
    """`get<T>` names the type of the body. After an interceptor, axios's second type argument names the result's."""
    result = sent.result
    if types and (isinstance(result, Reply) or result == Body(sent.request)):
        sent.request.expectations.append(Expectation((), types[0], code.type_arguments()[0]))
    if len(types) > 1 and isinstance(result, Body):
        sent.request.expectations.append(Expectation(result.path, types[1], code.type_arguments()[1]))


def _method(verb: Value, options: Record) -> Value:
    if verb != "":
        return verb
    if "method" not in options.fields:
        # Passing options on does not make a function a wrapper, so this hole has no origin.
        return Hole("the method") if options.others else "get"
    return each(options.get("method"), lambda method: method or "get")


def _under(base: Value, url: Value) -> Value:
    def join(own: Value) -> Value:
        start = own.parts[0] if isinstance(own, Text) else own
        return own if isinstance(start, str) and re.match(r"(?:\w+:)?//", start) else joined([base, "/", own])

    return each(url, join) if base and base != "/" else url


def _base(layers: list[Record], *names: str) -> Value:
    """Options of one call that gate cannot read are not taken to move it to another server."""
    for layer in reversed(layers):
        for name in names:
            if name in layer.fields and not is_nullish(base := layer.get(name)):
                return base
    return next((Hole("baseURL") for layer in layers[:-1] if layer.others), None)


def _axios(evaluator: Evaluator, client: Client, verb: Value, config: Record) -> Sent:
    # An instance inherits the defaults of axios itself, and not its interceptors.
    inherited = [s for s in evaluator.setups if client.home and s.home is NOTHING and s.kind not in _INTERCEPTORS]
    own = [setup for setup in evaluator.setups if client.home is None or setup.home in (None, client.home)]
    values = [(setup, evaluator.value(setup.value, evaluator.root)) for setup in inherited + own]
    assigned = [Record({"baseURL": constant(value)} if setup.kind == "baseURL" else {}) for setup, value in values]
    layers = [*assigned[: len(inherited)], *map(as_record, client.defaults), *assigned[len(inherited) :], config]
    changes = " ".join(_changes(setup, value) for setup, value in values)
    base = Hole("baseURL") if re.search(r"\bbaseURL\s*[=:]", changes) else _base(layers, "baseURL")
    url = _under(Hole("baseURL") if re.search(r"\.url\s*=(?!=)", changes) else base, config.get("url"))
    request = Request(
        _method(verb, config),
        url,
        [layer.get("params") for layer in layers] + [_UNKNOWN] * ("params" in changes),
        [layer.get("headers") for layer in layers] + [_UNKNOWN] * ("headers" in changes),
        _UNKNOWN if re.search(r"\bdata\b", changes) or _has(layers, "transformRequest") else config.get("data"),
    )
    is_raw = config.get("responseType") not in (None, "json") and "responseType" in config.fields
    result: Value = Reply(request, "axios")
    if is_raw or _has(layers, "transformResponse") or "transformResponse" in changes:
        result = Hole("a transformed response")
    for setup, handler in values:
        if setup.kind == "response" and not is_nullish(handler):
            handled = evaluator.apply(handler, [result])
            result = (
                handled
                if None not in (setup.home, client.home) or handled is result
                else Hole("an intercepted response")
            )
    return Sent(request, result)


def _changes(setup: Setup, value: Value) -> str:
    """Text that names each part of a request that a setup may change."""
    if setup.kind in ("response", "baseURL") or (setup.kind == "request" and is_nullish(value)):
        return ""
    if setup.kind != "request":
        return "data" if setup.kind == "transformRequest" else setup.kind
    if not isinstance(value, Closure):
        return _EVERYTHING
    body, names = value.code["body"], [(own["pattern"] or own).text for own in value.code.parameters()]
    is_handed_on = any(argument.text in names for call in body.calls() for argument in call["arguments"].parts)
    return f"{body.text} {_EVERYTHING * is_handed_on}"


def _has(layers: list[Record], name: str) -> bool:
    return any(name in layer.fields for layer in layers)


def _ky(client: Client, verb: Value, url: Value, options: Record) -> Sent:
    layers = [*map(as_record, client.defaults), options]
    hooks = reduce(merged, (layer.get("hooks") for layer in layers if "hooks" in layer.fields), Record())
    added = [_UNKNOWN] * bool("beforeRequest" in hooks.fields or hooks.others)
    url = _under(_base(layers, "prefixUrl", "prefix"), url)
    if _has(layers, "baseUrl"):
        url = resolved(url, _base(layers, "baseUrl"))
    request = Request(
        _method(verb, options),
        url,
        [layer.get("searchParams") for layer in layers] + added,
        [layer.get("headers") for layer in layers] + added,
        Encoded(options.get("json"), is_json=True) if "json" in options.fields else options.get("body"),
    )
    # An `afterResponse` hook replaces the response only by returning a new one.
    after = hooks.get("afterResponse")
    is_replaced = isinstance(after, Hole) and ("new Response" in after.name or "=>" not in after.name)
    return Sent(
        request, Hole("a transformed response") if is_replaced or _has(layers, "parseJson") else Reply(request, "ky")
    )
