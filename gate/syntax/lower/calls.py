"""Lowers calls, and lists those that may hold styles."""

from tree_sitter import Node

from gate.syntax.lower import facts as ir
from gate.syntax.lower.expressions import ExpressionLowering, field, operands
from gate.syntax.lower.facts import Expr, Opaque
from gate.syntax.lower.origins import CLASS_PACKAGES, STYLE_MAKERS, Origin, export_name, is_hook, origin, react_export

_STYLE_FUNCTIONS = STYLE_MAKERS | {"styled", "css"}
_WRITTEN_VALUES = frozenset({ir.Text, ir.Template, ir.Object, ir.Array, ir.Binary, ir.Conditional})


class CallLowering(ExpressionLowering):
    def create_element(self, node: Node, arguments: list[Node]) -> Expr:
        raise NotImplementedError

    def on_call_expression(self, node: Node) -> Expr:
        function, arguments = field(node, "function"), field(node, "arguments")
        if arguments is None:
            return self.opaque(node)
        if arguments.type == "template_string":
            tagged = ir.Tagged(self.lower(function), self._template_parts(arguments, str), *node.byte_range)
            self.facts.templates.append(tagged)
            return tagged
        written = operands(arguments)
        if function.type == "import":
            return self._import_call(node, written, "*")
        callee = self.lower(function)
        name = callee.key if type(callee) is ir.Member and type(callee.key) is str else ""
        if type(callee) in (ir.Name, ir.Global) and (name := self.source(function)) == "require":
            return self._import_call(node, written, "=")
        source = origin(self.facts.bindings, callee)
        if written and source.name and react_export(source) == "createElement":
            return self.create_element(node, written)
        call = ir.Call(callee, [self.lower(argument) for argument in written], node.start_byte)
        self.changes.calls.append(call)
        if is_hook(name):
            return call
        if name == "setProperty" or self._makes_styles(callee, source):
            self.facts.style_calls.append(call)
        elif self._is_helper(callee, source) and not _WRITTEN_VALUES.isdisjoint(map(type, call.arguments)):
            self.facts.helper_calls.append(call)
        return call

    def _makes_styles(self, callee: Expr, source: Origin) -> bool:
        while not source.name:
            # As in `styled.a.attrs(...)(...)`.
            while type(callee) is ir.Member:
                callee = callee.target
            if type(callee) is not ir.Call:
                return False
            callee = callee.callee
            source = origin(self.facts.bindings, callee)
        name = export_name(source.specifier, source.name)
        return source.specifier in CLASS_PACKAGES or name in _STYLE_FUNCTIONS or source.members == ("css",)

    def _is_helper(self, callee: Expr, source: Origin) -> bool:
        if type(callee) is ir.Name:
            return self.facts.bindings[callee.slot].owner == ir.MODULE
        return bool(source.name) and not source.members

    def _import_call(self, node: Node, written: list[Node], name: str) -> Expr:
        arguments = [self.lower(argument) for argument in written]
        if not arguments or type(specifier := arguments[0]) is not ir.Text:
            return Opaque(node.start_byte)
        self.facts.imports.setdefault(specifier.value, node.start_byte)
        return ir.Import(specifier.value, name)

    def on_new_expression(self, node: Node) -> Expr:
        callee, arguments = self.lower(field(node, "constructor")), field(node, "arguments")
        values = [self.lower(argument) for argument in operands(arguments)] if arguments else []
        self.changes.calls.append(call := ir.Call(callee, values, node.start_byte))
        return ir.Unary("new", call)
