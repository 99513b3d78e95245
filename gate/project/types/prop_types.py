"""Reads `prop-types` declarations."""

from functools import partial

from gate.project.types import model
from gate.project.types.constants import entries, literal_type, origin, value_of
from gate.project.types.definitions import Definitions, Foreign
from gate.project.types.model import ArrayOf, Field, Opaque, Shape, Type
from gate.syntax.tree.code import Code

_NAMED: dict[str, Type] = {
    "string": model.STRING,
    "number": model.NUMBER,
    "bool": model.BOOLEAN,
    "array": ArrayOf(model.UNKNOWN),
    "func": Opaque("Function"),
    "node": Opaque("ReactNode"),
    "element": Opaque("ReactElement"),
    "elementType": Opaque("ElementType"),
    **{name: Opaque(name) for name in ("any", "object", "symbol", "bigint")},
}
_MAX_DEPTH = 12


def prop_types_shape(definitions: Definitions, code: Code, depth: int = 0) -> Shape:
    found, unread = entries(definitions, code)
    fields = {}
    for name, entry in found.items():
        checker = origin(definitions, value_of(entry))
        fields[name] = Field(partial(_checked, definitions, checker, depth), not _is_required(checker), entry)
    return Shape(fields, tuple(unread))


def _is_required(checker: Code) -> bool:
    return checker["property"].text == "isRequired"


def _checked(definitions: Definitions, checker: Code, depth: int) -> Type:
    checker = origin(definitions, checker)
    if depth > _MAX_DEPTH:
        return model.UNKNOWN
    inner = partial(_checked, definitions, depth=depth + 1)
    if _is_required(checker):
        return inner(checker["object"])
    found = definitions.find(checker["function"] or checker, "value")
    name = found.name if isinstance(found, Foreign) else ""
    written = checker["arguments"].part(0)
    argument = origin(definitions, written)
    match name:
        case "oneOf" if argument.kind == "array":
            return model.union(_option(origin(definitions, item)) for item in argument.parts)
        case "oneOf":
            return Opaque(f"one of {written.text}")
        case "oneOfType" if argument.kind == "array":
            return model.union(map(inner, argument.parts))
        case "arrayOf":
            return ArrayOf(inner(argument))
        case "objectOf":
            return Shape(rest=partial(inner, argument))
        case "shape" | "exact":
            return prop_types_shape(definitions, argument, depth + 1)
        case "instanceOf":
            return Opaque(written.text)
    return _NAMED.get(name, model.UNKNOWN)


def _option(code: Code) -> Type:
    type_ = literal_type(code)
    return Opaque(code.text) if type_ == model.UNKNOWN else type_
