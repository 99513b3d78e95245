"""A syntax tree in which a missing part is `NOTHING`, so that code with a syntax error needs no special care."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from tree_sitter import Node

from gate.syntax.lower.expressions import ExpressionLowering
from gate.syntax.parse import first_error, parse

FUNCTIONS = frozenset(
    {"arrow_function", "function_expression", "function_declaration", "method_definition"}
    | {"generator_function", "generator_function_declaration"}
)
CLASSES = frozenset({"class", "class_declaration", "abstract_class_declaration"})
# Expressions whose value is that of their first part.
TRANSPARENT = frozenset(
    {"parenthesized_expression", "non_null_expression", "await_expression", "as_expression", "satisfies_expression"}
)


class Source:
    """One file, parsed when it is first looked into."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.text = text
        self.scopes: dict[Code, Any] = {}
        self._codes: dict[int, Code] = {}

    @cached_property
    def root(self) -> Code:
        return self.wrap(parse(self.text, self.path).root_node)

    @cached_property
    def strings(self) -> ExpressionLowering:
        return ExpressionLowering(self.text)

    @property
    def error_at(self) -> int:
        return first_error(self.root.node)

    def wrap(self, node: Node | None) -> Code:
        if node is None:
            return NOTHING
        if (code := self._codes.get(node.id)) is None:
            code = self._codes[node.id] = Code(self, node, node.type, *node.byte_range)
        return code


class Code:
    """A node, named as in tree-sitter's TypeScript grammar. The same node is always the same object."""

    __slots__ = ("_parent", "_parts", "end", "kind", "node", "source", "start")

    def __init__(self, source: Source, node: Any, kind: str, start: int, end: int) -> None:
        self.source, self.node, self.kind, self.start, self.end = source, node, kind, start, end
        self._parent: Code | None = None
        self._parts: list[Code] | None = None

    def __bool__(self) -> bool:
        return self.node is not None

    def __getitem__(self, field: str) -> Code:
        return self.source.wrap(self.node.child_by_field_name(field)) if self.node else NOTHING

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def path(self) -> str:
        return self.source.path

    @property
    def line(self) -> int:
        return self.source.text.count("\n", 0, self.start) + 1

    @property
    def parent(self) -> Code:
        if self._parent is None:
            self._parent = self.source.wrap(self.node.parent) if self.node else NOTHING
        return self._parent

    @property
    def parts(self) -> list[Code]:
        """Its children, without punctuation, keywords and comments."""
        if self._parts is None:
            children = self.node.named_children if self.node else ()
            self._parts = [self.source.wrap(child) for child in children if child.type != "comment"]
            for part in self._parts:
                part._parent = self
        return self._parts

    def part(self, index: int) -> Code:
        parts = self.parts
        return parts[index] if -len(parts) <= index < len(parts) else NOTHING

    def child(self, *kinds: str) -> Code:
        return next((part for part in self.parts if part.kind in kinds), NOTHING)

    def has(self, token: str) -> bool:
        """Whether a keyword or a mark, such as `static` or `?`, is one of its own children."""
        return bool(self) and any(child.type == token for child in self.node.children)

    @property
    def bare(self) -> Code:
        """The expression inside any parentheses, `await` and assertions."""
        code = self
        while code.kind in TRANSPARENT:
            code = code.part(0)
        return code

    @property
    def string(self) -> str:
        """The value of a string literal, or the name that a key or an identifier spells."""
        return self.source.strings.on_string(self.node).value if self.kind == "string" else self.text

    @property
    def template_parts(self) -> list[str | Code]:
        parts: list[str | Code] = []
        start = self.start + 1
        for part in self.parts:
            if part.kind == "template_substitution":
                parts += [self.source.text[start : part.start], part.part(0)]
                start = part.end
        return [*parts, self.source.text[start : self.end - 1]]

    def holds(self, other: Code) -> bool:
        return self.source is other.source and self.start <= other.start and other.end <= self.end

    def ancestors(self) -> Iterator[Code]:
        code = self.parent
        while code:
            yield code
            code = code.parent

    def enclosing(self, kinds: frozenset[str]) -> Code:
        return next((code for code in self.ancestors() if code.kind in kinds), NOTHING)

    def search(self, pattern: str, *kinds: str) -> Iterator[Code]:
        """The smallest node around each match, if it is of these kinds. Far quicker than a walk."""
        for match in re.compile(pattern).finditer(self.source.text, self.start, self.end):
            node = self.node.named_descendant_for_byte_range(*match.span())
            if node is not None and node.type in kinds:
                yield self.source.wrap(node)

    def at(self, offset: int) -> Code:
        """The smallest node around a character."""
        return self.source.wrap(self.node.named_descendant_for_byte_range(offset, offset + 1))

    def calls(self) -> list[Code]:
        lists = self.search(r"\((?<=[\w$>).!\]]\()|\((?<=[\w$] \()", "arguments")
        return [found.parent for found in lists if found.parent.kind == "call_expression"]

    def returned(self) -> list[Code]:
        """The expressions that a function returns."""
        body = self["body"]
        if body.kind != "statement_block":
            return [body]
        statements = body.search(r"\breturn\b", "return_statement")
        return [found.part(0) for found in statements if found.parts and found.enclosing(FUNCTIONS) is self]

    def parameters(self) -> list[Code]:
        listed = [parameter for parameter in self["parameters"].parts if parameter["pattern"].kind != "this"]
        return [self["parameter"]] if self["parameter"] else listed

    def type_arguments(self) -> list[Code]:
        """Those of a call, a generic type or a tagged template."""
        template = self["arguments"]
        if template.kind != "template_string" or self["type_arguments"]:
            return self["type_arguments"].parts
        # These are hidden from the parser, so they are parsed apart, at the same offsets.
        start = self["function"].end
        written = self.source.text[start : template.start]
        if not written.startswith("<"):
            return []
        root = self.source.wrap(parse(f"{'f':>{start}}{written}()", "types.ts").root_node)
        root._parent = self
        return root.part(0).part(0)["type_arguments"].parts


NOTHING = Code(Source("", ""), None, "", 0, 0)
