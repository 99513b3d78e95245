"""Evaluates the code around a request, lazily and as far as the source proves. It runs nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache, partial

from gate.audits.api.calls import builtins, classes, clients, flow, generated, operators, variables
from gate.audits.api.calls.exchanges import Body, Client, Reply, Sent, SuccessStatus
from gate.audits.api.calls.libraries import hey_api, runtimes
from gate.audits.api.calls.options import Setup, Use
from gate.audits.api.calls.values import (
    NULL,
    Closure,
    Frame,
    Hole,
    Instance,
    Record,
    Value,
    branch,
    constant,
    each,
    is_nullish,
    joined,
    merged,
    options,
)
from gate.project.types.definitions import Definition, Foreign, Module
from gate.project.types.model import Type
from gate.project.types.reader import Types
from gate.syntax.language import INHERITED
from gate.syntax.lower.expressions import unescape
from gate.syntax.tree.code import CLASSES, FUNCTIONS, TRANSPARENT, Code

_MAX_DEPTH = 60
_MAX_STEPS = 20_000
_CONSTANTS = {"true": True, "false": False, "null": NULL, "undefined": None, "": None}


class Evaluator:
    def __init__(self, types: Types, setups: list[Setup], is_skipped: Callable[[Code], bool]) -> None:
        """What a function that `is_skipped` returns is taken as unknown."""
        self._is_skipped = is_skipped
        self.types, self.definitions, self.setups = types, types.definitions, setups
        self.root = Frame()
        self._depth = self._steps = 0
        self._running: list[Frame] = []

    def value(self, code: Code, frame: Frame) -> Value:
        if code not in frame.values:
            self._steps = self._steps + 1 if self._depth else 0
            if self._depth > _MAX_DEPTH or self._steps > _MAX_STEPS:
                return Hole(code.text)
            # Stands in while the value is computed, which ends any cycle.
            frame.values[code] = Hole("itself")
            self._depth += 1
            try:
                frame.values[code] = self._evaluate(code, frame)
            finally:
                self._depth -= 1
        return frame.values[code]

    def _evaluate(self, code: Code, frame: Frame) -> Value:
        value, kind = partial(self.value, frame=frame), code.kind
        if kind in TRANSPARENT:
            inner = value(code.part(0))
            if kind == "as_expression" and isinstance(inner, Hole) and code.part(1):
                return Hole(inner.name, [inner], partial(self.type_in, code.part(1), frame))
            return inner
        if kind in FUNCTIONS or kind in CLASSES:
            return Closure(code, frame)
        match kind:
            case "identifier" | "shorthand_property_identifier":
                return variables.read(self, code, frame)
            case "instantiation_expression":
                return value(code.part(0))
            case "string":
                return code.string
            case "number" if code.text.isdecimal():
                return float(code.text)
            case "template_string":
                return joined(unescape(part) if isinstance(part, str) else value(part) for part in code.template_parts)
            case "this" | "super":
                return classes.this_at(self, code, frame)
            case "member_expression":
                return self.member(value(code["object"]), code["property"].text, code.text)
            case "subscript_expression":
                target = value(code["object"])
                return each(value(code["index"]), lambda key: self._subscript(target, key, code))
            case "object":
                return self._object(code, frame)
            case "call_expression":
                result = self.result(self.invocation(code, frame))
                is_hook = is_swr(value(code["function"]))
                return Record({"data": constant(result)}, Hole(code["function"].text)) if is_hook else result
            case "new_expression":
                return builtins.construct(value(code["constructor"]), list(map(value, code["arguments"].parts)), code)
            case "ternary_expression":
                return branch(
                    value(code["condition"]), partial(value, code["consequence"]), partial(value, code["alternative"])
                )
            case "binary_expression":
                return operators.binary(code, value(code["left"]), partial(value, code["right"]))
            case "augmented_assignment_expression" if code["operator"].kind in ("??=", "||="):
                return made if isinstance(made := value(code["right"]), Client | Instance) else Hole(code.text)
            case "unary_expression":
                return operators.unary(code, value(code["argument"]))
            case "switch_case" | "switch_default":
                return operators.takes_case(code, value)
        return _CONSTANTS.get(kind, Hole(code.text))

    def is_generated(self, code: Code) -> bool:
        return generated.is_client_code(self.types.project, code.path)

    def type_in(self, code: Code, frame: Frame) -> Type:
        return self.types.read(code, frame.bindings())

    def _object(self, code: Code, frame: Frame) -> Record:
        record = Record()
        for part in code.parts:
            key = part["key"] or part["name"] or part
            name = self.value(key.part(0), frame) if key.kind == "computed_property_name" else key.string
            if part.kind == "spread_element":
                record = merged(record, self._spread(self.value(part.part(0), frame)))
            elif isinstance(name, str):
                is_accessor = part.has("get") or part.has("set")
                record.fields[name] = (
                    partial(Hole, name) if is_accessor else partial(self.value, part["value"] or part, frame)
                )
            else:
                record.others = Hole(key.text)
        return record

    def _spread(self, value: Value) -> Value:
        if not isinstance(value, Module):
            return value
        return Record({key: partial(self.member, value, key) for key in self.definitions.exported_values(value.path)})

    def defined(self, found: Definition, name: str) -> Value:
        """The value of something that is imported."""
        if isinstance(found, Foreign):
            return clients.client_for(found) or found
        if found is None or isinstance(found, Module):
            return found or Hole(name)
        return variables.value_of(self, found, None, self.root)

    def member(self, target: Value, key: str, name: str = "") -> Value:
        def of(owner: Value) -> Value:
            match owner:
                case _ if is_nullish(owner):
                    return None
                case Record() if key in owner.fields or (owner.others is None and key not in INHERITED):
                    return owner.get(key)
                case Hole() if client := clients.client_typed(owner, key):
                    return client
                case Record(_, Hole() as hole) | (Hole() as hole):
                    return hole.member(key, name)
                case Foreign("", ("process" | "window" | "globalThis" | "self", *_)) if key != "fetch":
                    return Hole(name or key)
                case Foreign() | Module():
                    return self.defined(self.definitions.inside(owner, key, "value"), name)
                case Instance() | Closure():
                    return classes.member(self, owner, key, name)
                case Client():
                    return owner if key == "default" else Client(owner.library, owner.defaults, owner.home, key)
                case Body():
                    return Body(owner.request, (*owner.path, key))
                case Reply() if key == "data" and owner.has_data:
                    return Body(owner.request)
                case Reply() if key in ("ok", "status"):
                    return key == "ok" or SuccessStatus()
            return builtins.property_of(owner, key, name)

        return each(target, of)

    def _subscript(self, target: Value, key: Value, code: Code) -> Value:
        if isinstance(key, str):
            return self.member(target, key, code.text)
        if isinstance(target, Client):
            return Client(target.library, target.defaults, target.home, key)
        return Hole(code.text, [target, key])

    def invocation(self, call: Code, frame: Frame) -> Value:
        """A `Frame` for a function of the project, `Sent` for a request, and else what the call returns."""
        key = call, "invocation"
        if key not in frame.values:
            frame.values[key] = Hole("itself")
            frame.values[key] = self._invoke(call, frame)
        return frame.values[key]

    def callee(self, call: Code, frame: Frame) -> tuple[Value, list[Code]]:
        """What is called, and with what. `useSWR(key, fetcher)` counts as `fetcher(key)`."""
        callee, arguments = self.value(call["function"], frame), call["arguments"].parts
        if is_swr(callee):
            return self.value(call["arguments"].part(1), frame), arguments[:1]
        # A client that may not be there yet is called only once it is.
        if len(present := [own for own in options(callee) if not is_nullish(own)]) == 1:
            callee = present[0]
        runtime = runtimes.runtime_of(self, callee.code) if isinstance(callee, Closure) else None
        return runtime or callee, arguments

    def _invoke(self, call: Code, frame: Frame) -> Value:
        callee, written = self.callee(call, frame)
        if isinstance(callee, Closure) and self._is_skipped(callee.code):
            return Hole(call["function"].text)
        if sorted_options := hey_api.sorted_arguments(self, call, frame):
            return sorted_options
        if not isinstance(callee, Closure | Client):
            return builtins.call(self, call, callee, frame)
        arguments = [self.value(argument, frame) for argument in written]
        if any(argument.kind == "spread_element" for argument in written):
            passed = [self.value(argument.part(0), frame) for argument in written if argument.kind == "spread_element"]
            arguments[-1:] = [Hole("arguments", passed)] * 4

        def types() -> list[Type]:
            return [self.type_in(argument, frame) for argument in call.type_arguments()]

        if isinstance(callee, Client):
            return clients.call(Use(self, callee, arguments, types(), call, frame))
        bindings = cache(lambda: self.types.bind(callee.code, types(), callee.frame.bindings()))
        return Frame(callee.code, arguments, callee.frame, callee.this, bindings)

    def apply(self, function: Value, arguments: list[Value]) -> Value:
        if not isinstance(function, Closure):
            return Hole("a result")
        return self.result(Frame(function.code, arguments, function.frame, function.this, function.frame.bindings))

    def result(self, invocation: Value) -> Value:
        if not isinstance(invocation, Frame):
            return invocation.result if isinstance(invocation, Sent) else invocation
        function = invocation.function
        if any(frame.function is function for frame in self._running):
            return Hole("a recursive call", invocation.arguments)
        self._running.append(invocation)
        try:
            return self.returned(function, invocation)
        finally:
            self._running.pop()

    def returned(self, function: Code, frame: Frame) -> Value:
        """What a function returns when nothing in it throws."""
        reached: list[tuple[Value, Code]] = []
        for place, code in flow.returns(function):
            if not flow.is_in(place, ("catch_clause",), function):
                test = self.holds(flow.enclosing_guards(place, function), frame)
                # A bare `return` that may be passed only gives up early.
                if test is True or (code and test is not False):
                    reached.append((test, code))
                if test is True:
                    break
        if len(reached) > 1 and not reached[-1][1]:
            reached.pop()
        result = self.value(reached.pop()[1], frame) if reached else None
        for test, code in reversed(reached):
            result = branch(test, partial(self.value, code, frame), constant(result))
        return result

    def holds(self, guards: Iterable[flow.Guard], frame: Frame) -> Value:
        """True, False, or a choice between them."""
        result: Value = True
        for test, answer in guards:
            kept, failed = constant(result), constant(False)
            result = branch(self.value(test, frame), *((kept, failed) if answer else (failed, kept)))
        return result

    def may_run(self, code: Code, function: Code, frame: Frame) -> bool:
        return all(self.holds([guard], frame) is not False for guard in flow.guards(code, function))


def is_swr(callee: Value) -> bool:
    return isinstance(callee, Foreign) and callee.package in ("swr", "swr/immutable") and not callee.names
