"""openapi-fetch and openapi-react-query. Only their types are generated, and the caller writes the path."""

from functools import partial

from gate.audits.api.calls.exchanges import Client, Expectation, Generated, Library, Reply, Request, Sent
from gate.audits.api.calls.libraries.templated import intercepted, layers_of, url_of
from gate.audits.api.calls.options import VERBS, Use, added
from gate.audits.api.calls.values import Hole, Value, as_record, constant
from gate.project.types import model
from gate.project.types.model import Field, Type

_HOOKS = ("useQuery", "useSuspenseQuery", "useInfiniteQuery", "queryOptions", "useMutation")


def call(use: Use) -> Value:
    verb = use.client.method
    if verb == "request":
        return _sent(use, *map(use.argument, range(3)))
    if isinstance(verb, str) and not (verb.isupper() and verb.lower() in VERBS):
        return Hole(use.code.text)
    return _sent(use, verb, use.argument(0), use.argument(1))


def call_hook(use: Use) -> Value:
    """A mutation gets its options later, so they are whatever its types allow."""
    inner = use.client.defaults[0] if use.client.defaults else None
    if use.client.method not in _HOOKS or not isinstance(inner, Client) or inner.library is not Library.OPENAPI_FETCH:
        return Hole(use.code.text)
    options = Hole("the options") if use.client.method in ("useMutation", "useInfiniteQuery") else use.argument(2)
    return _sent(use._replace(client=inner), use.argument(0), use.argument(1), options)


def _sent(use: Use, method: Value, template: Value, given: Value) -> Sent:
    options, layers, changes = as_record(given), layers_of(use), intercepted(use, "request")
    parameters, declared = as_record(options.get("params")), _declared(use, method, template)
    operation = declared.read() if declared else model.UNKNOWN
    typed_query, typed_body = _typed(operation, "parameters", "query"), _typed(operation, "requestBody", "content", "")

    def request_with(query: Value, body: Value) -> Request:
        headers = [parameters.get("header"), *(layer.get("headers") for layer in (*layers, options))]
        url = url_of(template, use.client.home, layers)
        layered = [query, *added(changes, "url")], headers + added(changes, "headers")
        return Request(method, url, *layered, body, is_templated=True)

    request = request_with(_known(parameters.get("query"), typed_query), _known(options.get("body"), typed_body))
    if declared is not None:
        request.generated = Generated(declared.code.path, lambda: [request_with(typed_query, typed_body)])
        responses = model.as_shape(model.field_type(operation, "responses")).fields
        bodies = [_typed(own.read(), "content", "") for status, own in responses.items() if status.startswith("2")]
        if len(bodies) == 1 and bodies[0] is not None:
            request.expectations.append(Expectation((), bodies[0].type(), declared.code, is_generated=True))
    is_json = "parseAs" not in options.fields or options.get("parseAs") == "json"
    return Sent(request, Reply(request, has_data=True) if is_json else Hole("a response"))


def _declared(use: Use, method: Value, template: Value) -> Field | None:
    """The operation in the client's `paths` type."""
    home, types = use.client.home, use.evaluator.types
    written = home.type_arguments()[:1] if home else []
    if not (written and isinstance(method, str) and isinstance(template, str)):
        return None
    paths = types.project.remember((types, written[0]), partial(types.read, written[0]))
    path = model.as_shape(paths).fields.get(template)
    found = model.as_shape(path.read()).fields.get(method.lower()) if path else None
    return found if found and model.present(found.read()) != model.NEVER else None


def _typed(type_: Type, *keys: str) -> Hole | None:
    """A value of the type under some keys, if there is one. An empty key is the first media type."""
    for key in keys:
        fields = model.as_shape(type_).fields
        name = key or next((media for media in fields if "json" in media), next(iter(fields), ""))
        if name not in fields or (type_ := model.present(fields[name].read())) == model.NEVER:
            return None
    return Hole("a value", [], constant(type_))


def _known(value: Value, typed: Hole | None) -> Value:
    is_unknown = isinstance(value, Hole) and isinstance(value.type(), model.Opaque)
    return typed if is_unknown and typed is not None else value
