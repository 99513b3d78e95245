"""Follows a call into generated code, to the one request that it makes."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from gate.audits.api.calls.declared import declared_response
from gate.audits.api.calls.evaluate import Evaluator
from gate.audits.api.calls.exchanges import Generated, Request
from gate.audits.api.calls.libraries.templated import url_of
from gate.audits.api.calls.options import UNKNOWN
from gate.audits.api.calls.urls import Unread, addresses
from gate.audits.api.calls.values import Closure, Frame, Hole, Record, Value, options
from gate.project.types.definitions import Foreign
from gate.syntax.tree.code import FUNCTIONS, Code

# A request, and the calls that lead to it.
Found = tuple[Request, tuple[Code, ...]]
# Finds the requests of a call whose callee is not generated.
Follow = Callable[[Code, Frame, tuple[Code, ...]], Iterator[Found]]

# The options under which a data library takes the function that it will call.
RUN_BY_LIBRARY = ("queryFn", "mutationFn")
_VERB = re.compile(r"""(?<=["'.])(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)\b""")
_MAX_FUNCTIONS = 200


def operation_request(evaluator: Evaluator, follow: Follow, frame: Frame, through: tuple[Code, ...]) -> Found | None:
    """`frame` is a call of a generated function. None if it sends nothing, as when it only makes a query's key."""
    walk = _Walk(evaluator, follow)
    found = walk.request(frame, through)
    if found is None:
        return None
    request, calls = found

    @cache
    def in_general() -> list[Request]:
        """With the fewest arguments, and with all."""
        required = sum(own.kind != "optional_parameter" and not own["value"] for own in frame.function.parameters())
        frames = (replace(frame, arguments=_unknown(frame.function)[:count], values={}) for count in (required, None))
        return [own[0] for each in frames if (own := _Walk(evaluator, follow).request(each, through))]

    request.generated = Generated(frame.function.path, in_general)
    request.expectations[:] = declared_response(evaluator, walk.frames, calls)
    return found


def called_later(function: Closure) -> Frame:
    """As a library calls it, with arguments that are not known."""
    return Frame(function.code, _unknown(function.code), function.frame, function.this, function.frame.bindings)


def _unknown(function: Code) -> list[Value]:
    return [Hole((own["pattern"] or own).text) for own in function.parameters()]


class _Walk:
    def __init__(self, evaluator: Evaluator, follow: Follow) -> None:
        self._evaluator, self._follow = evaluator, follow
        # The calls of generated functions that it has been through, in order.
        self.frames: list[Frame] = []

    def request(self, frame: Frame, through: tuple[Code, ...]) -> Found | None:
        found = next(self._requests(frame, through), None)
        if found is not None:
            found[0].is_templated = True
        if found is None or isinstance(addresses(found[0]), Unread):
            return self._as_written(found[1] if found else through) or found
        return found

    def _requests(self, frame: Frame, through: tuple[Code, ...]) -> Iterator[Found]:
        evaluator, function = self._evaluator, frame.function
        if len(self.frames) > _MAX_FUNCTIONS or any(own.function is function for own in self.frames):
            return
        self.frames.append(frame)
        for call in function.calls():
            if _runs_with(call, function) and evaluator.may_run(call, function, frame):
                yield from self._of_call(call, frame, (*through, call))
        for later in _handed_on(evaluator.returned(function, frame)):
            yield from self._later(later, through)

    def _of_call(self, call: Code, frame: Frame, through: tuple[Code, ...]) -> Iterator[Found]:
        evaluator = self._evaluator
        callee = evaluator.callee(call, frame)[0]
        if isinstance(callee, Foreign) and callee.package:
            for value in (evaluator.value(own, frame) for own in call["arguments"].parts):
                for later in (value, *_handed_on(value)):
                    yield from self._later(later, through)
        elif not (isinstance(callee, Closure) and evaluator.is_generated(callee.code)):
            yield from self._follow(call, frame, through)
        elif isinstance(made := evaluator.invocation(call, frame), Frame):
            yield from self._requests(made, through)

    def _later(self, function: Value, through: tuple[Code, ...]) -> Iterator[Found]:
        if isinstance(function, Closure) and self._evaluator.is_generated(function.code):
            yield from self._requests(called_later(function), through)

    def _as_written(self, through: tuple[Code, ...]) -> Found | None:
        """Whatever a generator sends with, an operation spells out one path and one method."""
        for frame in self.frames:
            function = frame.function
            literals = function.search(r"""["'`]/""", "string", "template_string")
            paths = [own for own in literals if own.enclosing(FUNCTIONS) is function]
            if len(paths) == 1 and len(verbs := set(_VERB.findall(function.text))) == 1:
                url = url_of(self._evaluator.value(paths[0], frame), None, [])
                return Request(verbs.pop(), url, [UNKNOWN], [UNKNOWN], Hole("the body"), is_templated=True), through
        return None


def _runs_with(call: Code, function: Code) -> bool:
    """It is in the function itself, or in a `then` of it."""
    around = call.enclosing(FUNCTIONS)
    while around is not function and around.parent.parent["function"]["property"].text == "then":
        around = around.enclosing(FUNCTIONS)
    return around is function


def _handed_on(value: Value) -> list[Value]:
    records = (own for own in options(value) if isinstance(own, Record))
    return [record.get(key) for record in records for key in RUN_BY_LIBRARY if key in record.fields]
