"""Lowers functions and classes. A function becomes the one expression that it returns."""

import re

from tree_sitter import Node

from gate.syntax.lower import facts as ir
from gate.syntax.lower.expressions import add_entry, field, operands
from gate.syntax.lower.facts import Expr, Opaque
from gate.syntax.lower.statements import MATTERS, StatementLowering, joined

_WRAPS = re.compile(
    r"\.\.\.|\b(?:id|alt|title|text|children|onClick|as|className)\b|[lL]abel|[iI]con|[cC]ontent|render"
)
_COMMENT = re.compile(r"//.*|/\*[\s\S]*?\*/")
_INERT = re.compile(
    r"[\s{};(),]*(?:(?:(?:return|void)\s+)?[\w?.]+\.(?:stopPropagation|stopImmediatePropagation|preventDefault)"
    r"(?:\?\.)?\(\)[\s{};(),]*|(?:undefined|null|void 0|return false)[\s};]*)*"
)


class FunctionLowering(StatementLowering):
    def on_arrow_function(self, node: Node) -> Expr:
        body, name_node = field(node, "body"), node.child_by_field_name("name")
        is_declared = name_node is not None and not (self.naming and node.type == "function_expression")
        function = self._begin(self.source(name_node) if name_node and is_declared else self.naming, node)
        index = len(self.facts.functions) - 1
        if body is None:
            return Opaque(node.start_byte)
        start, end = body.byte_range
        if end - start < 400:
            function.is_inert = bool(_INERT.fullmatch(_COMMENT.sub("", self.text[start:end])))
        if self._is_handler(node) and not MATTERS.search(self.text, start, end):
            self.forget_what_it_changes(start, end)
            function.body = Opaque(start)
            return ir.FunctionRef(index)

        scopes = self.scopes
        outer = scopes.function, scopes.guards, self.returns, self.naming, self.in_property, set(scopes.reassignable)
        scopes.function, scopes.guards, self.returns, self.naming, self.in_property = index, [], [], "", False
        scopes.stack.append({})
        elements = len(self.facts.elements)
        self._parameters(node, function)
        if body.type == "statement_block":
            self.block(body)
            function.body = self._returned()
        else:
            function.body = self.lower(body)
        function.size = len(self.facts.elements) - elements
        scopes.stack.pop()
        scopes.function, scopes.guards, self.returns, self.naming, self.in_property, scopes.reassignable = outer
        return ir.FunctionRef(index)

    on_function_expression = on_function_declaration = on_method_definition = on_arrow_function

    def _begin(self, name: str, node: Node) -> ir.Function:
        function = ir.Function(name, self.scopes.function, *node.byte_range, is_property=self.in_property)
        self.facts.functions.append(function)
        return function

    def _is_handler(self, node: Node) -> bool:
        """What it returns is never rendered."""
        start = node.start_byte
        if self.text.startswith("async", start) or re.match(r"(?:on|handle)[A-Z]", self.naming):
            return True
        return self.text.endswith("={", 0, start) and bool(
            re.search(r"\son[A-Z]\w*=\{$", self.text[start - 40 : start])
        )

    def _parameters(self, node: Node, function: ir.Function) -> None:
        from_props, self.maps_fixed_list = not self.maps_fixed_list, False
        single, several = node.child_by_field_name("parameter"), node.child_by_field_name("parameters")
        for index, parameter in enumerate([single] if single else operands(several) if several else []):
            pattern = parameter.child_by_field_name("pattern") or parameter
            if index == 0:
                function.is_wrapper = pattern.type != "object_pattern" or bool(_WRAPS.search(self.source(pattern)))
            value: Expr = ir.Argument(-1 - index if pattern.type == "rest_pattern" else index)
            if default := parameter.child_by_field_name("value"):
                value = ir.Binary("default", value, self.lower(default))
            self.bind(pattern, value, from_props)

    def _returned(self) -> Expr:
        result: Expr = None
        for guards, value in reversed(self.returns):
            result = ir.Conditional(joined("&&", guards), value, result) if guards else value
        return result

    def on_class(self, node: Node) -> Expr:
        name, scopes = node.child_by_field_name("name"), self.scopes
        function = self._begin(self.source(name) if name else self.naming, node)
        function.is_class = function.is_wrapper = True
        index, elements = len(self.facts.functions) - 1, len(self.facts.elements)
        outer, scopes.function = (scopes.function, self.naming), index
        scopes.stack.append({"this": scopes.add("this", ir.Argument(0))})
        scopes.from_props.add(scopes.stack[-1]["this"])
        members: list[ir.Layer] = []
        for member in operands(field(node, "body")):
            if key := member.child_by_field_name("name"):
                self.naming = self.source(key)
                is_method = member.type == "method_definition"
                value = self.lower(member if is_method else member.child_by_field_name("value"))
                if is_method and any(child.type == "get" for child in member.children):
                    value = ir.Call(value, [], member.start_byte)
                # A field that is neither a function nor a default is state, which changes.
                if is_method or type(value) is ir.FunctionRef or self.naming == "defaultProps":
                    add_entry(members, self.naming, ir.Entry(value, *member.byte_range))
        function.body, function.size = ir.Object(members), len(self.facts.elements) - elements
        scopes.stack.pop()
        scopes.function, self.naming = outer
        return ir.FunctionRef(index)

    on_class_declaration = on_abstract_class_declaration = on_class

    def on_enum_declaration(self, node: Node) -> Expr:
        members = [member for member in operands(field(node, "body")) if member.type == "enum_assignment"]
        entries = {self.source(field(m, "name")): self._entry(self.lower(field(m, "value")), m) for m in members}
        return ir.Object([ir.Spread(Opaque(node.start_byte)), entries])
