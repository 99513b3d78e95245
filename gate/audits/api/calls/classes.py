"""The members of classes and their instances."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gate.audits.api.calls import flow, variables
from gate.audits.api.calls.values import Closure, Frame, Hole, Instance, Value, is_nullish
from gate.syntax.tree.code import CLASSES, FUNCTIONS, NOTHING, Code

if TYPE_CHECKING:
    from gate.audits.api.calls.evaluate import Evaluator

_OWN_THIS = FUNCTIONS - {"arrow_function"} | {"public_field_definition"}
_MAX_ANCESTORS = 8


def this_at(evaluator: Evaluator, code: Code, frame: Frame) -> Value:
    holder = code.enclosing(_OWN_THIS)
    owner = (
        holder.parent.parent
        if holder.parent.kind == "class_body"
        else (holder.parent.parent if holder.parent.kind == "pair" else holder.parent)
    )
    if owner.kind == "object":
        return evaluator.value(owner, frame.around(owner))
    if owner.kind not in CLASSES:
        return Hole("this")
    own_class = Closure(owner, frame.around(owner))
    if holder.has("static"):
        return own_class
    this = next((outer.this for outer in frame.outwards() if outer.this), None) or Instance(own_class, None)
    if code.kind == "super":
        lineage = _lineage(evaluator, this)
        inherited = [above for above, below in zip(lineage[1:], lineage, strict=False) if below.of.code is owner]
        return inherited[0] if inherited else Hole("super")
    return this


def member(evaluator: Evaluator, owner: Instance | Closure, key: str, name: str) -> Value:
    """Of a class itself, its static members."""
    this = owner if isinstance(owner, Instance) else None
    for level in _lineage(evaluator, this or Instance(owner, None)):  # type: ignore[arg-type]
        body = level.of.code["body"] if level.of.code.kind in CLASSES else NOTHING
        declared = next(
            (own for own in body.parts if own["name"].text == key and own.kind != "method_signature"), NOTHING
        )
        if declared.kind == "method_definition":
            method = Closure(declared, level.of.frame, this)
            return evaluator.apply(method, []) if declared.has("get") else method
        value = _property(evaluator, level, this, body, declared, key)
        if isinstance(value, Hole) and declared["type"]:
            return Hole(name or key, [value], partial(evaluator.types.read, declared["type"]))
        # Any file may set a field of the project's own class.
        if not is_nullish(value) or (declared and evaluator.is_generated(declared)):
            return value
    return Hole(name or key)


def members_of(evaluator: Evaluator, instance: Instance) -> list[str]:
    bodies = (level.of.code["body"] for level in _lineage(evaluator, instance))
    return [own["name"].text for body in bodies for own in body.parts if own["name"]]


def _property(evaluator: Evaluator, level: Instance, this: Instance | None, body: Code, field: Code, key: str) -> Value:
    frame = _constructor_frame(level, this)
    constructor = constructor_of(level.of.code)
    pattern = rf"\bthis\.{key.replace('$', '[$]')}\s*(?:\?\?|\|\||\+)?=(?!=)"
    assignments = list(body.search(pattern, "assignment_expression", "augmented_assignment_expression")) if body else []

    def initial() -> Value:
        for parameter in constructor.parameters():
            is_property = parameter.child("accessibility_modifier") or parameter.has("readonly")
            if parameter["pattern"].text == key and is_property:
                return variables.argument(evaluator, parameter, constructor, frame)
        return evaluator.value(field["value"], frame)

    if not assignments:
        return initial()
    only = assignments[0]
    is_set_once = len(assignments) == 1 and only.kind == "assignment_expression" and constructor
    if not is_set_once or only.enclosing(FUNCTIONS) is not constructor or flow.is_in(only, flow.LOOPS, constructor):
        return Hole(f"this.{key}")
    is_reached = evaluator.holds(flow.enclosing_guards(only, constructor), frame)
    if not isinstance(is_reached, bool):
        return Hole(f"this.{key}")
    return evaluator.value(only["right"], frame) if is_reached else initial()


def constructor_of(class_: Code) -> Code:
    methods = (own for own in class_["body"].parts if own.kind == "method_definition")
    return next((own for own in methods if own["name"].text == "constructor"), NOTHING)


def _constructor_frame(level: Instance, this: Instance | None) -> Frame:
    """A frame for the class as a whole leaves the constructor's arguments unknown."""
    function = level.of.code if level.arguments is None else constructor_of(level.of.code) or level.of.code
    return Frame(function, level.arguments or [], level.of.frame, this)


def _lineage(evaluator: Evaluator, instance: Instance) -> list[Instance]:
    """The instance as each of its classes sees it, its own class first."""
    lineage = [instance]
    for level in lineage:
        parent = evaluator.value(level.of.code.child("class_heritage").child("extends_clause")["value"], level.of.frame)
        if not isinstance(parent, Closure) or len(lineage) > _MAX_ANCESTORS:
            break
        arguments = level.arguments
        if constructor := constructor_of(level.of.code):
            frame = _constructor_frame(level, None)
            call = next((call for call in constructor.calls() if call["function"].kind == "super"), NOTHING)
            arguments = [evaluator.value(argument, frame) for argument in call["arguments"].parts]
        lineage.append(Instance(parent, arguments))
    return lineage
