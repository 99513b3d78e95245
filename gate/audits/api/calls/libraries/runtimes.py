"""The generated functions that send an operation's description, known by what they do with it."""

from __future__ import annotations

import re
from functools import partial
from typing import TYPE_CHECKING

from gate.audits.api.calls.exchanges import Client, Library, Reply, Request, Sent
from gate.audits.api.calls.libraries import hey_api
from gate.audits.api.calls.libraries.templated import url_of
from gate.audits.api.calls.options import UNKNOWN, Use, method_of
from gate.audits.api.calls.values import Choice, Encoded, Hole, Record, Value, as_record, options
from gate.syntax.tree.code import FUNCTIONS, Code
from gate.syntax.tree.names import declaration

if TYPE_CHECKING:
    from gate.audits.api.calls.evaluate import Evaluator

# Of openapi-typescript-codegen and early hey-api, which fills the template, and of openapi-generator's fetch client.
_FILLS_TEMPLATE = re.compile(r"(\w+)\.url\s*\.replace\(.*\b\1\.path\b", re.DOTALL)
_JOINS_PATH = re.compile(r"\.basePath\s*\+\s*\w+\.path\b")


def runtime_of(evaluator: Evaluator, function: Code) -> Client | None:
    found = evaluator.types.project.remember((function, "runtime"), partial(_recognised, function))
    return found if found and evaluator.is_generated(function) else None


def _recognised(code: Code) -> Client | None:
    if code.kind not in FUNCTIONS:
        return None
    if hey_api.makes_client(code):
        return Client(Library.HEY_API, method="create")
    if ".path" in code.source.text and (helpers := _helpers(code)):
        if any(_FILLS_TEMPLATE.search(helper.text) for helper in helpers):
            return Client(Library.CODEGEN, home=code)
        if any(_JOINS_PATH.search(helper.text) for helper in helpers):
            return Client(Library.FETCH_RUNTIME, home=code)
    return None


def _helpers(function: Code) -> list[Code]:
    """The functions of its own file or class to which it passes its two first arguments."""
    names = [(own["pattern"] or own).text for own in function.parameters()[:2]]
    calls = function.calls() if len(names) == 2 else []
    found = []
    for callee in (call["function"] for call in calls if [own.text for own in call["arguments"].parts] == names):
        if callee["object"].kind == "this":
            found += [own for own in function.parent.parts if own["name"].text == callee["property"].text]
        elif (declared := declaration(callee, callee.text, "value")) and not declared.imported:
            found.append(declared.code)
    return found


def call_codegen(use: Use) -> Value:
    """Its settings are an object that any file may write to, so its headers are not known."""
    own = as_record(use.argument(1))
    body = Encoded(own.get("formData")) if "formData" in own.fields else own.get("body")
    return Sent(_request(use, own, "url", body), Hole("a response"))


def call_fetch_runtime(use: Use) -> Value:
    own = as_record(use.argument(0))
    request = _request(use, own, "path", _serialised(own.get("body")))
    return Sent(request, Reply(request))


def _serialised(body: Value) -> Value:
    """A model's writer renames its fields, and gives back as it is only null, or a kind that it does not know."""
    if not isinstance(body, Choice) or all(isinstance(own, Encoded) for own in options(body)):
        return body
    return body.no if body.test.endswith("=== null") and isinstance(body.no, Record) else Hole("the body")


def _request(use: Use, description: Record, key: str, body: Value) -> Request:
    url = url_of(description.get(key), use.client.home, [])
    return Request(method_of("", description), url, [description.get("query")], [UNKNOWN], body, is_templated=True)
