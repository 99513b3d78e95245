"""Lowers functions and classes. A function becomes the one expression that it returns."""

from tree_sitter import Node

from gate.syntax.lower import facts as ir
from gate.syntax.lower.expressions import add_entry, field, operands
from gate.syntax.lower.facts import Expr, Opaque
from gate.syntax.lower.statements import StatementLowering, joined

_STOPS_EVENT = ("stopPropagation", "stopImmediatePropagation", "preventDefault")
_GROUPS = frozenset(
    {"statement_block", "expression_statement", "return_statement", "parenthesized_expression", "sequence_expression"}
)


class FunctionLowering(StatementLowering):
    def on_arrow_function(self, node: Node) -> Expr:
        body, name_node = field(node, "body"), node.child_by_field_name("name")
        is_declared = name_node is not None and not (self.naming and node.type == "function_expression")
        function = self._begin(self.source(name_node) if name_node and is_declared else self.naming, node)
        index = len(self.facts.functions) - 1
        if body is None:
            return Opaque(node.start_byte)
        function.is_inert = self._is_inert(body)
        scopes = self.scopes
        outer = scopes.function, scopes.guards, scopes.base, self.returns, self.naming, self.in_property
        scopes.function, scopes.guards, self.returns, self.naming, self.in_property = index, [], [], "", False
        scopes.base = len(scopes.stack)
        scopes.stack.append({})
        elements = len(self.facts.elements)
        self._parameters(node)
        if body.type == "statement_block":
            self.block(body)
            function.body = self._returned()
        else:
            function.body = self.lower(body)
        function.has_markup = len(self.facts.elements) > elements
        keywords = {token.type for token in node.children}
        function.is_async = "async" in keywords
        if "*" in keywords:
            function.body = Opaque(body.start_byte)
        scopes.stack.pop()
        scopes.function, scopes.guards, scopes.base, self.returns, self.naming, self.in_property = outer
        return ir.FunctionRef(index)

    on_function_expression = on_function_declaration = on_method_definition = on_arrow_function

    def on_generator_function(self, node: Node) -> Expr:
        self.on_arrow_function(node)
        return Opaque(node.start_byte)

    on_generator_function_declaration = on_generator_function

    def _begin(self, name: str, node: Node) -> ir.Function:
        function = ir.Function(name, self.scopes.function, *node.byte_range, is_property=self.in_property)
        self.facts.functions.append(function)
        return function

    def _is_inert(self, node: Node) -> bool:
        kind = node.type
        if kind in _GROUPS:
            return all(map(self._is_inert, operands(node)))
        if kind == "call_expression":
            method = field(field(node, "function"), "property")
            return method is not None and self.source(method) in _STOPS_EVENT
        if kind == "unary_expression" and field(node, "operator").type == "void":
            return field(node, "argument").type == "number" or self._is_inert(field(node, "argument"))
        return kind in ("undefined", "null", "false", "empty_statement")

    def _parameters(self, node: Node) -> None:
        single, several = node.child_by_field_name("parameter"), node.child_by_field_name("parameters")
        for index, parameter in enumerate([single] if single else operands(several) if several else []):
            pattern = parameter.child_by_field_name("pattern") or parameter
            value: Expr = ir.Argument(-1 - index if pattern.type == "rest_pattern" else index)
            if default := parameter.child_by_field_name("value"):
                value = ir.Binary("default", value, self.lower(default))
            self.bind(pattern, value)

    def _returned(self) -> Expr:
        result: Expr = None
        for guards, value in reversed(self.returns):
            result = ir.Conditional(joined("&&", guards), value, result) if guards else value
        return result

    def on_class(self, node: Node) -> Expr:
        name, scopes = node.child_by_field_name("name"), self.scopes
        function = self._begin(self.source(name) if name else self.naming, node)
        function.is_class = True
        index, elements = len(self.facts.functions) - 1, len(self.facts.elements)
        outer, scopes.function = (scopes.function, self.naming), index
        scopes.stack.append({"this": scopes.add("this", ir.Argument(0))})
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
        function.body, function.has_markup = ir.Object(members), len(self.facts.elements) > elements
        scopes.stack.pop()
        scopes.function, self.naming = outer
        return ir.FunctionRef(index)

    on_class_declaration = on_abstract_class_declaration = on_class

    def on_enum_declaration(self, node: Node) -> Expr:
        members = [member for member in operands(field(node, "body")) if member.type == "enum_assignment"]
        entries = {self.source(field(m, "name")): self._entry(self.lower(field(m, "value")), m) for m in members}
        return ir.Object([ir.Spread(Opaque(node.start_byte)), entries])
