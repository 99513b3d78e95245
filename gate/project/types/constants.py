"""Looks through variables to the literal that a type is taken from, as `typeof`, zod, cva and PropTypes need."""

from gate.project.types.definitions import Definitions
from gate.project.types.model import UNKNOWN, Type, literal
from gate.syntax.tree.code import NOTHING, Code
from gate.syntax.tree.names import Declared

_MAX_DEPTH = 12


def origin(definitions: Definitions, code: Code, depth: int = 0) -> Code:
    """The expression or declaration that a name or a property stands for, or the code itself."""
    code = code.bare
    if depth > _MAX_DEPTH:
        return NOTHING
    found = definitions.find(code, "value")
    if isinstance(found, Declared):
        is_variable = found.code.kind == "variable_declarator"
        if found.steps or found.code.kind.endswith("parameter") or (is_variable and not found.code["value"]):
            return code
        value = found.code["value"] if is_variable else found.code
        return code if value.kind == "identifier" and not is_variable else origin(definitions, value, depth + 1)
    if code.kind == "member_expression" and found is None:
        entry = entries(definitions, code["object"], depth + 1)[0].get(code["property"].text)
        return origin(definitions, value_of(entry), depth + 1) if entry else code
    if code.kind == "call_expression" and code["function"].text == "Object.freeze":
        return origin(definitions, code["arguments"].part(0), depth + 1)
    return code


def entries(definitions: Definitions, code: Code, depth: int = 0) -> tuple[dict[str, Code], list[str]]:
    """The properties of an object, through spreads, and the parts of it that cannot be read."""
    whole = origin(definitions, code, depth)
    if whole.kind != "object":
        return {}, [code.text]
    found: dict[str, Code] = {}
    unread: list[str] = []
    for part in whole.parts:
        key = part["key"] or part["name"] or part
        if part.kind == "spread_element":
            more, others = entries(definitions, part.part(0), depth + 1)
            found |= more
            unread += others
        elif key.kind != "computed_property_name":
            found[key.string] = part
        elif (name := origin(definitions, key.part(0), depth + 1)).kind == "string":
            found[name.string] = part
        else:
            unread.append(key.text)
    return found, unread


def value_of(entry: Code) -> Code:
    return entry["value"] or entry


def literal_type(code: Code) -> Type:
    if code.kind == "string" or (code.kind == "template_string" and len(code.template_parts) == 1):
        return literal(code.string if code.kind == "string" else code.text[1:-1])
    if code.kind in ("true", "false", "null"):
        return literal({"true": True, "false": False}.get(code.kind))
    try:
        number = float(code.text) if code.kind in ("number", "unary_expression") else None
    except ValueError:
        return UNKNOWN
    return UNKNOWN if number is None else literal(int(number) if number.is_integer() else number)


def enum_values(declaration: Code) -> dict[str, Type]:
    values: dict[str, Type] = {}
    following: Type = literal(0)
    for member in declaration["body"].parts:
        value = values[(member["name"] or member).string] = (
            literal_type(member["value"]) if member["value"] else following
        )
        number = getattr(value, "value", None)
        following = literal(number + 1) if isinstance(number, int) else UNKNOWN
    return values
