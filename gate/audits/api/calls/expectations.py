"""Finds where the code gives a type to a response."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from gate.audits.api.calls import flow
from gate.audits.api.calls.evaluate import Evaluator
from gate.audits.api.calls.exchanges import Body, Expectation, Reply
from gate.audits.api.calls.values import Closure, Frame, Value, options
from gate.project.types import model, zod
from gate.project.types.definitions import Foreign
from gate.project.types.model import Type
from gate.project.types.utilities import awaited
from gate.syntax.tree.code import FUNCTIONS, NOTHING, Code

# The code that is typed, its value, and the type with where it is written.
_Claim = tuple[Code, Value, Callable[[], Type], Code]


def record_expectations(evaluator: Evaluator, scope: Code, frame: Frame) -> None:
    """Add the types that a function, or a top-level statement, claims to the requests that they are about."""
    _record(evaluator, scope, frame)
    for handler in _handlers(evaluator, scope, frame):
        _record(evaluator, handler.function, handler)


def _record(evaluator: Evaluator, scope: Code, frame: Frame) -> None:
    for code, value, read, written in _claims(evaluator, scope, frame):
        found = {option for option in options(value) if isinstance(option, Body | Reply)}
        if len(found) != 1 or not evaluator.may_run(code, scope, frame) or _is_narrowed(evaluator, code, scope, frame):
            continue
        part = found.pop()
        if isinstance(part, Body):
            part.request.expectations.append(
                Expectation(part.path, awaited(read()), written, _tested(evaluator, scope, frame))
            )
        elif inner := _response_argument(evaluator, written):
            part.request.expectations.append(Expectation((), evaluator.type_in(inner, frame), inner))


def _claims(evaluator: Evaluator, scope: Code, frame: Frame) -> Iterator[_Claim]:
    def claim(code: Code, value: Value, annotation: Code) -> _Claim:
        return code, value, partial(evaluator.type_in, annotation, frame), annotation

    for code in scope.search(r"\b(?:as|satisfies)\b", "as_expression", "satisfies_expression"):
        yield claim(code, evaluator.value(code, frame), code.part(1))
    for statement in scope.search(r"\b(?:const|let|var)\b", "lexical_declaration", "variable_declaration"):
        for code in statement.parts:
            if code["type"]:
                yield claim(code, evaluator.value(code["value"], frame), code["type"].part(0))
    if scope.kind in FUNCTIONS and (annotation := _result_type(scope)):
        yield claim(scope["body"], evaluator.returned(scope, frame), annotation)
    for call in scope.calls():
        function, first = call["function"].bare, call["arguments"].part(0)
        name, arguments = function["property"].text or function.text, call.type_arguments()
        if arguments and (name == "json" or name.startswith("useSWR")):
            yield claim(call, evaluator.result(evaluator.invocation(call, frame)), arguments[0])
        elif name == "then" and first.kind in FUNCTIONS:
            for parameter in first.parameters()[:1]:
                yield claim(call, evaluator.value(function["object"], frame), parameter["type"].part(0))
            yield claim(call, evaluator.value(call, frame), first["return_type"].part(0))
        elif name == "parse":
            schema = function["object"]
            yield call, evaluator.value(first, frame), partial(_accepted, evaluator, schema), schema


def _result_type(function: Code) -> Code:
    """As written on it, on its variable, or on the `useQuery` whose `queryFn` it is."""
    holder = function.parent
    if function["return_type"]:
        return function["return_type"].part(0)
    if holder.kind == "variable_declarator":
        return holder["type"].part(0)["return_type"]
    query = holder.parent.parent.parent
    is_query = holder["key"].text == "queryFn" and query["function"].text in ("useQuery", "useSuspenseQuery")
    return query["type_arguments"].part(0) if is_query else NOTHING


def _handlers(evaluator: Evaluator, scope: Code, frame: Frame) -> Iterator[Frame]:
    """The calls of functions that are handed a response, as in `unwrap<Pet>(response)` and `.then(unwrap<Pet>)`."""
    for call in scope.calls():
        function, first = call["function"].bare, call["arguments"].part(0)
        is_then = function["property"].text == "then"
        if first.kind in FUNCTIONS or not (is_then or call.type_arguments()):
            continue
        given, handler = (
            evaluator.value(code, frame) for code in ((function["object"], first) if is_then else (first, function))
        )
        if isinstance(given, Reply) and isinstance(handler, Closure) and evaluator.may_run(call, scope, frame):
            arguments = [evaluator.type_in(code, frame) for code in (first if is_then else call).type_arguments()]
            bindings = partial(evaluator.types.bind, handler.code, arguments)
            yield Frame(handler.code, [given], handler.frame, handler.this, bindings)


def _accepted(evaluator: Evaluator, schema: Code) -> Type:
    return zod.inferred(evaluator.definitions, schema, is_input=True) if schema else model.UNKNOWN


def _is_narrowed(evaluator: Evaluator, code: Code, scope: Code, frame: Frame) -> bool:
    """Under a test of the body itself, as in `if ("error" in body)`, a type is claimed only for some responses."""
    return any(_reads_body(evaluator, guard.test, frame) for guard in flow.enclosing_guards(code, scope))


def _tested(evaluator: Evaluator, scope: Code, frame: Frame) -> frozenset[str]:
    tests = (statement["condition"] for statement in scope.search(r"\bif\b", "if_statement"))
    return frozenset(
        re.findall(r"[\w$]+", " ".join(test.text for test in tests if _reads_body(evaluator, test, frame)))
    )


def _reads_body(evaluator: Evaluator, test: Code, frame: Frame) -> bool:
    return any(isinstance(evaluator.value(name, frame), Body) for name in test.search(r"[\w$]+", "identifier"))


def _response_argument(evaluator: Evaluator, written: Code) -> Code | None:
    """The `T` of `Promise<AxiosResponse<T>>`."""
    while written.kind == "generic_type":
        found, inner = evaluator.definitions.find(written["name"], "type"), written.type_arguments()[0]
        if isinstance(found, Foreign) and found.name in ("AxiosResponse", "AxiosPromise", "KyResponse"):
            return inner
        if found != Foreign("", ("Promise",)):
            return None
        written = inner
    return None
