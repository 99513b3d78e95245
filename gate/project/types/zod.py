"""The type that a zod schema infers."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gate.project.types import model
from gate.project.types.constants import entries, enum_values, literal_type, origin, value_of
from gate.project.types.definitions import Definitions, Foreign
from gate.project.types.model import NULL, UNDEFINED, UNKNOWN, ArrayOf, Field, Shape, Type, members, union
from gate.project.types.utilities import UTILITIES
from gate.syntax.tree.code import Code

_PLAIN: dict[str, Type] = {
    **dict.fromkeys(("string", "email", "url", "uuid", "cuid", "cuid2", "ulid", "datetime"), model.STRING),
    **dict.fromkeys(("number", "int"), model.NUMBER),
    "boolean": model.BOOLEAN,
    "null": NULL,
    "undefined": UNDEFINED,
}
# Methods that leave the type as it is.
_CHECK = re.compile(
    r"min|max|length|nonempty|email|url|uuid|cuid|regex|trim|to(?:Lower|Upper)Case|startsWith|endsWith|includes"
    r"|datetime|date|int|(?:non)?(?:positive|negative)|[gl]te?|finite|multipleOf|refine|superRefine|check|describe"
    r"|meta|openapi|readonly|brand|strict|strip"
)
_MAX_DEPTH = 40


def inferred(definitions: Definitions, schema: Code, is_input: bool = False, depth: int = 0) -> Type:
    call = origin(definitions, schema)
    if call.kind != "call_expression" or depth > _MAX_DEPTH:
        return UNKNOWN
    # The depth decides what is cut short, so it is part of the question.
    return definitions.project.remember((call, is_input, depth), partial(_of_call, definitions, call, is_input, depth))


def _of_call(definitions: Definitions, call: Code, is_input: bool, depth: int) -> Type:
    read = partial(inferred, definitions, is_input=is_input, depth=depth + 1)
    callee, arguments = call["function"], call["arguments"]
    found = definitions.find(callee, "value")
    if isinstance(found, Foreign):
        is_loose = is_input and "coerce" in found.names
        return _made(definitions, found.name, arguments, read) if is_zod(found) and not is_loose else UNKNOWN
    name = callee["property"].text
    inner = read(callee["object"]) if name else UNKNOWN
    if name in ("default", "catch"):
        return union([inner, UNDEFINED]) if is_input else union(own for own in members(inner) if own != UNDEFINED)
    if _CHECK.fullmatch(name) or (is_input and name in ("transform", "pipe")):
        return inner
    return _derived(definitions, inner, name, arguments.part(0), read)


def is_zod(found: Foreign) -> bool:
    return found.package.split("/")[0] == "zod"


def _made(definitions: Definitions, name: str, arguments: Code, read: Callable[[Code], Type]) -> Type:
    first, last = origin(definitions, arguments.part(0)), origin(definitions, arguments.part(-1))
    match name:
        case "object" | "strictObject":
            return _shape(definitions, first, read)
        case "literal":
            return literal_type(first)
        case "enum" | "nativeEnum" if first.kind == "enum_declaration":
            return union(enum_values(first).values())
        case "enum" if first.kind == "array":
            return union(literal_type(origin(definitions, item)) for item in first.parts)
        case "union" | "discriminatedUnion" if (options := first if name == "union" else last).kind == "array":
            return union(map(read, options.parts))
        case "record":
            return Shape(rest=lambda: read(last))
        case "array" | "optional" | "nullable" | "nullish":
            return _derived(definitions, read(first), name, last, read)
    return _PLAIN.get(name, UNKNOWN)


def _derived(definitions: Definitions, inner: Type, name: str, argument: Code, read: Callable[[Code], Type]) -> Type:
    match name:
        case "optional" | "nullable" | "nullish":
            return union([inner, *[NULL] * (name != "optional"), *[UNDEFINED] * (name != "nullable")])
        case "array":
            return ArrayOf(inner)
        case "or":
            return union([inner, read(argument)])
        case "and":
            return model.intersection([inner, read(argument)])
        case "extend" | "merge":
            first = model.as_shape(inner)
            second = _shape(definitions, argument, read) if name == "extend" else model.as_shape(read(argument))
            return Shape(first.fields | second.fields, first.bases + second.bases)
        case "pick" | "omit":
            keys, unread = entries(definitions, argument)
            picked = UTILITIES[name.title(), 2](inner, union(map(model.literal, keys)))
            return UNKNOWN if unread or picked is None else picked
        case "partial" | "required" if not argument:
            return UTILITIES[name.title(), 1](inner) or UNKNOWN
        case "passthrough" | "loose" if isinstance(inner, Shape):
            return replace(inner, rest=model.fixed(UNKNOWN))
    return UNKNOWN


def _shape(definitions: Definitions, code: Code, read: Callable[[Code], Type]) -> Shape:
    found, unread = entries(definitions, code)
    fields = {}
    for name, entry in found.items():
        if entry.kind == "method_definition":
            type_: Type = UNKNOWN
        else:
            type_ = read(value_of(entry))
        is_optional = UNDEFINED in members(type_) or UNKNOWN in members(type_)
        fields[name] = Field(model.fixed(union(own for own in members(type_) if own != UNDEFINED)), is_optional, entry)
    return Shape(fields, tuple(unread))
