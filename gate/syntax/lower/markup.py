"""Lowers JSX."""

import html

from tree_sitter import Node

from gate.syntax.lower import facts as ir
from gate.syntax.lower.calls import CallLowering
from gate.syntax.lower.expressions import add_entry, operands
from gate.syntax.lower.facts import Expr, Opaque

_TEXT_NODES = ("jsx_text", "html_character_reference")


class MarkupLowering(CallLowering):
    enclosing_element = -1

    def on_jsx_element(self, node: Node) -> Expr:
        children = node.named_children
        return self._element(node, children[0], children[1:])

    def on_jsx_self_closing_element(self, node: Node) -> Expr:
        return self._element(node, node, [])

    def _element(self, node: Node, opening: Node, rest: list[Node]) -> Expr:
        name_node = opening.child_by_field_name("name")
        name = self.source(name_node) if name_node else ""
        element = ir.Jsx(name, opening.start_byte, opening.end_byte, node.end_byte, self.scopes.function)
        index = len(self.facts.elements)
        self.facts.elements.append(element)
        outer = element.parent = self.enclosing_element
        naming, self.naming, self.in_property, self.enclosing_element = self.naming, "", False, index

        if "." in name or (name and not "a" <= name[0] <= "z"):
            first, *members = name.split(".")
            element.tag = self.scopes.read(first.strip())
            for member in members:
                element.tag = ir.Member(element.tag, member.strip())
        for attribute in opening.named_children:
            self._attribute(attribute, element.attributes)
        if opening.has_error:
            element.attributes.append(ir.Spread(Opaque(element.start)))
        children = self._children(rest, opening.end_byte)
        has_spread = any(type(layer) is not dict or "children" in layer for layer in element.attributes)
        element.may_hold_text = has_spread or any(map(_may_be_text, children))
        if node.has_error:
            children.append(Opaque(element.end))
        if children:
            content = children[0] if len(children) == 1 else ir.Array(children)
            add_entry(element.attributes, "children", ir.Entry(content, element.end, element.close))

        self.naming, self.enclosing_element = naming, outer
        return ir.Markup(index)

    def create_element(self, node: Node, arguments: list[Node]) -> Expr:
        element = ir.Jsx(
            self.source(arguments[0]).strip("\"'")[:60], *node.byte_range, node.end_byte, self.scopes.function
        )
        index, element.parent = len(self.facts.elements), self.enclosing_element
        self.facts.elements.append(element)
        tag, *rest = map(self.lower, arguments)
        element.tag = None if type(tag) is ir.Text else tag
        element.attributes = [ir.Spread(props) for props in rest[:1]]
        if rest[1:]:
            add_entry(element.attributes, "children", ir.Entry(ir.Array(rest[1:]), *node.byte_range))
        element.may_hold_text = True
        return ir.Markup(index)

    def _attribute(self, node: Node, layers: list[ir.Layer]) -> None:
        kind = node.type
        if kind == "jsx_attribute":
            parts = node.named_children
            name = self.source(parts[0])
            value: Expr = True
            if len(parts) > 1:
                written = parts[-1]
                if written.type == "string":
                    start = written.start_byte + 1
                    value = ir.Text(html.unescape(self.text[start : written.end_byte - 1]), start)
                else:
                    value = self.lower(written)
            add_entry(layers, name, ir.Entry(value, node.start_byte, node.end_byte))
        elif kind == "jsx_expression":
            spread = self.on_jsx_expression(node)
            if type(spread) is ir.Spread:
                layers.append(spread)

    def on_jsx_expression(self, node: Node) -> Expr:
        return self._inner(node)

    def _children(self, nodes: list[Node], start: int) -> list[Expr]:
        """The text is taken from between the other children, because the parser trims and splits it."""
        children: list[Expr] = []
        for node in nodes:
            kind = node.type
            if kind in _TEXT_NODES or kind == "comment":
                continue
            between = self.text[start : node.start_byte]
            if between and not ("\n" in between and between.isspace()):
                children.append(ir.Text(_rendered_text(between), start))
            start = node.end_byte
            if kind == "jsx_expression":
                children += map(self.lower, operands(node)[:1])
            elif kind != "jsx_closing_element":
                children.append(self.lower(node))
        return children


def _may_be_text(child: Expr) -> bool:
    if type(child) is ir.Binary and child.operator == "&&":
        return _may_be_text(child.right)
    if type(child) is ir.Conditional:
        return _may_be_text(child.then) or _may_be_text(child.otherwise)
    return type(child) not in (ir.Markup, ir.Null)


def _rendered_text(written: str) -> str:
    """React drops the white space around each line break."""
    if "\n" in written:
        first, *middle, last = written.split("\n")
        written = " ".join(filter(None, [first.rstrip(), *(line.strip() for line in middle), last.lstrip()]))
    return html.unescape(written)
