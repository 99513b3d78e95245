"""Reads a written type into the model."""

import re
from dataclasses import replace
from functools import partial

from gate.project.project import Project
from gate.project.types import model, zod
from gate.project.types.constants import entries, enum_values, literal_type, origin, value_of
from gate.project.types.definitions import Definitions, Foreign
from gate.project.types.model import UNKNOWN, ArrayOf, Bindings, Field, Opaque, Primitive, Shape, Type, members, union
from gate.project.types.props import library_type
from gate.project.types.utilities import UTILITIES
from gate.syntax.tree.code import CLASSES, Code
from gate.syntax.tree.names import Declared

UNBOUND: Bindings = {}

_WRAPPERS = ("type_annotation", "parenthesized_type", "readonly_type", "default_type", "constraint")
_MAPPED_OPTIONAL = {"opting_type_annotation": True, "adding_type_annotation": True, "omitting_type_annotation": False}
_MAX_DEPTH = 24


def written(code: Code) -> str:
    """Source on one line, without comments."""
    text = re.sub(r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`)|//.*|/\*[\s\S]*?\*/""", r"\1", code.text)
    # A line break may be all that separates two members.
    text = re.sub(r"(?<=[\w\]>)}'\"])(?<!=>)[ \t]*\n\s*(?=(?:readonly )?[\w$'\"-]+\??[:(])", "; ", text)
    text = re.sub(r"(?<=[(<\[]) |[;,]? (?=[)\]>])|[;,](?= \})", "", " ".join(text.split()))
    return text.removeprefix("| ").removeprefix("& ")


class Types:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.definitions = Definitions(project)
        # The declarations under way, by which a cycle is noticed.
        self.reading: list[Code] = []

    def read(self, code: Code, bindings: Bindings = UNBOUND) -> Type:
        if code.kind in _WRAPPERS or code.kind in _MAPPED_OPTIONAL:
            return self.read(code.part(0), bindings)
        read = partial(self.read, bindings=bindings)
        found: Type | None = None
        match code.kind:
            case "":
                return UNKNOWN
            case "predefined_type" if code.text in ("string", "number", "boolean", "undefined"):
                return Primitive(code.text)
            case "predefined_type" if code.text == "never":
                return model.NEVER
            case "literal_type":
                return model.UNDEFINED if code.text == "undefined" else literal_type(code.part(0))
            case "union_type":
                return union(map(read, _operands(code)))
            case "intersection_type":
                return model.intersection(map(read, _operands(code)))
            case "array_type":
                return ArrayOf(read(code.part(0)))
            case "object_type" | "interface_body":
                found = self._object(code, bindings)
            case "type_identifier" | "nested_type_identifier" | "generic_type":
                found = self._named(code["name"] if code.kind == "generic_type" else code, code, bindings)
            case "lookup_type":
                found = _looked_up(read(code.part(0)), read(code.part(1)))
            case "index_type_query":
                shape = model.as_shape(read(code.part(0)))
                found = None if shape.is_open else union(map(model.literal, shape.fields))
            case "type_query":
                found = self.of_value(code.part(0))
        return Opaque(written(code)) if found is None or found == UNKNOWN else found

    def of_value(self, code: Code, is_const: bool = False) -> Type:
        """As `typeof` gives it."""
        if code.kind == "as_expression" and code.has("const"):
            return self.of_value(code.part(0), is_const=True)
        found = self.definitions.find(code, "value")
        if isinstance(found, Declared) and found.code.kind == "variable_declarator" and not found.steps:
            if found.code in self.reading:
                return UNKNOWN
            self.reading.append(found.code)
            try:
                value, annotation = found.code["value"], found.code["type"]
                return self.read(annotation) if annotation else self.of_value(value, value.kind in ("string", "number"))
            finally:
                self.reading.pop()
        if code.kind == "member_expression" and found is None:
            return model.field_type(self.of_value(code["object"]), code["property"].text)
        if code.kind in ("satisfies_expression", "parenthesized_expression"):
            return self.of_value(code.part(0), is_const)
        return self.read(code.part(1)) if code.kind == "as_expression" else self._of_literal(code, is_const)

    def _of_literal(self, code: Code, is_const: bool) -> Type:
        code = origin(self.definitions, code)
        if code.kind == "enum_declaration":
            return Shape({name: Field(model.fixed(own), False) for name, own in enum_values(code).items()})
        if code.kind == "array":
            return ArrayOf(union(self.of_value(item, is_const) for item in code.parts) if code.parts else UNKNOWN)
        if code.kind == "object":
            found, unread = entries(self.definitions, code)
            read = partial(self.of_value, is_const=is_const)
            return Shape(
                {k: Field(partial(read, value_of(own)), False, own) for k, own in found.items()}, tuple(unread)
            )
        type_ = literal_type(code)
        return Primitive(type_.name) if isinstance(type_, Primitive) and not is_const else type_

    def bind(self, generic: Code, arguments: list[Type], outer: Bindings = UNBOUND) -> Bindings:
        bindings = dict(outer)
        for index, parameter in enumerate(generic["type_parameters"].parts):
            if index < len(arguments):
                bindings[parameter] = arguments[index]
            elif parameter["value"]:
                bindings[parameter] = self.read(parameter["value"], bindings)
        return bindings

    def _named(self, name: Code, whole: Code, bindings: Bindings) -> Type | None:
        found, codes = self.definitions.find(name, "type"), whole.type_arguments()
        if isinstance(found, Foreign):
            if zod.is_zod(found) and found.name in ("infer", "output", "input", "TypeOf") and codes:
                return zod.inferred(self.definitions, codes[0].part(0), is_input=found.name == "input")
            if not found.package and (utility := UTILITIES.get((".".join(found.names), len(codes)))):
                return utility(*(self.read(code, bindings) for code in codes))
            return library_type(self, found, codes, bindings)
        if isinstance(found, Declared):
            if found.code.kind in ("type_parameter", "mapped_type_clause"):
                return bindings.get(found.code)
            type_ = self._declared(found, [self.read(code, bindings) for code in codes])
            if isinstance(type_, Shape):
                return replace(type_, name=written(whole))
            # A name says more than the conditional type behind it.
            return None if type(type_) is Opaque and (codes or " extends " in type_.text) else type_
        outer = self.definitions.find(name.part(0), "type")
        if isinstance(outer, Declared) and outer.code.kind == "enum_declaration":
            return enum_values(outer.code).get(name.part(-1).text)
        return None

    def _declared(self, declared: Declared, arguments: list[Type]) -> Type:
        code = declared.code
        if code.kind == "enum_declaration":
            return union(enum_values(code).values())
        if code.kind in CLASSES or len(self.reading) > _MAX_DEPTH or self.reading.count(code) > bool(arguments):
            return UNKNOWN
        self.reading.append(code)
        try:
            if code.kind == "type_alias_declaration":
                return self.read(code["value"], self.bind(code, arguments))
            bases, bodies = [], []
            for interface in (code, *declared.merged):
                bindings = self.bind(interface, arguments)
                bases += [self.read(base, bindings) for base in interface.child("extends_type_clause").parts]
                bodies.append(self.read(interface["body"], bindings))
            if any(isinstance(base, ArrayOf) for base in bases):
                return UNKNOWN
            shapes = [model.as_shape(part) for part in bases + bodies]
            fields = {name: own for shape in shapes for name, own in shape.fields.items()}
            rest = next((shape.rest for shape in shapes if shape.rest), None)
            return Shape(fields, tuple(base for shape in shapes for base in shape.bases), rest)
        finally:
            self.reading.pop()

    def _object(self, code: Code, bindings: Bindings) -> Type | None:
        fields: dict[str, Field] = {}
        shape = Shape(fields)
        for member in code.parts:
            name, read = member["name"], partial(self.read, member["type"], bindings)
            if clause := member.child("mapped_type_clause"):
                return self._mapped(member, clause, bindings)
            if member.kind == "index_signature":
                shape = replace(shape, rest=read)
            elif name.kind == "computed_property_name" or not name:
                shape = replace(shape, bases=(*shape.bases, f"{{ {written(member)} }}"))
            elif member.kind == "method_signature":
                result = written(member["return_type"].part(0)) or "any"
                signature = Opaque(f"{written(member['parameters'])} => {result}")
                fields[name.string] = Field(model.fixed(signature), member.has("?"), member)
            else:
                fields[name.string] = Field(read, member.has("?"), member)
        return shape

    def _mapped(self, signature: Code, clause: Code, bindings: Bindings) -> Type | None:
        keys, value = clause["type"], signature["type"]
        # Mapping over `keyof T` keeps each field's comment and whether it is optional.
        over = self.read(keys.part(0), bindings) if keys.kind == "index_type_query" else None
        if clause["alias"] or not (over is None or isinstance(over, Shape)):
            return None
        names = model.keys_in(self.read(keys, bindings)) if over is None else list(over.fields)
        if names is None:
            return Shape(rest=partial(self.read, value, bindings))
        fields = {}
        for name in names:
            read = partial(self.read, value, {**bindings, clause: model.literal(name)})
            own = over.fields[name] if over else Field(read, False, signature)
            fields[name] = replace(own, read=read, is_optional=_MAPPED_OPTIONAL.get(value.kind, own.is_optional))
        return Shape(fields, over.bases, over.rest and model.fixed(UNKNOWN)) if over else Shape(fields)


def _operands(code: Code) -> list[Code]:
    """Without recursion, since a generated union may have thousands of members."""
    kind, found = code.kind, []
    while code.kind == kind:
        found += code.parts[:0:-1]
        code = code.part(0)
    return [code, *reversed(found)]


def _looked_up(whole: Type, key: Type) -> Type | None:
    if isinstance(whole, ArrayOf):
        return whole.item if isinstance(key, Primitive) and key.name == "number" else None
    names, shape = model.keys_in(key), model.as_shape(whole)
    if names is None or not all(name in shape.fields for name in names) or Opaque in map(type, members(whole)):
        return None
    fields = [shape.fields[name] for name in names]
    return union([*(own.read() for own in fields), *[model.UNDEFINED] * any(own.is_optional for own in fields)])
