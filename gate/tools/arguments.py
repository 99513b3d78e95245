"""Turns a tool's signature into a JSON Schema, and JSON into its arguments."""

import inspect
from functools import cache
from pathlib import Path
from typing import Annotated, Any, get_type_hints

import msgspec

from gate.core.errors import GateError
from gate.tools.context import Context
from gate.tools.registry import Tool, ToolError

# For a parameter that is named like a path, and that the tool checks itself or that is no file.
Unconfined = Annotated[str, "unconfined"]


def input_schema(tool: Tool) -> dict[str, Any]:
    try:
        schema = msgspec.json.schema(_signature(tool)[0], schema_hook=_path_schema)
        inlined: dict[str, Any] = _inline(schema, schema.get("$defs", {}))
    except (TypeError, NameError, NotImplementedError, RecursionError) as error:
        raise GateError(f"The tool {tool.name} has a parameter that JSON cannot describe: {error}") from None
    for name, text in tool.parameter_docs.items():
        if name in inlined["properties"]:
            inlined["properties"][name]["description"] = text
    return inlined


def bind(tool: Tool, context: Context, arguments: object) -> dict[str, Any]:
    """The keyword arguments of the tool's function: validated, with every path confined to the repository."""

    def confined(kind: type, value: object) -> Path:
        if kind is not Path or not isinstance(value, str):
            raise TypeError("Expected a path, as a string")
        return context.root / context.path(value)

    struct, context_parameters = _signature(tool)
    if isinstance(arguments, dict):
        optional = {field.name for field in msgspec.structs.fields(struct) if not field.required}
        arguments = {name: value for name, value in arguments.items() if value is not None or name not in optional}
    try:
        values = msgspec.structs.asdict(msgspec.convert(arguments, struct, dec_hook=confined))
    except msgspec.ValidationError as error:
        takes = ", ".join(struct.__struct_fields__) or "no arguments"
        raise ToolError(f"Invalid arguments for {tool.name}: {error}. It takes {takes}.") from None
    for name, value in values.items():
        is_path = name.rpartition("_")[2] in ("path", "paths", "file", "files", "filename", "dir", "folder")
        if is_path and (tool.reads or tool.writes) and struct.__annotations__[name] != Unconfined:
            values[name] = _confined_strings(context, value)
    return values | dict.fromkeys(context_parameters, context)


def _confined_strings(context: Context, value: Any) -> Any:
    if isinstance(value, list | tuple | set | frozenset):
        return type(value)(_confined_strings(context, item) for item in value)
    return context.path(value) if isinstance(value, str) and value else value


@cache
def _signature(tool: Tool) -> tuple[type[msgspec.Struct], list[str]]:
    hints = get_type_hints(tool.function, include_extras=True)
    fields: list[Any] = []
    context_parameters = []
    for name, parameter in inspect.signature(tool.function).parameters.items():
        if name not in hints or parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
            raise TypeError(f"`{name}` must be a named parameter with a type, such as `{name}: str`")
        if hints[name] is Context:
            context_parameters.append(name)
        elif parameter.default is parameter.empty:
            fields.append((name, hints[name]))
        else:
            fields.append((name, hints[name], msgspec.field(default_factory=_constant(parameter.default))))
    return msgspec.defstruct("Arguments", fields, kw_only=True, forbid_unknown_fields=True), context_parameters


def _constant(value: object) -> Any:
    return lambda: value


def _path_schema(kind: type) -> dict[str, Any]:
    if kind is not Path:
        raise NotImplementedError
    return {"type": "string"}


def _inline(schema: Any, definitions: dict[str, Any]) -> Any:
    """A schema with no references, titles, defaults or nullable types: what every client accepts."""
    if not isinstance(schema, dict):
        return [_inline(item, definitions) for item in schema] if isinstance(schema, list) else schema
    rest = {key: value for key, value in schema.items() if key not in ("$ref", "$defs", "title", "default")}
    if "$ref" in schema:
        return _inline(definitions[schema["$ref"].rpartition("/")[2]] | rest, definitions)
    choices = [choice for choice in rest.get("anyOf", ()) if choice != {"type": "null"}]
    if len(choices) == 1:
        del rest["anyOf"]
        return _inline(choices[0] | rest, definitions)
    inlined = {key: _inline(value, definitions) for key, value in rest.items() if key != "properties"}
    if "properties" in rest:
        inlined["properties"] = {name: _inline(value, definitions) for name, value in rest["properties"].items()}
    if "enum" in rest and all(isinstance(value, str) for value in rest["enum"]):
        inlined["type"] = "string"
    return inlined
