"""The calls in a script, wherever they are. Facts keep only those that a value depends on."""

from collections.abc import Iterator

from tree_sitter import Node

from gate.core.rule import Span
from gate.syntax.parse import parse

_CALLEE_FIELDS = {"call_expression": "function", "new_expression": "constructor"}
_WRAPPERS = ("parenthesized_expression", "non_null_expression", "as_expression", "await_expression")


def read_calls(text: str, path: str) -> Iterator[tuple[str, Span]]:
    """Each callee as a dotted name, in which `?` stands for whatever is not a name, with the call's place."""
    stack = [parse(text, path).root_node]
    while stack:
        node = stack.pop()
        if node.type in _CALLEE_FIELDS:
            yield _dotted(node.child_by_field_name(_CALLEE_FIELDS[node.type]), text), Span(*node.byte_range)
        stack += reversed(node.named_children)


def _dotted(node: Node | None, text: str) -> str:
    if node is None:
        return "?"
    if node.type in _WRAPPERS:
        return _dotted(node.named_children[0], text)
    if node.type in ("member_expression", "subscript_expression"):
        key = node.child_by_field_name("property") or node.child_by_field_name("index")
        is_named = key is not None and key.type != "identifier"
        return f"{_dotted(node.child_by_field_name('object'), text)}.{_dotted(key, text) if is_named else '?'}"
    if node.type == "string":
        return text[node.start_byte + 1 : node.end_byte - 1]
    return text[node.start_byte : node.end_byte] if node.type.endswith(("identifier", "this", "super")) else "?"
