"""TypeScript's built-in generic types, such as `Pick` and `Partial`."""

import json
from collections.abc import Callable
from dataclasses import replace

from gate.project.types.model import (
    ArrayOf,
    Field,
    Opaque,
    Primitive,
    Shape,
    Type,
    as_shape,
    fixed,
    keys_in,
    members,
    present,
    show,
    union,
)


def _pick(whole: Type, keys: Type) -> Type | None:
    shape, names = as_shape(whole), keys_in(keys)
    if names is None:
        return None
    base = " & ".join(shape.bases) if len(shape.bases) < 2 else f"({' & '.join(shape.bases)})"

    def inherited(name: str) -> Field:
        return Field(shape.rest or fixed(Opaque(f"{base}[{json.dumps(name)}]")), is_optional=True)

    kept = (name for name in names if name in shape.fields or shape.is_open)
    return Shape({name: shape.fields.get(name) or inherited(name) for name in kept})


def _omit(whole: Type, keys: Type) -> Type | None:
    shape, names = as_shape(whole), keys_in(keys)
    if names is None:
        # `keyof` a type that is known only in part.
        return None
    fields = {name: own for name, own in shape.fields.items() if name not in names}
    foreign = " | ".join(json.dumps(name) for name in names if name not in shape.fields)
    return Shape(fields, tuple(f"Omit<{base}, {foreign}>" if foreign else base for base in shape.bases), shape.rest)


def _with_optional(name: str, is_optional: bool) -> Callable[[Type], Type]:
    def change(member: Type) -> Type:
        if isinstance(member, Opaque):
            return Opaque(f"{name}<{member.text}>")
        if not isinstance(member, Shape):
            return member
        fields = {key: replace(own, is_optional=is_optional) for key, own in member.fields.items()}
        return Shape(fields, tuple(f"{name}<{base}>" for base in member.bases), member.rest)

    return lambda whole: union(map(change, members(whole)))


def _record(keys: Type, value: Type) -> Type:
    names = keys_in(keys)
    if names is None:
        return Shape(rest=fixed(value))
    return Shape({name: Field(fixed(value), is_optional=False) for name in names})


def _filter(keep_matches: bool) -> Callable[[Type, Type], Type | None]:
    def apply(whole: Type, pattern: Type) -> Type | None:
        if not all(isinstance(member, Primitive) for member in members(whole) + members(pattern)):
            return None
        wanted = members(pattern)
        found = (member for member in members(whole) if isinstance(member, Primitive))
        return union(own for own in found if (own in wanted or Primitive(own.name) in wanted) == keep_matches)

    return apply


def _same(type_: Type) -> Type:
    return type_


def awaited(type_: Type) -> Type:
    return union(member.value if isinstance(member, Promised) else member for member in members(type_))


class Promised(Opaque):
    """A promise, which is opaque until it is awaited."""

    value: Type

    def __init__(self, value: Type) -> None:
        super().__init__(f"Promise<{show(value, depth=0)}>")
        object.__setattr__(self, "value", value)


# By name and number of arguments. None means that the result is not known.
UTILITIES: dict[tuple[str, int], Callable[..., Type | None]] = {
    ("Pick", 2): _pick,
    ("Omit", 2): _omit,
    ("Partial", 1): _with_optional("Partial", True),
    ("Required", 1): _with_optional("Required", False),
    ("Readonly", 1): _same,
    ("NoInfer", 1): _same,
    ("NonNullable", 1): present,
    ("Record", 2): _record,
    ("Array", 1): ArrayOf,
    ("ReadonlyArray", 1): ArrayOf,
    ("Exclude", 2): _filter(keep_matches=False),
    ("Extract", 2): _filter(keep_matches=True),
    ("Promise", 1): Promised,
    ("Awaited", 1): awaited,
}
