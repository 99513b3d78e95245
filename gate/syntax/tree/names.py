"""Finds where a name is declared in its file, and what a file exports."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from gate.syntax.tree.code import CLASSES, FUNCTIONS, NOTHING, Code

# A type and a value may share a name.
Space = Literal["type", "value"]
_BOTH: tuple[Space, ...] = ("type", "value")
_BLOCKS = ("program", "statement_block")
_SCOPES = frozenset(
    {*_BLOCKS, *FUNCTIONS, *CLASSES, "for_statement", "for_in_statement", "catch_clause", "switch_body"}
    | {"type_alias_declaration", "interface_declaration", "index_signature", "function_type", "method_signature"}
)
_SPACES: dict[str, tuple[Space, ...]] = {
    **dict.fromkeys(("function_declaration", "generator_function_declaration"), ("value",)),
    **dict.fromkeys(("type_alias_declaration", "interface_declaration"), ("type",)),
    **dict.fromkeys((*CLASSES, "enum_declaration", "internal_module"), _BOTH),
}


class Step(NamedTuple):
    """One level of destructuring. A key of None is the rest, which is all but `without`."""

    key: str | None
    default: Code = NOTHING
    without: tuple[str, ...] = ()


class Imported(NamedTuple):
    specifier: str
    # "*" for the namespace.
    name: str


@dataclass(eq=False)
class Declared:
    name: str
    # A declarator, a parameter, a function, a class, a type, or an exported expression.
    code: Code
    scope: Code
    steps: tuple[Step, ...] = ()
    imported: Imported | None = None
    # Further declarations of one interface.
    merged: tuple[Code, ...] = ()


Table = dict[tuple[Space, str], Declared]


class Exports(NamedTuple):
    names: Table
    stars: list[str]


def declaration(use: Code, name: str, space: Space) -> Declared | None:
    for scope in use.ancestors():
        if scope.kind in _SCOPES and (found := declared_in(scope).get((space, name))):
            return found
    return None


def declared_in(scope: Code) -> Table:
    table: Table | None = scope.source.scopes.get(scope)
    if table is None:
        table = scope.source.scopes[scope] = {}
        for space, declared in _declarations(scope):
            first = table.setdefault((space, declared.name), declared)
            if first is not declared and declared.code.kind == "interface_declaration":
                first.merged += (declared.code,)
    return table


def uses_of(declared: Declared) -> list[Code]:
    """Every mention of a variable in its scope, the declaration's own included."""
    pattern = rf"(?<![\w$]){re.escape(declared.name)}(?![\w$])"
    found = declared.scope.search(
        pattern, "identifier", "shorthand_property_identifier", "shorthand_property_identifier_pattern"
    )
    return [use for use in found if declaration(use, declared.name, "value") is declared]


def exports_of(block: Code) -> Exports:
    """Of a file or a namespace."""
    exports, local = Exports({}, []), declared_in(block)

    def export(name: str, written: str) -> None:
        exports.names.update({(space, name): local[space, written] for space in _BOTH if (space, written) in local})

    for statement in block.parts:
        if statement.kind != "export_statement":
            continue
        specifier, clause, value = statement["source"].string, statement.child("export_clause"), statement["value"]
        for _, declared in _statement(statement, block):
            export("default" if statement.has("default") else declared.name, declared.name)
        if value.bare.kind == "identifier":
            export("default", value.bare.text)
        elif value:
            exports.names["value", "default"] = Declared("default", value, block)
        pairs = [(item.part(0).string, item.part(-1).string) for item in clause.parts]
        if namespace := statement.child("namespace_export"):
            pairs = [("*", namespace.part(0).string)]
        elif specifier and not clause:
            exports.stars.append(specifier)
        for written, name in pairs:
            if specifier:
                forwarded = Declared(name, statement, block, imported=Imported(specifier, written))
                exports.names.update({(space, name): forwarded for space in _BOTH})
            else:
                export(name, written)
    return exports


def bound_by(pattern: Code, steps: tuple[Step, ...] = ()) -> Iterator[tuple[str, tuple[Step, ...]]]:
    """Each name that a pattern binds, with the way to it."""
    if pattern.kind in ("identifier", "shorthand_property_identifier_pattern"):
        yield pattern.text, steps
    elif pattern.kind == "rest_pattern":
        yield from bound_by(pattern.part(0), steps)
    elif pattern.kind in ("object_pattern", "array_pattern"):
        keys: list[str] = []
        for part in pattern.parts:
            target = part["value"] if part.kind == "pair_pattern" else part
            default, target = target["right"], target["left"] or target
            if part.kind == "rest_pattern":
                yield from bound_by(part, (*steps, Step(None, without=tuple(keys))))
                continue
            is_list = pattern.kind == "array_pattern"
            keys.append(str(len(keys)) if is_list else (part["key"] or target).string)
            yield from bound_by(target, (*steps, Step(keys[-1], default)))


def _declarations(scope: Code) -> Iterator[tuple[Space, Declared]]:
    if scope.kind in _BLOCKS:
        for statement in scope.parts:
            yield from _statement(statement, scope)
        return
    for parameter in (*scope["type_parameters"].parts, scope.child("mapped_type_clause")):
        if parameter:
            yield "type", Declared(parameter["name"].text, parameter, scope)
    if scope.kind in FUNCTIONS:
        for parameter in scope.parameters():
            yield from _variables(parameter["pattern"] or parameter, parameter, scope)
    elif scope.kind == "switch_body":
        for statement in (statement for case in scope.parts for statement in case.parts):
            yield from _statement(statement, scope)
    elif scope.kind == "catch_clause" or (scope.kind == "for_in_statement" and scope["kind"]):
        yield from _variables(scope["left"] or scope["parameter"], scope, scope)
    elif scope.kind == "for_statement":
        yield from _statement(scope["initializer"], scope)


def _statement(code: Code, scope: Code) -> Iterator[tuple[Space, Declared]]:
    if code.kind in ("export_statement", "ambient_declaration", "expression_statement"):
        yield from _statement(code["declaration"] if code.kind == "export_statement" else code.part(0), scope)
    elif code.kind in ("lexical_declaration", "variable_declaration"):
        for declarator in code.parts:
            yield from _variables(declarator["name"], declarator, scope)
    elif code.kind == "import_statement":
        for name, local in _imports(code.child("import_clause")):
            declared = Declared(local, code, scope, imported=Imported(code["source"].string, name))
            yield from ((space, declared) for space in _BOTH)
    elif code.kind in _SPACES:
        declared = Declared(code["name"].text, code, scope)
        yield from ((space, declared) for space in _SPACES[code.kind])


def _imports(clause: Code) -> Iterator[tuple[str, str]]:
    for part in clause.parts:
        if part.kind == "identifier":
            yield "default", part.text
        elif part.kind == "namespace_import":
            yield "*", part.part(0).text
        else:
            yield from ((item.part(0).string, item.part(-1).text) for item in part.parts)


def _variables(pattern: Code, code: Code, scope: Code) -> Iterator[tuple[Space, Declared]]:
    value = code["value"]
    required = value["arguments"].part(0) if value["function"].text == "require" else NOTHING
    for name, steps in bound_by(pattern):
        is_import = required.kind == "string" and len(steps) < 2
        imported = Imported(required.string, (steps[0].key if steps else None) or "*") if is_import else None
        yield "value", Declared(name, code, scope, steps, imported)
