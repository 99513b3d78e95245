"""hey-api's client, from its package or as it is generated beside the operations."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gate.audits.api.calls.exchanges import Body, Client, Library, Reply, Request, Sent
from gate.audits.api.calls.libraries.templated import intercepted, layers_of, url_of
from gate.audits.api.calls.options import VERBS, Use, added, has, method_of
from gate.audits.api.calls.values import Frame, Hole, Record, Value, as_record, constant, merged
from gate.project.types import model
from gate.project.types.definitions import Foreign
from gate.project.types.model import Opaque, Shape
from gate.syntax.tree.code import FUNCTIONS, Code

if TYPE_CHECKING:
    from gate.audits.api.calls.evaluate import Evaluator

_INTERFACE = {"request", "get", "post", "put", "delete", "setConfig"}


def exported(found: Foreign) -> Client | None:
    if not found.package.startswith("@hey-api/client-"):
        return None
    methods = {"createClient": "create", "createConfig": "configure"}
    return Client(Library.HEY_API, method=methods[found.name]) if found.name in methods else None


def makes_client(function: Code) -> bool:
    """It returns an object that has a function for each HTTP method, and whose options can be set later."""
    results = (code.bare for code in function.returned()) if "setConfig" in function.text else ()
    return any({(part["key"] or part).text for part in result.parts} >= _INTERFACE for result in results)


def call(use: Use) -> Value:
    verb, own = use.client.method, as_record(use.argument(0))
    if verb == "configure":
        return own
    if verb not in ("request", *VERBS) or isinstance(use.argument(0), str):
        return Hole(use.code.text)
    layers, changes = layers_of(use), intercepted(use, "request")
    query, headers, body = (_part(use, own, name) for name in ("query", "headers", "body"))
    request = Request(
        method_of("" if verb == "request" else verb, own),
        url_of(own.get("url"), use.client.home, layers),
        [query, *(it.get("query") for it in layers if "query" in it.fields), *added(changes, "url", "query", "params")],
        [headers, *(it.get("headers") for it in layers if "headers" in it.fields), *added(changes, "headers")],
        body,
        is_templated=True,
    )
    if has([*layers, own], "responseTransformer") or intercepted(use, "response"):
        return Sent(request, Hole("a transformed response"))
    styles = [layer.get("responseStyle") for layer in (*layers, own) if "responseStyle" in layer.fields]
    return Sent(request, Body(request) if styles[-1:] == ["data"] else Reply(request, has_data=True))


def _part(use: Use, options: Record, name: str) -> Value:
    """What the caller leaves unknown has the type that the operation takes: the `Data` of its `Options<Data>`."""
    value = options.get(name)
    parameters = use.code.enclosing(FUNCTIONS).parameters()[:1]
    written = [code for own in parameters for code in own["type"].part(0).type_arguments()[:1]]
    if not (written and isinstance(value, Hole) and isinstance(value.type(), Opaque)):
        return value
    data = use.evaluator.type_in(written[0], use.frame)
    if not isinstance(data, Shape) or "url" not in data.fields or name == "headers":
        return value
    type_ = model.present(data.fields[name].read()) if name in data.fields else model.NEVER
    return None if type_ == model.NEVER else Hole(value.name, [value], constant(type_))


def sorted_arguments(evaluator: Evaluator, call: Code, frame: Frame) -> Record | None:
    """For `f([parameters], [{ args: [{ in: "query", key: "page" }] }])`, which sorts flat arguments into options."""
    given, plan = call["arguments"].part(0), call["arguments"].part(1)
    if (given.kind, plan.kind) != ("array", "array") or not evaluator.is_generated(call):
        return None
    options = Record()
    for argument, description in zip(given.parts, plan.parts, strict=False):
        value = evaluator.value(argument, frame)
        rules = [as_record(evaluator.value(own, frame)) for own in description.search(r"\{", "object")]
        for rule in (rule for rule in rules if "args" not in rule.fields):
            key, place, name = rule.get("key"), rule.get("in"), rule.get("map") or rule.get("key")
            read = partial(evaluator.member, value, key) if isinstance(key, str) else constant(value)
            if isinstance(place, str) and isinstance(name, str):
                options.fields[place] = constant(merged(options.get(place), Record({name: read})))
            elif isinstance(whole := place or name, str):
                options.fields[whole] = read
    return options
