"""Recognises the clients, and says what `fetch`, axios and ky send. The others are in `libraries/`."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import reduce
from typing import TYPE_CHECKING

from gate.audits.api.calls.builtins import resolved
from gate.audits.api.calls.exchanges import Body, Client, Expectation, Library, Reply, Request, Sent
from gate.audits.api.calls.libraries import hey_api, ofetch, openapi_fetch, rtk_query, runtimes, xhr
from gate.audits.api.calls.options import UNKNOWN, VERBS, Setup, Use, base_of, changed_by, has, method_of, under
from gate.audits.api.calls.values import Encoded, Hole, Record, Text, Value, as_record, constant, is_nullish, merged
from gate.project.types.definitions import Foreign
from gate.project.types.model import Opaque, Type, present
from gate.syntax.tree.code import NOTHING, Code

if TYPE_CHECKING:
    from gate.audits.api.calls.evaluate import Evaluator

_PACKAGES = {
    **dict.fromkeys(("axios", "redaxios"), Library.AXIOS),
    **dict.fromkeys(("ky", "ky-universal"), Library.KY),
    **dict.fromkeys(("node-fetch", "cross-fetch", "isomorphic-fetch", "isomorphic-unfetch", "unfetch"), Library.FETCH),
}
# The exports that are a client, or that make one.
_EXPORTS = {
    ("ofetch", "ofetch"): Client(Library.OFETCH),
    ("ofetch", "$fetch"): Client(Library.OFETCH),
    ("ofetch", "fetch"): Client(Library.FETCH),
    ("openapi-fetch", ""): Client(Library.OPENAPI_FETCH, method="create"),
    ("openapi-react-query", ""): Client(Library.OPENAPI_HOOKS, method="create"),
}
_CALLS: dict[Library, Callable[[Use], Value]] = {
    Library.OFETCH: ofetch.call,
    Library.XHR: xhr.call,
    Library.HEY_API: hey_api.call,
    Library.CODEGEN: runtimes.call_codegen,
    Library.FETCH_RUNTIME: runtimes.call_fetch_runtime,
    Library.OPENAPI_FETCH: openapi_fetch.call,
    Library.OPENAPI_HOOKS: openapi_fetch.call_hook,
    Library.RTK_API: rtk_query.api,
    Library.RTK_BASE: rtk_query.base_query,
    Library.RTK_RETRY: rtk_query.retry,
    Library.RTK_BUILDER: rtk_query.define,
    Library.RTK_ENDPOINT: rtk_query.endpoint,
}
_TYPES = {"AxiosInstance": Library.AXIOS, "KyInstance": Library.KY}
_INTERCEPTORS = ("request", "response")


def client_for(found: Foreign) -> Client | None:
    if not found.package:
        is_fetch = found.names in (("fetch",), ("window", "fetch"), ("globalThis", "fetch"), ("self", "fetch"))
        return Client(Library.FETCH) if is_fetch else None
    if library := _PACKAGES.get(found.package):
        return Client(library, method="" if found.name == "fetch" else found.name)
    return _EXPORTS.get((found.package, found.name)) or hey_api.exported(found) or rtk_query.exported(found)


def client_typed(hole: Hole, method: str) -> Client | None:
    """A method of a client that is passed in, and known only by its type."""
    library = library_typed(hole.type()) if method in (*VERBS, "request") else None
    return Client(library, (Hole(hole.name),), None, method) if library else None


def library_typed(type_: Type) -> Library | None:
    named = present(type_)
    return _TYPES.get(named.text) if isinstance(named, Opaque) else None


def call(use: Use) -> Value:
    client = use.client
    if client.method in ("create", "extend"):
        return Client(client.library, (*client.defaults, use.argument(0)), use.code)
    if client.method == "bind":
        return Client(client.library, client.defaults, client.home)
    return _CALLS.get(client.library, _call_plain)(use)


def _call_plain(use: Use) -> Value:
    client, (first, second, third) = use.client, map(use.argument, range(3))
    verb = client.method.removesuffix("Form") if isinstance(client.method, str) else client.method
    if isinstance(verb, str) and verb not in ("", *(() if client.library is Library.FETCH else ("request", *VERBS))):
        return Hole(use.code.text)
    if client.library is Library.AXIOS:
        if verb == "request" or (verb == "" and second is None and not isinstance(first, str | Text)):
            verb, config = "", first
        elif verb in ("post", "put", "patch") or not isinstance(verb, str):
            config = merged(third, Record({"url": lambda: first, "data": lambda: second}))
        else:
            config = merged(second, Record({"url": lambda: first}))
        sent = _axios(use.evaluator, client, verb, as_record(config))
    elif client.library is Library.KY:
        sent = _ky(client, verb, first, as_record(second))
    else:
        url, init = (
            (first.get("url"), merged(first, second)) if isinstance(first, Record) else (first, as_record(second))
        )
        request = Request(method_of("", init), url, [], [init.get("headers")], init.get("body"))
        sent = Sent(request, Reply(request))
    _expect(sent, use.types, use.code)
    return sent


def _expect(sent: Sent, types: list[Type], code: Code) -> None:
    """`get<T>` names the type of the body. After an interceptor, axios's second type argument names the result's."""
    result = sent.result
    if types and (isinstance(result, Reply) or result == Body(sent.request)):
        sent.request.expectations.append(Expectation((), types[0], code.type_arguments()[0]))
    if len(types) > 1 and isinstance(result, Body):
        sent.request.expectations.append(Expectation(result.path, types[1], code.type_arguments()[1]))


def _axios(evaluator: Evaluator, client: Client, verb: Value, config: Record) -> Sent:
    # An instance inherits the defaults of axios itself, and not its interceptors.
    inherited = [s for s in evaluator.setups if client.home and s.home is NOTHING and s.kind not in _INTERCEPTORS]
    own = [setup for setup in evaluator.setups if client.home is None or setup.home in (None, client.home)]
    values = [(setup, evaluator.value(setup.value, evaluator.root)) for setup in inherited + own]
    assigned = [Record({"baseURL": constant(value)} if setup.kind == "baseURL" else {}) for setup, value in values]
    layers = [*assigned[: len(inherited)], *map(as_record, client.defaults), *assigned[len(inherited) :], config]
    changes = " ".join(_changes(setup, value) for setup, value in values)
    base = Hole("baseURL") if re.search(r"\bbaseURL\s*[=:]", changes) else base_of(layers, "baseURL")
    url = under(Hole("baseURL") if re.search(r"\.url\s*=(?!=)", changes) else base, config.get("url"))
    request = Request(
        method_of(verb, config),
        url,
        [layer.get("params") for layer in layers] + [UNKNOWN] * ("params" in changes),
        [layer.get("headers") for layer in layers] + [UNKNOWN] * ("headers" in changes),
        UNKNOWN if re.search(r"\bdata\b", changes) or has(layers, "transformRequest") else config.get("data"),
    )
    is_raw = config.get("responseType") not in (None, "json") and "responseType" in config.fields
    result: Value = Reply(request, has_data=True)
    if is_raw or has(layers, "transformResponse") or "transformResponse" in changes:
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
    if setup.kind in ("response", "baseURL", "config"):
        return ""
    if setup.kind != "request":
        return "data" if setup.kind == "transformRequest" else setup.kind
    return changed_by(value)


def _ky(client: Client, verb: Value, url: Value, options: Record) -> Sent:
    layers = [*map(as_record, client.defaults), options]
    hooks = reduce(merged, (layer.get("hooks") for layer in layers if "hooks" in layer.fields), Record())
    added = [UNKNOWN] * bool("beforeRequest" in hooks.fields or hooks.others)
    url = under(base_of(layers, "prefixUrl", "prefix"), url)
    if has(layers, "baseUrl"):
        url = resolved(url, base_of(layers, "baseUrl"))
    request = Request(
        method_of(verb, options),
        url,
        [layer.get("searchParams") for layer in layers] + added,
        [layer.get("headers") for layer in layers] + added,
        Encoded(options.get("json"), is_json=True) if "json" in options.fields else options.get("body"),
    )
    # An `afterResponse` hook replaces the response only by returning a new one.
    after = hooks.get("afterResponse")
    is_replaced = isinstance(after, Hole) and ("new Response" in after.name or "=>" not in after.name)
    return Sent(request, Hole("a transformed response") if is_replaced or has(layers, "parseJson") else Reply(request))
