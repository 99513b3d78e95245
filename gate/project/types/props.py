"""What a component is made of, and the props that it declares: in types, in cva variants or in PropTypes."""

import re
from dataclasses import dataclass, field, replace
from typing import Protocol

from gate.project.types import model
from gate.project.types.constants import entries, origin, value_of
from gate.project.types.definitions import Definitions, Foreign
from gate.project.types.model import Bindings, Field, Opaque, Shape, Type
from gate.project.types.prop_types import prop_types_shape
from gate.syntax.tree.code import CLASSES, FUNCTIONS, NOTHING, Code
from gate.syntax.tree.names import Declared

_COMPONENT_TYPES = re.compile(r"(?:^|\.)(?:FC|VFC|\w*FunctionComponent|ComponentType|NextPage|\w+ExoticComponent)$")
_PROPS_OF = ("ComponentProps", "ComponentPropsWithRef", "ComponentPropsWithoutRef")
_STYLED = re.compile(r"styled\s*[.(]")
_MAX_DEPTH = 10


class TypeReader(Protocol):
    """Props are made of written types, and a written type may name a component's props."""

    definitions: Definitions
    reading: list[Code]

    def read(self, code: Code, bindings: Bindings = ...) -> Type: ...


@dataclass
class Anatomy:
    """A component, seen through the calls and the variables that wrap it."""

    # The function or class that renders.
    body: Code = NOTHING
    # The element, or the other component, that it is a styled copy or another name of.
    base: Code = NOTHING
    # Types written for its props outside the function.
    annotations: list[Code] = field(default_factory=list)
    # Each variable or function that it goes through, outermost first.
    names: list[Declared] = field(default_factory=list)
    # Wrapped by `memo`, `forwardRef` or `styled`, or annotated as a component.
    is_certain: bool = False

    def static(self, name: str) -> Code:
        """A property such as `propTypes`, assigned to it or declared in its class."""
        for declared in self.names:
            pattern = rf"\b{re.escape(declared.name)}\.{name}\s*="
            for assignment in declared.scope.search(pattern, "assignment_expression"):
                return assignment["right"]
        members = self.body["body"].parts if self.body.kind in CLASSES else []
        return next((member["value"] for member in members if member["name"].text == name), NOTHING)


def anatomy(types: TypeReader, declared: Declared) -> Anatomy:
    found = Anatomy()
    _unwrap_name(types, declared, found, 0)
    return found


def _unwrap_name(types: TypeReader, declared: Declared, found: Anatomy, depth: int) -> None:
    if declared.steps or declared.code.kind.endswith("parameter"):
        return
    found.names.append(declared)
    code = declared.code
    if code.kind == "variable_declarator":
        _annotate(code["type"].part(0), found)
        code = code["value"]
    _unwrap(types, code, found, depth + 1)


def _annotate(annotation: Code, found: Anatomy) -> None:
    annotation = annotation.part(0) if annotation.kind == "intersection_type" else annotation
    if _COMPONENT_TYPES.search((annotation["name"] if annotation.kind == "generic_type" else annotation).text):
        found.is_certain = True
        found.annotations += annotation.type_arguments()[:1]


def _unwrap(types: TypeReader, code: Code, found: Anatomy, depth: int) -> None:
    if code.kind == "as_expression":
        _annotate(code.part(1), found)
    code = code.bare
    if depth > _MAX_DEPTH:
        return
    if code.kind in FUNCTIONS:
        found.body = code
    elif code.kind in CLASSES:
        found.body, parent = code, code.child("class_heritage").child("extends_clause")
        found.is_certain |= parent["value"].text.endswith("Component")
        found.annotations += parent.type_arguments()[:1]
    elif code.kind == "call_expression" and _STYLED.match(code.text):
        found.is_certain = True
        while code.kind in ("call_expression", "member_expression"):
            found.annotations += code.type_arguments()[:1]
            found.base = code["property"] or code["arguments"].part(0)
            code = code["function"] or code["object"]
    elif code.kind == "call_expression":
        name = code["function"].text.rpartition(".")[2]
        if name in ("memo", "forwardRef", "observer"):
            found.is_certain = True
            found.annotations += code.type_arguments()[name == "forwardRef" :][:1]
        elif not re.match(r"(?:\w+\.)?(?:with[A-Z]|connect\b|inject|assign\b)", code.text):
            return
        _unwrap(types, code["arguments"].part(0), found, depth + 1)
    elif isinstance(target := types.definitions.find(code, "value"), Declared):
        _unwrap_name(types, target, found, depth)
    elif isinstance(target, Foreign) and target.package:
        found.base = code


