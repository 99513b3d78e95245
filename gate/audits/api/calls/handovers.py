"""Finds where a client or an operation is given to other code, which may make requests that no call shows."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gate.audits.api.calls import classes, clients, flow
from gate.audits.api.calls.evaluate import Evaluator, is_swr
from gate.audits.api.calls.exchanges import Client, Library
from gate.audits.api.calls.libraries import react
from gate.audits.api.calls.operations import RUN_BY_LIBRARY
from gate.audits.api.calls.options import VERBS
from gate.audits.api.calls.values import Closure, Hole, Instance, Record, Value, options
from gate.project.types.definitions import Module
from gate.syntax.tree.code import CLASSES, FUNCTIONS, NOTHING, Code
from gate.syntax.tree.names import declaration, uses_of

_SENDING = (Library.AXIOS, Library.KY, Library.OFETCH, Library.HEY_API, Library.OPENAPI_FETCH, Library.OPENAPI_HOOKS)
_SETTINGS = ("interceptors", "defaults", "setConfig", "use")
_PLAIN_DATA = ("string", "template_string", "number", "true", "false", "array", "jsx_element", "unary_expression")
_MAX_NESTING = 3


class Handover(NamedTuple):
    code: Code
    # The generated operation that is handed over. With none, gate cannot tell what will be sent.
    operation: Closure | None = None


class Handovers:
    def __init__(self, evaluator: Evaluator, sends: Callable[[Closure], bool]) -> None:
        """`sends` tells a generated operation, or a wrapper, from any other function."""
        self._evaluator, self._sends = evaluator, sends
        self._classes: dict[Code, bool] = {}

    def in_file(self, root: Code) -> Iterator[Handover]:
        run_later = list(_run_by_library(root))
        calls = [call for call in root.calls() if not flow.only_runs_callback(call)]
        constructions = list(root.search(r"\bnew\b", "new_expression"))
        for code in (*run_later, *self._props(root), *self._arguments(calls + constructions)):
            if code.bare.kind in _PLAIN_DATA:
                continue
            value = self._value(code)
            if isinstance(value, Closure) and self._evaluator.is_generated(value.code):
                yield from [Handover(code, value)] * (value.code.kind not in CLASSES)
            elif code not in run_later and self._holds_client(value, code, 0):
                yield Handover(code)
        for call in calls:
            choices = list(options(self._evaluator.callee(call, self._evaluator.root)[0]))
            if choices[1:] and any(self._holds_client(own, call, _MAX_NESTING) for own in choices):
                yield Handover(call["function"])

    def _value(self, code: Code) -> Value:
        return self._evaluator.value(code, self._evaluator.root)

    def _props(self, root: Code) -> Iterator[Code]:
        for attribute in root.search(r"=\{", "jsx_attribute"):
            tag, code = attribute.parent["name"], attribute.part(1).part(0)
            context = self._value(tag["object"] or tag) if attribute.part(0).text == "value" else None
            if not (isinstance(context, react.Context) and react.provided(context) is code):
                yield code

    def _arguments(self, calls: list[Code]) -> Iterator[Code]:
        for call in calls:
            written = call["arguments"].parts
            callee = self._value(call["function"] or call["constructor"]) if written else None
            if isinstance(callee, Closure):
                if not self._evaluator.is_generated(callee.code):
                    function = classes.constructor_of(callee.code) if callee.code.kind in CLASSES else callee.code
                    taken = zip(written, [*function.parameters(), *[NOTHING] * len(written)], strict=False)
                    yield from (code for code, parameter in taken if not self._is_seen_into(parameter))
            elif not (isinstance(callee, Client) or is_swr(callee)):
                yield from (code for code in written if code.kind not in _PLAIN_DATA and self._is_lost(code, call))

    def _is_lost(self, argument: Code, call: Code) -> bool:
        """A call for its effect, such as `axiosRetry(api)`, sets a client up. One with a known result is followed."""
        value = self._value(argument)
        if isinstance(value, Closure) and self._evaluator.is_generated(value.code):
            return True
        is_setup = isinstance(value, Client) and call.parent.kind == "expression_statement"
        return not is_setup and isinstance(self._value(call), Hole)

    def _is_seen_into(self, parameter: Code) -> bool:
        """Its type names a client, or it is only set up."""
        if parameter["type"] and clients.library_typed(self._evaluator.types.read(parameter["type"])):
            return True
        name = parameter["pattern"] or parameter
        declared = declaration(name, name.text, "value") if name.kind == "identifier" else None
        uses = [use for use in uses_of(declared) if use is not name] if declared else []
        return bool(uses) and all(use.parent["property"].text in _SETTINGS for use in uses)

    def _holds_client(self, value: Value, place: Code, depth: int) -> bool:
        return any(self._is_client(own, place, depth) for own in options(value))

    def _is_client(self, value: Value, place: Code, depth: int) -> bool:
        evaluator = self._evaluator
        inner: Iterator[Value] = iter(())
        match value:
            case Client():
                return value.library in _SENDING and str(value.method).lower() in ("", "request", *VERBS)
            case Closure() if place.holds(value.code):
                # As in `create(() => ({ api }))`. The calls that it makes itself are seen.
                inner = iter([evaluator.returned(value.code, value.frame)] if value.code.kind in FUNCTIONS else ())
            case Closure():
                # A wrapper that only its own file knows is listed where it sends.
                return value.code.source is not place.source and value.code.kind in FUNCTIONS and self._sends(value)
            case Instance():
                return depth < _MAX_NESTING and self._class_has_client(value, place)
            case Module():
                inner = (evaluator.member(value, key) for key in evaluator.definitions.exported_values(value.path))
            case Record():
                inner = (value.get(key) for key in value.fields if key not in RUN_BY_LIBRARY)
        return depth < _MAX_NESTING and any(self._holds_client(own, place, depth + 1) for own in inner)

    def _class_has_client(self, instance: Instance, place: Code) -> bool:
        """Once for each class. The project's own objects in its fields may lead to the whole app, so they are left."""
        evaluator, class_ = self._evaluator, instance.of.code
        if class_ not in self._classes:
            self._classes[class_] = False
            members = (evaluator.member(instance, key) for key in classes.members_of(evaluator, instance))
            kept = (own for own in members if not isinstance(own, Instance) or evaluator.is_generated(own.of.code))
            self._classes[class_] = any(self._holds_client(own, place, _MAX_NESTING - 1) for own in kept)
        return self._classes[class_]


def _run_by_library(root: Code) -> Iterator[Code]:
    """As in `useQuery({ queryFn: Pets.list })`, which has no call."""
    for key in root.search("|".join(RUN_BY_LIBRARY), "property_identifier", "shorthand_property_identifier"):
        if code := key.parent["value"] if key.kind == "property_identifier" else key:
            yield code
