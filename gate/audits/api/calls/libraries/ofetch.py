"""ofetch, whose call gives the parsed body."""

from gate.audits.api.calls.exchanges import Body, Expectation, Request, Sent
from gate.audits.api.calls.options import Use, added, base_of, changed_by, has, method_of, under
from gate.audits.api.calls.values import Hole, Value, as_record


def call(use: Use) -> Value:
    if use.client.method not in ("", "raw"):
        return Hole(use.code.text)
    own = as_record(use.argument(1))
    layers = [*map(as_record, use.client.defaults), own]
    changes = " ".join(changed_by(layer.get("onRequest")) for layer in layers if "onRequest" in layer.fields)
    stated = next((layer for layer in reversed(layers) if "method" in layer.fields), own)
    request = Request(
        method_of("", stated),
        under(Hole("baseURL") if "baseURL" in changes else base_of(layers, "baseURL"), use.argument(0)),
        [layer.get(name) for layer in layers for name in ("query", "params")] + added(changes, "query", "params"),
        [layer.get("headers") for layer in layers] + added(changes, "headers"),
        next(iter(added(changes, "body")), own.get("body")),
    )
    is_raw = "responseType" in own.fields and own.get("responseType") != "json"
    if is_raw or has(layers, "onResponse") or has(layers, "parseResponse"):
        return Sent(request, Hole("a transformed response"))
    if use.types:
        request.expectations.append(Expectation((), use.types[0], use.code.type_arguments()[0]))
    return Sent(request, Hole("a response") if use.client.method else Body(request))
