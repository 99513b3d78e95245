"""Lowers expressions from tree-sitter nodes to facts."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from tree_sitter import Node

from gate.syntax.lower import facts as ir
from gate.syntax.lower.changes import Changes
from gate.syntax.lower.facts import Expr, Facts, Opaque
from gate.syntax.lower.scopes import Scopes

_ESCAPE = re.compile(r"\\(u\{[0-9a-fA-F]{1,5}\}|u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|[\s\S])")
_LINKS = ("member_expression", "subscript_expression", "call_expression", "non_null_expression")
_SIMPLE_ESCAPES = {"b": "\b", "f": "\f", "v": "\v", "0": "\0", "n": "\n", "t": "\t", "r": "\r", "\n": ""}


def operands(node: Node) -> list[Node]:
    children = node.named_children
    for child in children:
        if child.is_extra:
            return [child for child in children if not child.is_extra or child.is_error]
    return children


# A child that the grammar guarantees, unless there is a syntax error.
field: Callable[[Node, str], Any] = Node.child_by_field_name


class ExpressionLowering:
    """A method named `on_<type>` lowers the nodes of that type. Any other node is opaque."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.facts = Facts()
        self.changes = Changes(self.facts)
        self.scopes = Scopes(self.facts, self.changes.aliases)
        # The variable or property being initialised, which names an anonymous function.
        self.naming = ""
        self.in_property = False
        self.handlers = _handlers_of(self.__class__)  # type: ignore[arg-type]

    def lower(self, node: Node | None) -> Expr:
        if node is None:
            return Opaque(0)
        handler = self.handlers.get(node.type)
        return self.opaque(node) if handler is None else handler(self, node)

    def source(self, node: Node) -> str:
        return self.text[node.start_byte : node.end_byte]

    def opaque(self, node: Node) -> Expr:
        """Give up on the value, but keep the markup, styles and writes inside it."""
        raise NotImplementedError

    def on_identifier(self, node: Node) -> Expr:
        return self.scopes.read(self.text[node.start_byte : node.end_byte])

    on_this = on_identifier

    def on_undefined(self, node: Node) -> Expr:
        return None

    def on_null(self, node: Node) -> Expr:
        return ir.Null()

    def on_true(self, node: Node) -> Expr:
        return True

    def on_false(self, node: Node) -> Expr:
        return False

    def on_number(self, node: Node) -> Expr:
        try:
            return float(self.source(node))
        except ValueError:
            return Opaque(node.start_byte)

    def on_string(self, node: Node) -> ir.Text:
        start = node.start_byte + 1
        return ir.Text(unescape(self.text[start : node.end_byte - 1]), start)

    def on_template_string(self, node: Node) -> Expr:
        parts = self._template_parts(node, unescape)
        return parts[0] if len(parts) == 1 else ir.Template(parts)

    def _template_parts(self, node: Node, cook: Callable[[str], str]) -> list[Expr]:
        parts: list[Expr] = []
        start = node.start_byte + 1
        for child in node.named_children:
            if child.type == "template_substitution":
                parts += [ir.Text(cook(self.text[start : child.start_byte]), start), self._inner(child)]
                start = child.end_byte
        return [*parts, ir.Text(cook(self.text[start : node.end_byte - 1]), start)]

    def _inner(self, node: Node) -> Expr:
        inner = operands(node)
        return self.lower(inner[0]) if inner else None

    on_parenthesized_expression = on_as_expression = on_satisfies_expression = _inner
    on_non_null_expression = on_instantiation_expression = on_await_expression = _inner

    def on_type_assertion(self, node: Node) -> Expr:
        return self.lower(operands(node)[-1])

    def on_member_expression(self, node: Node) -> Expr:
        start, end = field(node, "property").byte_range
        return self._access(node, self.text[start:end])

    def on_subscript_expression(self, node: Node) -> Expr:
        return self._access(node, self.lower(field(node, "index")))

    def _access(self, node: Node, key: Expr | str) -> Expr:
        target = self.lower(field(node, "object"))
        if type(target) is ir.Member:
            is_optional = target.is_optional or field(node, "optional_chain") is not None
        else:
            is_optional = _is_optional(node) if type(target) is ir.Call else field(node, "optional_chain") is not None
        return self.member(target, key, is_optional)

    @staticmethod
    def member(target: Expr, key: Expr | str, is_optional: bool = False) -> Expr:
        if type(target) is ir.Import and target.name == "=" and type(key) is str and key != "default":
            return ir.Import(target.specifier, key)
        return ir.Member(target, key, is_optional)

    def on_ternary_expression(self, node: Node) -> Expr:
        test = self.lower(field(node, "condition"))
        return ir.Conditional(test, self.lower(field(node, "consequence")), self.lower(field(node, "alternative")))

    def on_binary_expression(self, node: Node) -> Expr:
        operator = field(node, "operator").type
        left = self.lower(field(node, "left"))
        return ir.Binary(operator, left, self.lower(field(node, "right")))

    def on_unary_expression(self, node: Node) -> Expr:
        operator, operand = field(node, "operator").type, self.lower(field(node, "argument"))
        return -operand if operator == "-" and type(operand) is float else ir.Unary(operator, operand)

    def on_spread_element(self, node: Node) -> ir.Spread:
        return ir.Spread(self._inner(node))

    def on_array(self, node: Node) -> Expr:
        items: list[Expr] = []
        commas = 0
        for child in node.children:
            if child.type == ",":
                commas += 1
                if commas > len(items):
                    items.append(None)
            elif child.is_named and child.type != "comment":
                items.append(self.lower(child))
        return ir.Array(items)

    def on_object(self, node: Node) -> Expr:
        layers: list[ir.Layer] = []
        outer = self.naming, self.in_property
        for child in operands(node):
            kind = child.type
            if kind == "shorthand_property_identifier":
                add_entry(layers, self.source(child), self._entry(self.on_identifier(child), child))
            elif kind in ("pair", "method_definition"):
                key = self.property_key(field(child, "key" if kind == "pair" else "name"))
                self.naming, self.in_property = key if isinstance(key, str) else "", True
                entry = self._entry(self.lower(field(child, "value")) if kind == "pair" else self._method(child), child)
                if isinstance(key, str):
                    add_entry(layers, key, entry)
                else:
                    layers.append(ir.Computed(key, entry))
            else:
                layers.append(ir.Spread(self._inner(child) if kind == "spread_element" else self.opaque(child)))
        self.naming, self.in_property = outer
        return ir.Object(layers)

    def _method(self, node: Node) -> Expr:
        method = self.lower(node)
        return Opaque(node.start_byte) if any(token.type in ("get", "set") for token in node.children) else method

    @staticmethod
    def _entry(value: Expr, node: Node) -> ir.Entry:
        return ir.Entry(value, node.start_byte, node.end_byte)

    def property_key(self, node: Node) -> Expr | str:
        if node.type == "string":
            return self.on_string(node).value
        if node.type != "computed_property_name":
            return self.source(node)
        key = self._inner(node)
        return key.value if type(key) is ir.Text else key


@cache
def _handlers_of(lowering: Any) -> dict[str, Callable[[Any, Node], Expr]]:
    return {name[3:]: getattr(lowering, name) for name in dir(lowering) if name.startswith("on_")}


def _is_optional(link: Node | None) -> bool:
    """Whether a chain of members and calls has a `?.` in it."""
    while link is not None and link.type in _LINKS:
        if any(child.type in ("optional_chain", "?.") for child in link.children):
            return True
        link = link.child(0)
    return False


def add_entry(layers: list[ir.Layer], key: str, entry: ir.Entry) -> None:
    if layers and type(last := layers[-1]) is dict:
        last[key] = entry
    else:
        layers.append({key: entry})


def unescape(raw: str) -> str:
    if "\\" not in raw:
        return raw
    # Half of a surrogate pair could not be stored or printed.
    return _ESCAPE.sub(_escaped_character, raw).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _escaped_character(match: re.Match[str]) -> str:
    escape = match[1]
    if len(escape) == 1:
        return _SIMPLE_ESCAPES.get(escape, escape)
    return chr(int(escape[1:].strip("{}"), 16))