def declared_props(types: TypeReader, component: Anatomy) -> Type:
    """Empty if it declares none."""
    parts = [types.read(annotation) for annotation in component.annotations]
    if component.base:
        parts.insert(0, props_of(types, component.base))
    elif len(parts) != 1:
        own = component.body.parameters()[:1] if component.body.kind in FUNCTIONS else []
        parts = parts[:1] or [_annotated(types, parameter["type"]) for parameter in own if parameter["type"]]
    if not parts and (written := component.static("propTypes")):
        return prop_types_shape(types.definitions, written)
    return model.intersection(parts) if parts else Shape()


def _annotated(types: TypeReader, annotation: Code) -> Type:
    """A type parameter that stands for all the props has at least those of its constraint."""
    found = types.definitions.find(annotation.part(0), "type")
    constraint = found.code["constraint"] if isinstance(found, Declared) else NOTHING
    return types.read(constraint or annotation)


def props_of(types: TypeReader, tag: Code) -> Type:
    """Of a component, or of an element that is named as in `"div"` or `styled.div`."""
    if tag.kind in ("string", "property_identifier"):
        return Opaque(f'ComponentProps<"{tag.string}">')
    found = types.definitions.find(tag, "value")
    if isinstance(found, Declared) and found.code not in types.reading:
        component = anatomy(types, found)
        types.reading.append(found.code)
        try:
            if component.body or component.base:
                return model.union(map(_without_defaults, model.members(declared_props(types, component))))
        finally:
            types.reading.pop()
    return Opaque(f"ComponentProps<typeof {tag.text}>")


def _without_defaults(props: Type) -> Type:
    """A component that takes another's props may pass it other values than its defaults."""
    if not isinstance(props, Shape):
        return props
    return replace(props, fields={name: replace(own, default=None) for name, own in props.fields.items()})


def library_type(types: TypeReader, found: Foreign, arguments: list[Code], bindings: Bindings) -> Type | None:
    """The generic types of React and cva whose fields are the project's own."""
    first = arguments[0] if arguments else NOTHING
    if found.name in _PROPS_OF and first.kind == "type_query":
        props = props_of(types, first.part(0))
        return None if isinstance(props, Opaque) else props
    if found.name == "PropsWithChildren":
        children = Shape({"children": Field(model.fixed(Opaque("ReactNode")), is_optional=True)})
        return model.intersection([children, types.read(first, bindings)]) if first else children
    if found.name in ("PropsWithoutRef", "PropsWithRef") and first:
        return types.read(first, bindings)
    if found.name == "VariantProps" and first.kind == "type_query":
        return _variants(types, origin(types.definitions, first.part(0)))
    return None


def _variants(types: TypeReader, call: Code) -> Type | None:
    definitions = types.definitions
    arguments = call["arguments"].parts
    if len(arguments) == 1 and origin(definitions, arguments[0]).kind in ("string", "template_string", "array"):
        return Shape()
    config, unread = entries(definitions, call["arguments"].part(-1))
    if unread or "extend" in config:
        return None
    variants, unread = entries(definitions, value_of(config["variants"])) if "variants" in config else ({}, [])
    defaults = entries(definitions, value_of(config.get("defaultVariants", NOTHING)))[0]
    fields = {}
    for name, entry in variants.items():
        options, others = entries(definitions, value_of(entry))
        found = [_variant_option(key, option) for key, option in options.items()]
        type_ = model.union([*found, *(Opaque(f"keyof typeof {other}") for other in others), model.NULL])
        default = value_of(defaults[name]).text if name in defaults else None
        fields[name] = Field(model.fixed(type_), True, entry, default=default)
    return Shape(fields, tuple(unread))


def _variant_option(key: str, entry: Code) -> Type:
    if key in ("true", "false"):
        return model.BOOLEAN
    return model.literal(int(key) if entry["key"].kind == "number" and key.isdecimal() else key)
