"""Compares a type in the source with a schema in the spec."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gate.project.types import model
from gate.project.types.model import NULL, UNDEFINED, ArrayOf, Field, Opaque, Primitive, Shape, Type, members

_MAX_DEPTH = 10


class Spot(NamedTuple):
    """A place in a body, with the nearest field that declares it in the source and in the spec."""

    path: tuple[str, ...] = ()
    ours: Field | None = None
    theirs: Field | None = None

    def inside(self, step: str, ours: Field | None = None, theirs: Field | None = None) -> "Spot":
        return Spot((*self.path, step), ours or self.ours, theirs or self.theirs)

    @property
    def name(self) -> str:
        return ".".join(self.path).replace(".[]", "[]")


class Mismatch(NamedTuple):
    # "missing", "optional", "nullable", "type" or "enum".
    kind: str
    spot: Spot
    # For "enum", the values that the source leaves out. For "missing", the object that lacks the field.
    ours: Type = model.UNKNOWN
    theirs: Type = model.UNKNOWN


def kind_of(type_: Type) -> str:
    return type_.name if isinstance(type_, Primitive) else "array" if isinstance(type_, ArrayOf) else "object"


def mismatches(expected: Type, path: tuple[str, ...], response: Type, *, is_exact: bool = False) -> list[Mismatch]:
    """Every way in which the part of a response at `path` may not be of the expected type.

    An exact type was made from the schema, so even an optional field of it must still be there.
    """
    spot = Spot()
    for step in path:
        shape = model.flattened(model.present(response))
        if isinstance(shape, ArrayOf) and step.isdecimal():
            response, spot = shape.item, spot.inside("[]")
        elif isinstance(shape, Shape) and step in shape.fields:
            response, spot = shape.fields[step].read(), spot.inside(step, theirs=shape.fields[step])
        else:
            lacks = (isinstance(shape, Shape) and not shape.is_open) or (
                isinstance(shape, ArrayOf) and step != "length"
            )
            is_needed = not any(own == UNDEFINED or isinstance(own, Opaque) for own in members(expected))
            return [Mismatch("missing", spot.inside(step), theirs=shape)] if lacks and is_needed else []
    # The code may have tested the whole for null before it gave it a type.
    return list(_Comparison(is_exact).of(expected, model.present(response), spot))


class _Comparison:
    def __init__(self, is_exact: bool, seen: Iterable[object] = ()) -> None:
        self._is_exact, self._seen = is_exact, set(seen)

    def of(self, ours: Type, theirs: Type, spot: Spot) -> Iterator[Mismatch]:
        if len(spot.path) > _MAX_DEPTH or any(isinstance(own, Opaque) for own in members(ours)):
            return
        # A type that allows undefined is not being taken as certain.
        if NULL in members(theirs) and NULL not in members(ours) and UNDEFINED not in members(ours):
            yield Mismatch("nullable", spot, ours, theirs)
        accepted = members(model.present(ours))
        sent = [own for own in members(model.present(theirs)) if not isinstance(own, Opaque)]
        if not accepted or _is_any_object(accepted):
            return
        if any(kind_of(own) not in map(kind_of, accepted) for own in sent):
            yield Mismatch("type", spot, model.present(ours), model.present(theirs))
            return
        literals = (own for own in sent if isinstance(own, Primitive) and own.value is not None)
        if left_out := [own for own in literals if own not in accepted and Primitive(own.name) not in accepted]:
            yield Mismatch("enum", spot, model.union(left_out), theirs)
        if items := [own.item for own in sent if isinstance(own, ArrayOf)]:
            wanted = model.union(own.item for own in accepted if isinstance(own, ArrayOf))
            yield from self.of(wanted, model.union(items), spot.inside("[]"))
        if shapes := [own for own in sent if isinstance(own, Shape)]:
            yield from self._objects([own for own in accepted if isinstance(own, Shape)], shapes, spot)

    def _objects(self, accepted: list[Shape], sent: list[Shape], spot: Spot) -> Iterator[Mismatch]:
        if len(accepted) == 1:
            # A generator may merge alternatives into one type, with the required fields of each.
            is_merged = self._is_exact and len(sent) > 1
            found = self._object(accepted[0], model.as_shape(model.union(sent)), spot)
            yield from (own for own in found if not (is_merged and own.kind == "optional"))
            return
        for shape in sent:
            candidates = [own for own in accepted if not _differ_in_tag(own, shape)]
            if not self._is_exact and any(_differ_in_tag(own, other) for own in candidates for other in candidates):
                # The spec has one object where the source has one for each tag.
                candidates = [model.as_shape(model.union(candidates))]
            outcomes = [self._trial(own, shape, spot) for own in candidates or [model.as_shape(model.union(accepted))]]
            yield from min(outcomes, key=len)

    def _trial(self, ours: Shape, theirs: Shape, spot: Spot) -> list[Mismatch]:
        """What one alternative finds must not be hidden from the next."""
        trial = _Comparison(self._is_exact, self._seen)
        return list(trial._object(ours, theirs, spot))

    def _object(self, ours: Shape, theirs: Shape, spot: Spot) -> Iterator[Mismatch]:
        for name, field in ours.fields.items():
            other = theirs.fields.get(name)
            here, type_ = spot.inside(name, field, other), field.read()
            is_certain = not field.is_optional and UNDEFINED not in members(type_)
            if other is None:
                if (is_certain or (self._is_exact and model.present(type_) != model.NEVER)) and not theirs.is_open:
                    yield Mismatch("missing", here, theirs=theirs)
                continue
            # Each pair of declarations is compared once, which also ends any recursion.
            pair = field.code, name, other.spec_place, other.is_optional, model.show(type_, depth=1)
            if pair not in self._seen:
                self._seen.add(pair)
                if is_certain and other.is_optional and not any(own == NULL or _is_any(own) for own in members(type_)):
                    yield Mismatch("optional", here)
                yield from self.of(type_ if is_certain else model.union([type_, UNDEFINED]), other.read(), here)
        if ours.rest and theirs.rest:
            yield from self.of(ours.rest(), theirs.rest(), spot.inside("*"))


def _is_any(type_: Type) -> bool:
    return isinstance(type_, Opaque) and type_.text != "Date"


def _is_any_object(accepted: tuple[Type, ...]) -> bool:
    """`{}`, or a type that is made only of parts that gate cannot read."""
    return any(isinstance(own, Shape) and not own.fields and not own.rest for own in accepted)


def _differ_in_tag(first: Shape, second: Shape) -> bool:
    for name in first.fields.keys() & second.fields.keys():
        left, right = model.keys_in(first.fields[name].read()), model.keys_in(second.fields[name].read())
        if left and right and set(left).isdisjoint(right):
            return True
    return False
