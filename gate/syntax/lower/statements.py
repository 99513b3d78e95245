"""Lowers statements to bindings and guarded returns."""

from functools import reduce

from tree_sitter import Node

from gate.syntax.lower import facts as ir
from gate.syntax.lower.assignments import ASSIGNMENTS, PATTERN_NAMES, AssignmentLowering
from gate.syntax.lower.expressions import field, operands
from gate.syntax.lower.facts import Expr, Opaque

DECLARATIONS = ("lexical_declaration", "variable_declaration")
NAMED_DECLARATIONS = frozenset(
    {"function_declaration", "generator_function_declaration", "enum_declaration"}
    | {"class_declaration", "abstract_class_declaration"}
)
# These hold nothing that runs.
TYPES = frozenset(
    {"comment", "type_alias_declaration", "interface_declaration", "ambient_declaration", "function_signature"}
    | {"type_annotation", "type_arguments", "type_parameters", "regex"}
)
_JUMPS = ("break_statement", "continue_statement")


class StatementLowering(AssignmentLowering):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        # Each `return` of the current function, with the conditions under which it is reached.
        self.returns: list[tuple[list[Expr], Expr]] = []

    def opaque(self, node: Node) -> Expr:
        unknown = Opaque(node.start_byte)
        if node.named_child_count and node.type not in TYPES:
            self.scopes.guards.append(unknown)
            for child in operands(node):
                self.statement(child)
            self.scopes.guards.pop()
        return unknown

    def hoist(self, node: Node) -> list[str]:
        """Declare a statement's names ahead of it, since a function may use those that follow."""
        kind = node.type
        names: list[str] = []
        if kind in NAMED_DECLARATIONS:
            names.append(self.source(field(node, "name")))
        elif kind in DECLARATIONS:
            patterns = [declarator.child_by_field_name("name") for declarator in node.named_children]
            for pattern in patterns:
                if pattern is None:
                    continue
                if pattern.type in PATTERN_NAMES:
                    names.append(self.source(pattern))
                elif inner := pattern.child_by_field_name("value" if pattern.type == "pair_pattern" else "left"):
                    patterns.append(inner)
                else:
                    patterns += pattern.named_children
        scopes = self.scopes
        scope = scopes.stack[scopes.base if kind == "variable_declaration" else -1]
        for name in names:
            if name not in scope:
                scope[name] = scopes.add(name)
        return names

    def block(self, node: Node) -> bool:
        self.scopes.stack.append({})
        ends = self._statements(node.named_children)
        self.scopes.stack.pop()
        return ends

    def _statements(self, nodes: list[Node]) -> bool:
        for node in nodes:
            self.hoist(node)
        return any([self.statement(node) for node in nodes])  # noqa: C419 (hoisted functions follow a return)

    def statement(self, node: Node) -> bool:
        """Lower a statement, and tell whether it always leaves the function."""
        kind, scopes = node.type, self.scopes
        if kind in DECLARATIONS:
            for declarator in operands(node):
                self._declarator(declarator, is_var=kind == "variable_declaration")
        elif kind == "return_statement":
            self.returns.append((list(scopes.guards), self._inner(node)))
            return True
        elif kind == "expression_statement":
            for expression in operands(node):
                self._effect(expression)
        elif kind == "if_statement":
            return self._if(node)
        elif kind in NAMED_DECLARATIONS:
            slot = scopes.declare(self.source(field(node, "name")))
            self.facts.bindings[slot].value = self.lower(node)
        elif kind == "statement_block":
            return self.block(node)
        elif kind == "switch_statement":
            self._switch(node)
        elif kind == "throw_statement":
            self._inner(node)
        elif kind.endswith(("_statement", "_clause")):
            self._maybe_run(node)
        else:
            self._effect(node)
        return kind == "throw_statement"

    def _declarator(self, node: Node, is_var: bool) -> None:
        pattern, written = node.child_by_field_name("name"), node.child_by_field_name("value")
        if pattern is None:
            return
        self.naming = self.source(pattern) if pattern.type == "identifier" else ""
        value = self.lower(written) if written else None
        self.naming = ""
        # An empty container exists to be filled.
        if (type(value) is ir.Array and not value.items) or (type(value) is ir.Object and not value.layers):
            value = Opaque(node.start_byte)
        if not is_var:
            self.bind(pattern, value)
        elif written:
            self._var(pattern, value)

    def _var(self, pattern: Node, whole: Expr) -> None:
        """It belongs to the function, and may be declared more than once."""
        scopes = self.scopes
        for target, value in self.destructure(pattern, whole):
            slot = scopes.stack[scopes.base].get(self.source(target))
            if slot is None or scopes.guards or self.facts.bindings[slot].value is not None:
                scopes.assign(self.source(target), value, target)
            else:
                scopes.initialise(slot, value)

    def _effect(self, node: Node) -> None:
        """An expression whose value is not used."""
        kind = node.type
        if kind in ASSIGNMENTS:
            self.assignment(node)
        elif kind in ("parenthesized_expression", "sequence_expression"):
            for part in operands(node):
                self._effect(part)
        else:
            self.lower(node)

    def _guarded(self, guard: Expr, nodes: list[Node]) -> bool:
        self.scopes.guards.append(guard)
        ends = self._statements(nodes)
        self.scopes.guards.pop()
        return ends

    def _if(self, node: Node) -> bool:
        test = self.scopes.share(self.lower(field(node, "condition")))
        ends = self._guarded(test, [field(node, "consequence")])
        alternative = node.child_by_field_name("alternative")
        if alternative is None:
            return False
        if ends:
            return self._statements(operands(alternative))
        self._guarded(ir.Unary("!", test), operands(alternative))
        return False

    def _switch(self, node: Node) -> None:
        subject = self.scopes.share(self.lower(field(node, "value")))
        matches: list[Expr] = []
        falling_out: list[Expr] = []
        default: list[Node] = []
        self.scopes.stack.append({})
        for case in operands(field(node, "body")):
            body = case.children_by_field_name("body")
            if case.type != "switch_case":
                default, matches = body, []
                continue
            matches.append(ir.Binary("===", subject, self.lower(field(case, "value"))))
            if body:
                guard = self.scopes.share(joined("||", matches))
                ends, jumps = self._guarded(guard, body), any(map(_jumps, body))
                if jumps and not ends:
                    falling_out.append(guard)
                matches = [] if ends or jumps else [guard]
        falling_out += matches
        self._guarded(ir.Unary("!", joined("||", falling_out)) if falling_out else True, default)
        self.scopes.stack.pop()

    def _maybe_run(self, node: Node) -> None:
        """A loop, a `try` or the like: its statements run an unknown number of times."""
        scopes, parts = self.scopes, operands(node)
        outer, scopes.loop_start = scopes.loop_start, len(self.facts.bindings)
        scopes.stack.append({})
        scopes.guards.append(Opaque(node.start_byte))
        if node.type == "for_in_statement":
            item = self.unknown_but(ir.Member(self.lower(field(node, "right")), None), node)
            if field(node, "kind"):
                self.bind(field(node, "left"), item)
            else:
                self.assign(field(node, "left"), item, node)
            parts = [field(node, "body")]
        elif error := node.child_by_field_name("parameter"):
            self.bind(error, Opaque(error.start_byte))
            parts = [field(node, "body")]
        self._statements(parts)
        scopes.guards.pop()
        scopes.stack.pop()
        scopes.loop_start = outer


def _jumps(statement: Node) -> bool:
    if statement.type == "statement_block":
        return any(map(_jumps, operands(statement)))
    return statement.type in _JUMPS


def joined(operator: str, tests: list[Expr]) -> Expr:
    return reduce(lambda left, right: ir.Binary(operator, left, right), tests)
