"""Types as gate understands them. TypeScript, zod, PropTypes and OpenAPI schemas are all read into these."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from gate.syntax.tree.code import NOTHING, Code


class Place(NamedTuple):
    path: str
    line: int


@dataclass(frozen=True)
class Opaque:
    """A type that gate cannot look into, such as one from a package. It agrees with everything."""

    text: str = "unknown"


@dataclass(frozen=True)
class Primitive:
    """With a value, a literal type."""

    name: str
    value: str | float | bool | None = None


@dataclass(frozen=True)
class ArrayOf:
    item: Type


@dataclass(frozen=True)
class Union:
    members: tuple[Type, ...]


@dataclass(frozen=True, eq=False)
class Field:
    # Types may refer to themselves, so a field's is read only when it is needed.
    read: Callable[[], Type]
    is_optional: bool
    # Where it is declared: in source, or else in a spec.
    code: Code = NOTHING
    spec_place: Place | None = None
    default: str | None = None
    # Its type comes from several declarations, of which `code` is one.
    is_combined: bool = False

    @property
    def place(self) -> Place | None:
        return Place(self.code.path, self.code.line) if self.code else self.spec_place


@dataclass(frozen=True, eq=False)
class Shape:
    fields: dict[str, Field] = field(default_factory=dict)
    # The parts of it that gate cannot look into, as written. They may add any field.
    bases: tuple[str, ...] = ()
    # The type under any other key.
    rest: Callable[[], Type] | None = None
    # As it was referred to, if that was by name.
    name: str = ""

    @property
    def is_open(self) -> bool:
        return bool(self.bases or self.rest)


Type = Opaque | Primitive | ArrayOf | Union | Shape
# The type given for each type parameter.
Bindings = Mapping[Code, Type]

UNKNOWN = Opaque()
NEVER = Union(())
STRING, NUMBER, BOOLEAN, NULL, UNDEFINED = map(Primitive, ("string", "number", "boolean", "null", "undefined"))
_MAX_MEMBERS = 64


def literal(value: object) -> Type:
    if isinstance(value, bool):
        return Primitive("boolean", value)
    if isinstance(value, str | int | float):
        return Primitive("string" if isinstance(value, str) else "number", value)
    return NULL if value is None else UNKNOWN


def fixed(type_: Type) -> Callable[[], Type]:
    return lambda: type_


def members(type_: Type) -> tuple[Type, ...]:
    return type_.members if isinstance(type_, Union) else (type_,)


def present(type_: Type) -> Type:
    """Without null and undefined."""
    return union(member for member in members(type_) if member not in (NULL, UNDEFINED))


def union(types: Iterable[Type]) -> Type:
    found = tuple(dict.fromkeys(member for type_ in types for member in members(type_)))
    return found[0] if len(found) == 1 else Union(found)


def keys_in(type_: Type) -> list[str] | None:
    """The names in a union of literals."""
    found = [member.value if isinstance(member, Primitive) else None for member in members(type_)]
    return None if None in found else [key if isinstance(key, str) else json.dumps(key) for key in found]


def intersection(types: Iterable[Type]) -> Type:
    result, *others = types
    for other in others:
        if len(members(result)) * len(members(other)) > _MAX_MEMBERS:
            result, other = flattened(result), flattened(other)
        result = union(_both(left, right) for left in members(result) for right in members(other))
    return result


def _both(left: Type, right: Type) -> Type:
    if left == UNKNOWN or right == UNKNOWN:
        known = right if left == UNKNOWN else left
        return replace(known, bases=(*known.bases, UNKNOWN.text)) if isinstance(known, Shape) else known
    if isinstance(left, Shape | Opaque) and isinstance(right, Shape | Opaque):
        first, second = as_shape(left), as_shape(right)
        shared = {
            name: _narrowed(first.fields[name], own) for name, own in second.fields.items() if name in first.fields
        }
        bases = tuple(dict.fromkeys(first.bases + second.bases))
        return Shape(first.fields | second.fields | shared, bases, first.rest or second.rest)
    if isinstance(left, Shape | Opaque) or isinstance(right, Shape | Opaque):
        # A branded primitive, such as `string & { brand: "id" }`.
        plain = right if isinstance(left, Shape | Opaque) else left
        return NEVER if plain in (NULL, UNDEFINED) and Opaque not in (type(left), type(right)) else plain
    if isinstance(left, Primitive) and isinstance(right, Primitive):
        if left.name != right.name or (None not in (left.value, right.value) and left.value != right.value):
            return NEVER
        return right if left.value is None else left
    if isinstance(left, ArrayOf) and isinstance(right, ArrayOf):
        return ArrayOf(intersection([left.item, right.item]))
    return NEVER


def _narrowed(first: Field, second: Field) -> Field:
    is_optional = first.is_optional and second.is_optional
    return replace(second, read=lambda: intersection([first.read(), second.read()]), is_optional=is_optional)


def as_shape(type_: Type) -> Shape:
    type_ = flattened(present(type_))
    return type_ if isinstance(type_, Shape) else Shape(bases=(show(type_),))


def flattened(type_: Type) -> Type:
    """With its objects made into one, in which a field is required only if it is so in all."""
    shapes = [member for member in members(type_) if isinstance(member, Shape)]
    if not shapes or len(members(type_)) < 2:
        return type_
    shapes += [Shape(bases=(member.text,)) for member in members(type_) if isinstance(member, Opaque)]
    names = dict.fromkeys(name for shape in shapes for name in shape.fields)
    fields = {name: _either([shape.fields.get(name) for shape in shapes]) for name in names}
    bases = tuple(dict.fromkeys(base for shape in shapes for base in shape.bases))
    merged = Shape(fields, bases, fixed(UNKNOWN) if any(shape.rest for shape in shapes) else None)
    return union([merged, *(member for member in members(type_) if not isinstance(member, Shape | Opaque))])


def _either(options: list[Field | None]) -> Field:
    found = list(dict.fromkeys(option for option in options if option))
    is_optional = any(option is None or option.is_optional for option in options)
    # In a union, `a?: never` only says that the prop belongs to another member.
    found = [option for option in found if option.code["type"].part(0).text != "never"] or found
    is_combined = len({option.code["type"].text for option in found}) > 1 or found[0].is_combined

    def read() -> Type:
        return union(option.read() for option in found)

    return replace(found[0], read=read, is_optional=is_optional, is_combined=is_combined)


def field_type(type_: Type, name: str) -> Type:
    """What reading a property gives."""
    shape = as_shape(type_)
    if name in shape.fields:
        return shape.fields[name].read()
    return shape.rest() if shape.rest else Opaque(f"{show(type_, depth=0)}[{json.dumps(name)}]")


def show(type_: Type, depth: int = 2) -> str:
    """In TypeScript's notation."""
    if isinstance(type_, Opaque):
        return type_.text
    if isinstance(type_, Primitive):
        return type_.name if type_.value is None else json.dumps(type_.value, ensure_ascii=False)
    if isinstance(type_, ArrayOf):
        item = show(type_.item, depth)
        return f"({item})[]" if len(members(type_.item)) > 1 or "=>" in item else f"{item}[]"
    if isinstance(type_, Union):
        shown = dict.fromkeys(show(member, depth) for member in type_.members)
        is_plain = (re.match(r"\(.*\) =>", text) is None or len(shown) == 1 for text in shown)
        return (
            " | ".join(text if plain else f"({text})" for text, plain in zip(shown, is_plain, strict=True)) or "never"
        )
    if type_.name or not depth:
        return type_.name or " & ".join(type_.bases) or "object"
    entries = [f"{name}{'?' * own.is_optional}: {show(own.read(), depth - 1)}" for name, own in type_.fields.items()]
    entries += [f"[key: string]: {show(type_.rest(), depth - 1)}"] if type_.rest else []
    return " & ".join([*type_.bases, *([f"{{ {'; '.join(entries)} }}"] if entries else [])]) or "{}"
