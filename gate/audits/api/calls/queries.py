"""The two ways in which code copies a whole object into a query."""

from __future__ import annotations

from functools import reduce
from typing import TYPE_CHECKING

from gate.audits.api.calls import flow
from gate.audits.api.calls.values import Closure, Encoded, Frame, Url, Value, merged, options
from gate.syntax.tree.code import NOTHING, Code
from gate.syntax.tree.names import declaration

if TYPE_CHECKING:
    from gate.audits.api.calls.evaluate import Evaluator


def with_entries(evaluator: Evaluator, value: Value, write: flow.Write, frame: Frame) -> Value:
    """The query or the URL after such a write. None for any other write."""
    if write.kind == "entry" and len(write.path) == 1 and (source := _object_of_key(write.path[0])):
        forms = list(options(value))
        if all(isinstance(own, Encoded) and not own.is_json for own in forms):
            return Encoded(merged(value, evaluator.value(source, frame)))
    if write.kind == "escape" and isinstance(value, Url) and _sets_search(evaluator, write, frame):
        objects = (evaluator.value(own, frame) for own in write.code["arguments"].parts[1:])
        return Url([*value.parts, "?", Encoded(reduce(merged, objects, None))])
    return None


def _object_of_key(key: Code) -> Code:
    """The `object` of `Object.entries(object).forEach(([key, value]) => ...)`, and of such a `for ... of`."""
    declared = declaration(key, key.text, "value") if key.kind == "identifier" else None
    if declared is None or [step.key for step in declared.steps] != ["0"]:
        return NOTHING
    loop = declared.scope.parent.parent["function"]
    entries = loop["object"] if loop["property"].text == "forEach" else declared.scope["right"]
    return entries["arguments"].part(0) if entries["function"].text == "Object.entries" else NOTHING


def _sets_search(evaluator: Evaluator, write: flow.Write, frame: Frame) -> bool:
    """A generated `(url, ...objects)` that writes the URL's `search`."""
    callee = evaluator.value(write.code["function"], frame)
    if not (isinstance(callee, Closure) and evaluator.is_generated(callee.code)):
        return False
    parameters = callee.code.parameters()
    if [own["pattern"].kind for own in parameters] != ["identifier", "rest_pattern"]:
        return False
    return any([key.text for key in own.path] == ["search"] for own in flow.changes_through(parameters[0]))
