"""The rows of a component's table of props."""

from dataclasses import dataclass

from gate.docs.components import Component
from gate.project.types import model
from gate.project.types.constants import entries, literal_type, value_of
from gate.project.types.model import Field, Opaque, Primitive, Shape, Type, members
from gate.project.types.props import declared_props
from gate.project.types.reader import Types, written
from gate.syntax.tree.code import CLASSES, NOTHING, Code
from gate.syntax.tree.comments import comment_on
from gate.syntax.tree.names import bound_by

_MAX_LISTED_VALUES = 40


@dataclass(frozen=True)
class Prop:
    name: str
    type: str
    required: bool
    default: str | None = None
    description: str = ""
    # None unless it is deprecated; then the advice, which may be empty.
    deprecated: str | None = None
    # It takes one of a few values, so the value is part of a pattern of use.
    is_choice: bool = False
    # It is declared in a package, and listed because the component gives it a default.
    inherited: bool = False


def props_of(types: Types, component: Component) -> tuple[list[Prop], list[str]]:
    """Required ones first, and the types from packages whose props it takes as well."""
    shape = model.as_shape(declared_props(types, component.anatomy))
    defaults = _defaults(types, component)
    rows = [
        _row(name, field, defaults.get(name)) for name, field in shape.fields.items() if field.read() != model.NEVER
    ]
    is_untyped = not shape.fields and not shape.bases
    for name, default in defaults.items():
        if name not in shape.fields and (default or is_untyped):
            type_ = model.show(model.field_type(Shape(bases=shape.bases), name)) if len(shape.bases) == 1 else ""
            guess = literal_type(default or NOTHING)
            type_ = type_ or (guess.name if isinstance(guess, Primitive) and guess != model.NULL else "unknown")
            rows.append(Prop(name, type_, False, written(default) if default else None, inherited=bool(shape.bases)))
    bases = [*shape.bases, *([f"Record<string, {model.show(shape.rest())}>"] if shape.rest else [])]
    return sorted(rows, key=lambda row: not row.required), [
        base for base in bases if base not in ("any", "object", "unknown")
    ]


def _row(name: str, field: Field, default: Code | None) -> Prop:
    type_, comment = field.read(), comment_on(field.code)
    options = members(model.present(type_))
    is_choice = all(isinstance(own, Primitive) and (own.value is not None or own == model.BOOLEAN) for own in options)
    return Prop(
        name,
        _shown(type_, field),
        # A destructuring default does not excuse a caller from a required prop, and `defaultProps` does.
        required=not field.is_optional and not (default and default.parent.kind in ("pair", "object")),
        default=written(default) if default else field.default or comment.tag("default", "defaultValue"),
        description=comment.text,
        deprecated=comment.tag("deprecated"),
        is_choice=is_choice,
    )


def _shown(type_: Type, field: Field) -> str:
    """Values are spelled out, since a reader needs them. Other types keep the names that they are written with."""
    options = [own for own in members(type_) if own != model.UNDEFINED or not field.is_optional] or [type_]
    annotation = field.code["type"].part(0) if field.code.kind == "property_signature" else NOTHING
    is_plain = all(isinstance(own, Primitive) for own in options) and len(options) <= _MAX_LISTED_VALUES
    is_generic = bool(field.code.parent.parent["type_parameters"]) and not any(
        isinstance(own, Opaque) for own in options
    )
    if annotation and not is_plain and not is_generic and not field.is_combined:
        return written(annotation)
    return model.show(model.union(options))


def _defaults(types: Types, component: Component) -> dict[str, Code | None]:
    """Each prop that it destructures or gives a default, with the default."""
    found: dict[str, Code | None] = {}
    for pattern in _patterns(component.anatomy.body):
        for _, steps in bound_by(pattern):
            if steps and steps[0].key is not None:
                found[steps[0].key] = found.get(steps[0].key) or steps[0].default or None
    for name, entry in entries(types.definitions, component.anatomy.static("defaultProps"))[0].items():
        found[name] = value_of(entry)
    return found


def _patterns(body: Code) -> list[Code]:
    """Where the props are taken apart: in the parameter, or in `const { a = 1 } = props`."""
    if not body:
        return []
    first = next(iter(body.parameters()), NOTHING)
    first = first["pattern"] or first
    wholes = {name for name, steps in bound_by(first) if not steps or steps[0].key is None}
    wholes |= {"this.props"} if body.kind in CLASSES else set()
    statements = body.search(r"\b(?:const|let|var)\b", "lexical_declaration", "variable_declaration")
    return [
        first,
        *(own["name"] for statement in statements for own in statement.parts if own["value"].bare.text in wholes),
    ]
