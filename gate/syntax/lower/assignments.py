"""Lowers what gives a variable or a property its value: patterns, assignments, updates and `delete`."""

from collections.abc import Iterator

from tree_sitter import Node

from gate.syntax.lower import facts as ir
from gate.syntax.lower.expressions import field, operands
from gate.syntax.lower.facts import Expr, Opaque
from gate.syntax.lower.markup import MarkupLowering

PATTERN_NAMES = ("identifier", "shorthand_property_identifier_pattern")
ASSIGNMENTS = ("assignment_expression", "augmented_assignment_expression")
_TRANSPARENT = ("parenthesized_expression", "non_null_expression", "as_expression", "satisfies_expression")


class AssignmentLowering(MarkupLowering):
    def bind(self, pattern: Node, value: Expr) -> None:
        """Declare the names in a pattern as parts of a value."""
        scopes = self.scopes
        for target, part in self.destructure(pattern, value):
            slot = scopes.declare(self.source(target))
            scopes.initialise(slot, part)

    def destructure(self, pattern: Node, value: Expr) -> Iterator[tuple[Node, Expr]]:
        """Each name or member in a pattern, with the part of the value that it gets."""
        kind = pattern.type
        if kind in PATTERN_NAMES:
            yield pattern, value
        elif kind == "object_pattern":
            yield from self._properties(pattern, value if type(value) is ir.Import else self.scopes.share(value))
        elif kind in ("assignment_pattern", "object_assignment_pattern"):
            default = self.lower(field(pattern, "right"))
            yield from self.destructure(field(pattern, "left"), ir.Binary("default", value, default))
        elif kind == "rest_pattern" or kind in _TRANSPARENT:
            yield from self.destructure(operands(pattern)[0], value)
        elif kind == "array_pattern":
            whole, index = self.scopes.share(value), 0
            for item in pattern.children:
                if item.is_named:
                    is_rest = item.type == "rest_pattern"
                    part = self.unknown_but(whole, item) if is_rest else ir.Member(whole, str(index))
                    yield from self.destructure(item, part)
                else:
                    index += item.type == ","
        elif kind in ("member_expression", "subscript_expression"):
            yield pattern, value

    def _properties(self, pattern: Node, whole: Expr) -> Iterator[tuple[Node, Expr]]:
        taken: list[str] = []
        for item in operands(pattern):
            key: Expr | str
            kind = item.type
            if kind == "rest_pattern":
                yield from self.destructure(item, ir.Rest(whole, taken))
                continue
            if kind == "pair_pattern":
                key, item = self.property_key(field(item, "key")), field(item, "value")
            else:
                key = self.source(item if kind in PATTERN_NAMES else item.child_by_field_name("left") or item)
            if isinstance(key, str):
                taken.append(key)
            yield from self.destructure(item, self.member(whole, key))

    def unknown_but(self, alias: Expr, node: Node) -> Expr:
        """An unknown value, through which `alias` could still be changed."""
        slot = self.scopes.add("", Opaque(node.start_byte))
        self.changes.aliases[slot] = [alias]
        return ir.Name(slot)

    def assignment(self, node: Node, is_certain: bool = True) -> Expr:
        """Inside a larger expression, it is not certain to run."""
        left, right = field(node, "left"), field(node, "right")
        written = self.source(left)
        self.naming = "Default" if written in ("module.exports", "exports.default") else written.rpartition(".")[2]
        value = self.assignment(right, is_certain) if right.type in ASSIGNMENTS else self.lower(right)
        self.naming = ""
        if node.type == "augmented_assignment_expression":
            value = ir.Binary(field(node, "operator").type[:-1], self.lower(left), value)
        self.assign(left, value, node, is_certain)
        return value

    def on_assignment_expression(self, node: Node) -> Expr:
        return self.assignment(node, is_certain=False)

    on_augmented_assignment_expression = on_assignment_expression

    def on_update_expression(self, node: Node) -> Expr:
        self.assign(field(node, "argument"), Opaque(node.start_byte), node)
        return Opaque(node.start_byte)

    def on_unary_expression(self, node: Node) -> Expr:
        if field(node, "operator").type != "delete":
            return super().on_unary_expression(node)
        if type(target := self.lower(field(node, "argument"))) is ir.Member:
            self.changes.write(target)
        return Opaque(node.start_byte)

    def assign(self, pattern: Node, whole: Expr, node: Node, is_certain: bool = True) -> None:
        for target, value in self.destructure(pattern, whole):
            if target.type in PATTERN_NAMES:
                self.scopes.assign(self.source(target), value if is_certain else self.unknown_but(value, node), node)
            elif type(member := self.lower(target)) is ir.Member:
                if type(member.target) is ir.Member and member.target.key == "style":
                    self.facts.style_writes.append(ir.Assignment(member, value, *node.byte_range))
                self.assign_member(member, ir.Entry(value, *node.byte_range), is_certain)

    def assign_member(self, member: ir.Member, entry: ir.Entry, is_certain: bool) -> None:
        target, key = member.target, member.key.value if type(member.key) is ir.Text else member.key
        if is_certain and type(target) is ir.Name and type(key) is str and self.scopes.runs_in_order(target.slot):
            member = ir.Member(ir.Name(self.scopes.set_property(target.slot, key, entry)), key)
        self.changes.escapes.append(entry.value)
        self.changes.write(member)
