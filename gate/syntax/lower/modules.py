"""Lowers a whole file: its imports, its exports and its top-level statements."""

import re

from tree_sitter import Node

from gate.core.errors import Unreadable
from gate.syntax.lower import facts as ir
from gate.syntax.lower.expressions import operands
from gate.syntax.lower.facts import Facts
from gate.syntax.lower.functions import FunctionLowering
from gate.syntax.parse import first_error, parse

_TYPES = ("comment", "type_alias_declaration", "interface_declaration", "ambient_declaration", "function_signature")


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
        nodes = [node for node in root.named_children if node.type not in _TYPES]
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
        return self.facts

    def _top_level(self, node: Node) -> None:
        self.scopes.uses = set()
        if node.type == "export_statement":
            self._export(node)
        else:
            self.statement(node)
        self.facts.statements.append(ir.Statement(self.defined, sorted(self.scopes.uses), *node.byte_range))

    def _specifier(self, node: Node) -> str | None:
        source = node.child_by_field_name("source")
        if source is None or re.match(
            r"(?:im|ex)port\s+type\s*(?!from\b)[\w{*]", self.text[node.start_byte : source.start_byte]
        ):
            return None
        specifier = self.on_string(source).value
        self.facts.imports.setdefault(specifier, node.start_byte)
        return specifier

    def _import(self, node: Node) -> None:
        specifier, clause = self._specifier(node), operands(node)[0]
        if specifier is None or clause.type != "import_clause":
            return
        for part in operands(clause):
            if part.type == "identifier":
                self.bind(part, ir.Import(specifier, "default"), from_props=False)
            elif part.type == "namespace_import":
                self.bind(operands(part)[0], ir.Import(specifier, "*"), from_props=False)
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
            if declaration.type not in _TYPES:
                self.statement(declaration)
        elif value is not None:
            self.naming = "Default"
            self._export_value("default", self.lower(value))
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

    def assign_property(self, name: str, key: str, entry: ir.Entry) -> None:
        scopes = self.scopes
        if scopes.function != ir.MODULE:
            super().assign_property(name, key, entry)
        elif (name, key) == ("module", "exports"):
            self._export_value("=", entry.value)
        elif name == "exports":
            self._export_value(key, entry.value)
        elif name in scopes.stack[0]:
            binding = self.facts.bindings[scopes.stack[0][name]]
            binding.statics = (binding.statics or {}) | {key: entry}
            self.defined.append(name)
