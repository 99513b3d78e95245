"""Finds the requests of a file. One that goes through a wrapper belongs to the call that gives its URL."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial

from gate.audits.api.calls import classes, flow, generated
from gate.audits.api.calls.evaluate import Evaluator
from gate.audits.api.calls.exchanges import Client, Request, Sent
from gate.audits.api.calls.expectations import record_expectations
from gate.audits.api.calls.handovers import Handovers
from gate.audits.api.calls.libraries import react
from gate.audits.api.calls.operations import Found, called_later, operation_request
from gate.audits.api.calls.options import Setup
from gate.audits.api.calls.urls import Address, Unread, addresses
from gate.audits.api.calls.values import Choice, Closure, Frame, Instance, Record, Value, options
from gate.core.errors import Unreadable
from gate.project.types.definitions import Module
from gate.project.types.reader import Types
from gate.syntax.tree.code import CLASSES, FUNCTIONS, NOTHING, Code, Source

_HOOK = re.compile(r"use[A-Z]")
_MAX_WRAPPERS = 8
_MAX_NESTING = 3


@dataclass
class Call:
    code: Code
    request: Request
    where: list[Address] | Unread
    # The calls inside the wrappers that it goes through, outermost first.
    through: tuple[Code, ...]
    # The project's own functions that those calls are in.
    own_functions: tuple[Code, ...] = ()

    @property
    def wrapper(self) -> Code:
        """The function whose callers decide where it goes, if there is one."""
        origins = self.where.origins if isinstance(self.where, Unread) else ()
        return next((outer for outer in self.code.ancestors() if outer in origins), NOTHING) if origins else NOTHING


class Finder:
    """Serves one file. What it keeps records no reads, and may have been cut short at a cycle or a limit."""

    def __init__(self, types: Types, setup_files: list[str]) -> None:
        self._types, self._setup_files = types, setup_files
        self._states: dict[Code, bool] = {}
        self._inner_calls: dict[Code, list[Code]] = {}
        self._looking_into: set[Code] = set()
        self._hooks_under_way: set[Code] = set()

    def source(self, path: str) -> Source:
        return self._types.definitions.source(path)

    def calls_in(self, path: str) -> list[Call]:
        evaluator, root = self._evaluator(), self.source(path).root
        calls = [call for code in root.calls() if (call := self._call(evaluator, code, is_final=True))]
        calls += self._handed_over(evaluator, root)
        # A statement stands in for the function of a call that is made at the top level.
        scopes = (call.code.enclosing(FUNCTIONS) or [call.code, *call.code.ancestors()][-2] for call in calls)
        for scope in dict.fromkeys(scopes):
            record_expectations(evaluator, scope, evaluator.root)
        return calls

    def carriers_in(self, path: str) -> list[str]:
        """The exports through which another file can make a request of its own."""
        evaluator, definitions = self._evaluator(), self._types.definitions
        names = (name for space, name in definitions.exports(path).names if space == "value")
        value = partial(definitions.export, path, space="value")
        return [name for name in names if self._carries(evaluator, evaluator.defined(value(name), name), 0)]

    def _evaluator(self) -> Evaluator:
        return Evaluator(self._types, self._all_setups, self._is_state)

    @cached_property
    def _all_setups(self) -> list[Setup]:
        return list(self._setups())

    def _is_state(self, function: Code) -> bool:
        """A hook that gives no way to make a request. Evaluating these again at every call would be slow."""

        def search() -> bool:
            evaluator = self._evaluator()
            self._hooks_under_way.add(function)
            try:
                return not self._carries(evaluator, Closure(function, evaluator.root), 0)
            finally:
                self._hooks_under_way.remove(function)

        if not _HOOK.match((function["name"] or function.parent["name"]).text) or function in self._hooks_under_way:
            return False
        if function not in self._states:
            self._states[function] = search()
        return self._states[function]

    def _handed_over(self, evaluator: Evaluator, root: Code) -> Iterator[Call]:
        def request_of(operation: Closure) -> list[Found]:
            return self._of_operation(evaluator, called_later(operation), ())

        def sends(function: Closure) -> bool:
            is_generated = evaluator.is_generated(function.code)
            return bool(request_of(function) if is_generated else self._passed_on(function.code))

        for code, operation in Handovers(evaluator, sends).in_file(root):
            if operation is None:
                reason = f"gate does not follow the client in `{' '.join(code.text.split())[:60]}` from here"
                yield Call(code, Request(None, None, [], [], None), Unread(reason), ())
            elif call := self._placed(evaluator, code, request_of(operation)):
                yield call

    def _of_operation(self, evaluator: Evaluator, frame: Frame, through: tuple[Code, ...]) -> list[Found]:
        found = operation_request(evaluator, partial(self._requests, evaluator, is_final=False), frame, through)
        return [found] if found else []

    def _call(self, evaluator: Evaluator, code: Code, *, is_final: bool) -> Call | None:
        return self._placed(evaluator, code, list(self._requests(evaluator, code, evaluator.root, (), is_final)))

    def _placed(self, evaluator: Evaluator, code: Code, found: list[Found]) -> Call | None:
        if not found:
            return None
        request, through = found[0]
        places = [addresses(own) for own, _ in found]
        unread = [place for place in places if isinstance(place, Unread)]
        if unread:
            origins = frozenset(origin for place in unread for origin in place.origins)
            return Call(code, request, Unread(unread[0].reason, origins), tuple(c for _, own in found for c in own))
        through = tuple(dict.fromkeys(inner for _, own in found for inner in own))
        # A wrapper that tries again makes the same request twice.
        targets = {tuple((a.method, a.path) for a in place) for place in places if not isinstance(place, Unread)}
        where = places[0] if len(targets) == 1 else Unread("its wrapper may make one of several requests")
        own_functions = (inner.enclosing(FUNCTIONS) for inner in through if not evaluator.is_generated(inner))
        return Call(code, request, where, through, tuple(own_functions))

    def _requests(
        self, evaluator: Evaluator, code: Code, frame: Frame, through: tuple[Code, ...], is_final: bool
    ) -> Iterator[Found]:
        if flow.only_runs_callback(code):
            return
        # A call with no arguments matters only for its own request, and makes no function a wrapper.
        if not (code["arguments"].parts or is_final):
            return
        callee = evaluator.callee(code, frame)[0]
        if isinstance(callee, Closure) and evaluator.is_generated(callee.code):
            if isinstance(made := evaluator.invocation(code, frame), Frame):
                yield from self._of_operation(evaluator, made, through)
            return
        inner_calls = self._passed_on(callee.code) if isinstance(callee, Closure) and code["arguments"].parts else []
        if not (inner_calls or isinstance(callee, Client)) or len(through) > _MAX_WRAPPERS:
            return
        made = evaluator.invocation(code, frame)
        if isinstance(made, Sent):
            yield made.request, through
        elif isinstance(made, Frame):
            for inner in inner_calls:
                if inner not in through and evaluator.may_run(inner, made.function, made):
                    yield from self._requests(evaluator, inner, made, (*through, inner), is_final)
            if is_final:
                record_expectations(evaluator, made.function, made)

    def _passed_on(self, function: Code) -> list[Code]:
        """The calls in a function whose URL or method comes from its arguments. A wrapper has some."""

        def search() -> list[Code]:
            evaluator = self._evaluator()
            self._looking_into.add(function)
            try:
                calls = (self._call(evaluator, code, is_final=False) for code in function.calls())
                return [call.code for call in calls if call and call.wrapper is function]
            finally:
                self._looking_into.remove(function)

        if function.kind in CLASSES or not function.parameters() or function in self._looking_into:
            return []
        if len(self._looking_into) > _MAX_WRAPPERS:
            return []
        if function not in self._inner_calls:
            self._inner_calls[function] = search()
        return self._inner_calls[function]

    def _carries(self, evaluator: Evaluator, value: Value, depth: int) -> bool:
        if isinstance(value, Client):
            return True
        if isinstance(value, Module) and generated.is_client_code(self._types.project, value.path):
            return True
        function = value.of if isinstance(value, Instance) else value
        if isinstance(function, Closure) and evaluator.is_generated(function.code):
            return True
        inner: Iterator[Value] = iter(())
        if isinstance(value, Closure) and value.code.kind not in CLASSES:
            if self._passed_on(value.code):
                return True
            inner = options(evaluator.returned(value.code, value.frame))
        elif isinstance(value, Closure | Instance):
            instance = Instance(value, None) if isinstance(value, Closure) else value
            inner = (evaluator.member(instance, key) for key in classes.members_of(evaluator, instance))
        elif isinstance(value, Record):
            inner = (read() for read in value.fields.values())
        elif isinstance(value, Module):
            inner = (evaluator.member(value, key) for key in evaluator.definitions.exported_values(value.path))
        elif isinstance(value, react.Context):
            inner = iter([evaluator.value(react.provided(value), evaluator.root)])
        elif isinstance(value, Choice):
            return any(self._carries(evaluator, own, depth) for own in options(value))
        return depth < _MAX_NESTING and any(self._carries(evaluator, own, depth + 1) for own in inner)

    def _setups(self) -> Iterator[Setup]:
        evaluator = Evaluator(self._types, [], lambda _: False)
        for path in self._setup_files:
            try:
                root = self.source(path).root
            except Unreadable:
                continue
            for word in root.search(r"(?<=\.)(?:interceptors|defaults)\b", "property_identifier"):
                client = evaluator.value(word.parent["object"], evaluator.root)
                setting = outer = word.parent.parent
                while outer.kind in ("member_expression", "subscript_expression"):
                    outer = outer.parent
                home = client.home if isinstance(client, Client) else None
                if word.text == "defaults" and outer["right"] and outer["left"].holds(word):
                    yield Setup(home, setting["property"].text, outer["right"])
                elif word.text == "interceptors" and outer["function"]["property"].text == "use":
                    yield Setup(home, setting["property"].text, outer["arguments"].part(0))
            yield from _later_options(evaluator, root)


def _later_options(evaluator: Evaluator, root: Code) -> Iterator[Setup]:
    """hey-api's `setConfig`, and openapi-fetch's middleware."""
    for word in root.search(r"(?<=\.)(?:setConfig|use)\b", "property_identifier"):
        client, given = evaluator.value(word.parent["object"], evaluator.root), word.parent.parent["arguments"].parts
        if isinstance(client, Client) and client.home and not client.method:
            yield from (Setup(client.home, "config" if word.text == "setConfig" else "request", own) for own in given)
