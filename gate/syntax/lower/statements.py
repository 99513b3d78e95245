"""Lowers statements to bindings and guarded returns."""

import re
from functools import reduce

from tree_sitter import Node

from gate.syntax.lower import facts as ir
from gate.syntax.lower.expressions import STYLE_CALLS, field, operands
from gate.syntax.lower.facts import Expr, Opaque
from gate.syntax.lower.markup import MarkupLowering

# Code with none of these holds nothing that a rule looks at, so it is lowered only for its value.
MATTERS = re.compile(rf"/>|</|\.style\b|\bstyled\b|\bcss`|\b(?:{'|'.join(STYLE_CALLS)})\(")
_MUTATION = re.compile(r"(?:\b(\w+)(?:\.\w+)*\.(?:push|unshift|splice)\(|Object\.assign\(\s*(\w+)|\bdelete (\w+))")
DECLARATIONS = ("lexical_declaration", "variable_declaration")
NAMED_DECLARATIONS = ("function_declaration", "class_declaration", "abstract_class_declaration", "enum_declaration")
_PATTERN_NAMES = ("identifier", "shorthand_property_identifier_pattern")


class StatementLowering(MarkupLowering):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        # Each `return` of the current function, with the conditions under which it is reached.
        self.returns: list[tuple[list[Expr], Expr]] = []

    def opaque(self, node: Node) -> Expr:
        start, end = node.byte_range
        if MATTERS.search(self.text, start, end):
            self.scopes.guards.append(Opaque(start))
            for child in operands(node):
                self.statement(child)
            self.scopes.guards.pop()
        self.forget_what_it_changes(start, end)
        return Opaque(start)

    def forget_what_it_changes(self, start: int, end: int) -> None:
        code = self.text[start:end]
        changed = [name for name in self.scopes.reassignable if name in code and _is_assigned(name, code)]
        if (
            ".push(" in code
            or ".unshift(" in code
            or ".splice(" in code
            or "Object.assign" in code
            or "delete " in code
        ):
            changed += (match[match.lastindex or 0] for match in _MUTATION.finditer(code))
        for name in sorted(changed):
            self.scopes.assign(name, Opaque(start), start)

    def bind(self, pattern: Node, value: Expr, from_props: bool) -> None:
        """Declare the names in a pattern as parts of a value."""
        kind, scopes = pattern.type, self.scopes
        if kind in _PATTERN_NAMES:
            slot = scopes.declare(self.source(pattern))
            self.facts.bindings[slot].value = value
            if from_props:
                scopes.from_props.add(slot)
        elif kind in ("assignment_pattern", "object_assignment_pattern"):
            default = self.lower(field(pattern, "right"))
            self.bind(field(pattern, "left"), ir.Binary("default", value, default), from_props)
        elif kind == "rest_pattern":
            self.bind(operands(pattern)[0], value, from_props)
        elif kind == "array_pattern":
            whole, index = scopes.share(value), 0
            for item in pattern.children:
                index += item.type == ","
                part = Opaque(item.start_byte) if item.type == "rest_pattern" else ir.Member(whole, str(index))
                self.bind(item, part, from_props)
        elif kind == "object_pattern":
            self._bind_properties(pattern, scopes.share(value), from_props)

    def _bind_properties(self, pattern: Node, whole: Expr, from_props: bool) -> None:
        taken: list[str] = []
        for item in operands(pattern):
            key: Expr | str
            if item.type == "rest_pattern":
                self.bind(item, ir.Rest(whole, taken), from_props)
                continue
            if item.type == "pair_pattern":
                key, item = self.property_key(field(item, "key")), field(item, "value")
            else:
                key = self.source(item.child_by_field_name("left") or item)
            if isinstance(key, str):
                taken.append(key)
            self.bind(item, ir.Member(whole, key), from_props)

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
                if pattern.type in _PATTERN_NAMES:
                    names.append(self.source(pattern))
                elif inner := pattern.child_by_field_name("value" if pattern.type == "pair_pattern" else "left"):
                    patterns.append(inner)
                else:
                    patterns += pattern.named_children
            if not self.text.startswith("const", node.start_byte):
                self.scopes.reassignable.update(names)
        for name in names:
            self.scopes.declare(name)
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
                self._declarator(declarator)
        elif kind == "return_statement":
            self.returns.append((list(scopes.guards), self._inner(node)))
            return True
        elif kind == "expression_statement":
            self._expression_statement(node)
        elif kind == "if_statement":
            return self._if(node)
        elif kind in NAMED_DECLARATIONS:
            slot = scopes.declare(self.source(field(node, "name")))
            self.facts.bindings[slot].value = self.lower(node)
        elif kind == "statement_block":
            return self.block(node)
        elif kind == "switch_statement":
            self._switch(node)
        elif kind.endswith(("_statement", "_clause")) and kind != "throw_statement":
            self._maybe_run(node)
        elif kind == "assignment_expression":
            self._assignment(node)
        elif kind != "comment":
            self.lower(node)
        return kind == "throw_statement"

    def _declarator(self, node: Node) -> None:
        pattern, written = node.child_by_field_name("name"), node.child_by_field_name("value")
        if pattern is None:
            return
        prop_reads = self.scopes.prop_reads
        self.naming = self.source(pattern) if pattern.type == "identifier" else ""
        value = self.lower(written) if written else None
        self.naming = ""
        # An empty container exists to be filled.
        if (type(value) is ir.Array and not value.items) or (type(value) is ir.Object and not value.layers):
            value = Opaque(node.start_byte)
        self.bind(pattern, value, self.scopes.function != ir.MODULE and self.scopes.prop_reads != prop_reads)

    def _expression_statement(self, node: Node) -> None:
        for expression in operands(node):
            if expression.type == "assignment_expression":
                self._assignment(expression)
            else:
                self.opaque(node)

    def _assignment(self, node: Node) -> None:
        left, start = field(node, "left"), node.start_byte
        written = self.source(left)
        name, _, key = written.partition(".")
        self.naming = written.rpartition(".")[2]
        value = self.lower(field(node, "right"))
        self.naming = ""
        if ".style" in written:
            self.facts.style_writes.append(ir.Assignment(self.lower(left), value, start, node.end_byte))
        elif left.type == "identifier":
            self.scopes.assign(name, value, start)
        elif name.isidentifier() and key.isidentifier() and name != "this":
            self.assign_property(name, key, ir.Entry(value, start, node.end_byte))
        elif left.type.endswith("_pattern"):
            for target in re.findall(r"\w+", written):
                self.scopes.assign(target, Opaque(start), start)
        elif name != "this":
            self.scopes.assign(re.split(r"[^\w$]", written)[0], Opaque(start), start)

    def assign_property(self, name: str, key: str, entry: ir.Entry) -> None:
        self.scopes.assign(name, ir.Object([ir.Spread(self.scopes.read(name)), {key: entry}]), entry.start)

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
                if not self._guarded(guard, body):
                    falling_out.append(guard)
                matches = []
        self._guarded(ir.Unary("!", joined("||", falling_out)) if falling_out else True, default)
        self.scopes.stack.pop()

    def _maybe_run(self, node: Node) -> None:
        """A loop, a `try` or the like: its statements run an unknown number of times."""
        self.scopes.stack.append({})
        variable = node.child_by_field_name("left") or node.child_by_field_name("parameter")
        if variable is not None:
            self.bind(variable, Opaque(node.start_byte), from_props=False)
        self._guarded(Opaque(node.start_byte), operands(node))
        self.forget_what_it_changes(*node.byte_range)
        self.scopes.stack.pop()


def joined(operator: str, tests: list[Expr]) -> Expr:
    return reduce(lambda left, right: ir.Binary(operator, left, right), tests)


def _is_assigned(name: str, code: str) -> bool:
    return bool(re.search(rf"(?<![\w.$]){re.escape(name)}\s*(?:\+\+|--|[-+*/|&?]{{0,2}}=(?![=>{{\"']\S)(?!=))", code))
