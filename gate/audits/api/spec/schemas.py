"""Reads a schema into the model that TypeScript types are read into."""

from dataclasses import replace
from functools import partial
from typing import Any

from gate.audits.api.spec.document import Documents, Table
from gate.project.types import model
from gate.project.types.model import NULL, UNKNOWN, ArrayOf, Field, Primitive, Shape, Type, members, union

_PRIMITIVES = {"string": model.STRING, "number": model.NUMBER, "integer": model.NUMBER, "boolean": model.BOOLEAN}
# The fields of an object that lists none, or that has conditions which gate does not read.
_ANY_FIELDS = "any other field"
# Marks a hidden field among the bases of a shape that is still being combined.
_HIDDEN = "hidden "


class Schemas:
    """For requests or for responses, which differ in their `readOnly` and `writeOnly` fields."""

    def __init__(self, documents: Documents, hidden_by: str) -> None:
        self._documents, self._hidden_by = documents, hidden_by
        self._known: dict[int, Type] = {}
        # Where a cycle is cut depends on where it was entered, so these last for one outermost schema.
        self._parts: dict[int, Type] = {}

    def read(self, schema: Any) -> Type:
        if not isinstance(schema, Table):
            return UNKNOWN
        if id(schema) not in self._known:
            self._parts = {}
            self._known[id(schema)] = self._whole(schema)
        return self._known[id(schema)]

    def _whole(self, schema: Any) -> Type:
        type_ = self._part(schema)
        return union(self._finished(own) if isinstance(own, Shape) else own for own in members(type_))

    def _finished(self, shape: Shape) -> Shape:
        """Another part of an `allOf` may require a hidden field or add the first ones, so this is settled last."""
        fields = {name: own for name, own in shape.fields.items() if _HIDDEN + name not in shape.bases}
        bases = tuple(base for base in shape.bases if not base.startswith(_HIDDEN))
        return Shape(fields, bases or (_ANY_FIELDS,) * (not shape.fields and not shape.rest), shape.rest)

    def _part(self, schema: Any) -> Type:
        if not isinstance(schema, Table):
            return UNKNOWN
        if id(schema) not in self._parts:
            self._parts[id(schema)] = UNKNOWN
            self._parts[id(schema)] = self._combined(schema)
        return self._parts[id(schema)]

    def _combined(self, schema: Table) -> Type:
        parts = [self._part(self._documents.target(schema))] if "$ref" in schema else []
        parts += map(self._part, (own for own in schema.items_of("allOf") if not _says_nothing(own)))
        parts += [self._alternatives(schema, key) for key in ("oneOf", "anyOf") if schema.items_of(key)]
        if (own := self._own(schema)) is not None:
            parts.append(own)
        type_ = model.intersection(parts) if parts else UNKNOWN
        if type_ == model.NEVER:
            return UNKNOWN
        return union([type_, NULL]) if schema.get("nullable") is True else type_

    def _alternatives(self, schema: Table, key: str) -> Type:
        """A discriminator's mapping gives each alternative its tag."""
        discriminator, found = schema.table("discriminator"), []
        for option in schema.items_of(key):
            type_, name = self._part(option), discriminator.get("propertyName")
            reference = option.get("$ref") if isinstance(option, Table) else None
            tags = [tag for tag, target in discriminator.table("mapping").items() if target == reference]
            if tags and isinstance(type_, Shape) and name in type_.fields:
                tagged = replace(type_.fields[name], read=model.fixed(union(map(model.literal, tags))))
                type_ = replace(type_, fields=type_.fields | {name: tagged})
            found.append(type_)
        return union(found)

    def _own(self, schema: Table) -> Type | None:
        values = [schema["const"]] if "const" in schema else schema.items_of("enum")
        written = schema.get("type")
        names = [str(name or "null") for name in (written if isinstance(written, list) else [written] * bool(written))]
        if values:
            # Unquoted in YAML, the strings `1` and `true` read as other types.
            are_text = "string" in names and len(set(names) - {"null"}) == 1
            found = [model.literal(value) for value in values]
            return union(model.literal(model.show(own)) if are_text and _is_not_text(own) else own for own in found)
        if not names and any(key in schema for key in ("properties", "required", "additionalProperties")):
            names = ["object"]
        if not names and "items" in schema:
            names = ["array"]
        return union(self._of_type(name, schema) for name in names) if names else None

    def _of_type(self, name: str, schema: Table) -> Type:
        if name == "array":
            return ArrayOf(UNKNOWN if "prefixItems" in schema else self._whole(schema.get("items")))
        if name == "object":
            return self._object(schema)
        return NULL if name == "null" else _PRIMITIVES.get(name, UNKNOWN)

    def _object(self, schema: Table) -> Shape:
        properties, required = schema.table("properties"), list(map(str, schema.items_of("required")))
        fields = {name: Field(model.fixed(UNKNOWN), False, spec_place=schema.place("required")) for name in required}
        bases = [_ANY_FIELDS] * any(key in schema for key in ("patternProperties", "if", "dependentSchemas"))
        for name, own in properties.items():
            fields[name] = Field(partial(self.read, own), name not in required, spec_place=properties.place(name))
            if any(table and "default" in table for table in self._with_targets(own)):
                fields[name] = replace(fields[name], default="")
            if any(table and table.get(self._hidden_by) is True for table in self._with_targets(own)):
                bases.append(_HIDDEN + name)
        more = schema.get("additionalProperties", False)
        return Shape(fields, tuple(bases), None if more is False else partial(self.read, more))

    def _with_targets(self, schema: Any) -> list[Table | None]:
        parts = [schema, *schema.items_of("allOf")] if isinstance(schema, Table) else []
        return [part for part in parts if isinstance(part, Table)] + list(map(self._documents.resolved, parts))


def _says_nothing(schema: Any) -> bool:
    return isinstance(schema, Table) and schema.keys() <= {"description", "title", "example", "deprecated", "nullable"}


def _is_not_text(type_: Type) -> bool:
    return isinstance(type_, Primitive) and type_.name in ("number", "boolean")
