"""Lowers a whole file: its imports, its exports and its top-level statements."""

import re

from tree_sitter import Node

from gate.core.errors import Unreadable
from gate.syntax.lower import facts as ir
from gate.syntax.lower.expressions import field, operands
from gate.syntax.lower.facts import Facts
from gate.syntax.lower.functions import FunctionLowering
from gate.syntax.lower.statements import TYPES
from gate.syntax.parse import first_error, parse

_TYPES_ONLY = re.compile(r"(?:im|ex)port\s+type\b\s*(?!from\b)[\w{*]")


def read_facts(text: str, path: str) -> Facts:
    root = parse(text, path).root_node
    try:
        facts = _ModuleLowering(text).module(root)
    except RecursionError:
        raise Unreadable("it is nested too deeply") from None
    except (AttributeError, IndexError):
        if not root.has_error:
            raise
        # A part that the grammar requires is missing.
        facts = Facts()
    facts.error_at = first_error(root)
    return facts


class _ModuleLowering(FunctionLowering):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.defined: list[str] = []
        self.local_exports: dict[str, str] = {}

    def module(self, root: Node) -> Facts:
        nodes = [node for node in root.named_children if node.type not in TYPES]
        names = [self.hoist(node.child_by_field_name("declaration") or node) for node in nodes]
        for node in nodes:
            if node.type == "import_statement":
                self._import(node)
        for node, self.defined in zip(nodes, names, strict=True):
            if node.type != "import_statement":
                self._top_level(node)
        for exported, local in self.local_exports.items():
            if local in self.scopes.stack[0]:
                self.facts.exports[exported] = self.scopes.stack[0][local]
        self.changes.settle()
        return self.facts

    def _top_level(self, node: Node) -> None:
        self.scopes.uses = set()
        if node.type == "export_statement":
            self._export(node)
        else:
            self.statement(node)
        self.facts.statements.append(ir.Statement(self.defined, sorted(self.scopes.uses), *node.byte_range))

    def _specifier(self, node: Node) -> str | None:
        source = field(node, "source") or field(operands(node)[0], "source")
        if source is None or _TYPES_ONLY.match(self.text, node.start_byte):
            return None
        specifier = self.on_string(source).value
        self.facts.imports.setdefault(specifier, node.start_byte)
        return specifier

    def _import(self, node: Node) -> None:
        specifier, clause = self._specifier(node), operands(node)[0]
        if specifier is None:
            return
        if clause.type == "import_require_clause":
            self.bind(operands(clause)[0], ir.Import(specifier, "="))
        for part in operands(clause) if clause.type == "import_clause" else ():
            if part.type == "identifier":
                self.bind(part, ir.Import(specifier, "default"))
            elif part.type == "namespace_import":
                self.bind(operands(part)[0], ir.Import(specifier, "*"))
            else:
                for imported, local in self._renames(part):
                    self.facts.bindings[self.scopes.declare(local)].value = ir.Import(specifier, imported)

    def _renames(self, clause: Node) -> list[tuple[str, str]]:
        """Each `a as b` of a list in braces."""
        pairs = []
        for item in operands(clause):
            names = [self.source(name).strip("\"'") for name in operands(item)]
            if names:
                pairs.append((names[0], names[-1]))
        return pairs

    def _export(self, node: Node) -> None:
        declaration, value = node.child_by_field_name("declaration"), node.child_by_field_name("value")
        if declaration is not None:
            is_default = any(child.type == "default" for child in node.children)
            self.local_exports |= {"default" if is_default else name: name for name in self.defined}
            if declaration.type not in TYPES:
                self.statement(declaration)
        elif value is not None:
            self.naming = "Default"
            self._export_value("default", self.lower(value))
            self.naming = ""
        elif any(child.type == "=" for child in node.children):
            self.naming = "Default"
            self._export_value("=", self._inner(node))
            self.naming = ""
        else:
            self._export_list(node)

    def _export_list(self, node: Node) -> None:
        specifier, clause = self._specifier(node), operands(node)[0]
        if specifier is None:
            if clause.type == "export_clause" and node.child_by_field_name("source") is None:
                self.local_exports |= {exported: local for local, exported in self._renames(clause)}
        elif clause.type == "export_clause":
            for imported, exported in self._renames(clause):
                self.facts.exports[exported] = self.scopes.add(f"export {exported}", ir.Import(specifier, imported))
        elif clause.type == "namespace_export":
            name = self.source(operands(clause)[0])
            self.facts.exports[name] = self.scopes.add(f"export {name}", ir.Import(specifier, "*"))
        else:
            self.facts.star_exports.append(specifier)

    def _export_value(self, name: str, value: ir.Expr) -> None:
        self.defined.append(f"export {name}")
        self.facts.exports[name] = self.scopes.add(f"export {name}", value)

    def assign_member(self, member: ir.Member, entry: ir.Entry, is_certain: bool) -> None:
        scopes, target = self.scopes, member.target
        key = member.key.value if type(member.key) is ir.Text else member.key
        if scopes.function != ir.MODULE or type(key) is not str:
            super().assign_member(member, entry, is_certain)
        elif _is_exports(member):
            self._export_value("=", entry.value)
        elif _is_exports(target):
            self._export_value(key, entry.value)
            if "=" in self.facts.exports:
                self._add_static(self.facts.exports["="], key, entry)
        elif type(target) is ir.Name:
            binding = self._add_static(target.slot, key, entry)
            self.defined.append(binding.name)
            is_settled = is_certain and not scopes.guards
            self.changes.write(ir.Member(binding.value, key) if is_settled else member)
        else:
            super().assign_member(member, entry, is_certain)

    def _add_static(self, slot: int, key: str, entry: ir.Entry) -> ir.Binding:
        binding = self.facts.bindings[slot]
        binding.statics = (binding.statics or {}) | {key: entry}
        return binding


def _is_exports(value: ir.Expr) -> bool:
    """CommonJS's `exports` or `module.exports`."""
    if type(value) is ir.Member:
        return value.key == "exports" and type(value.target) is ir.Global and value.target.name == "module"
    return type(value) is ir.Global and value.name == "exports"
