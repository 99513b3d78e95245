"""The string literals at given places in a script. Facts keep only those that a value depends on."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tree_sitter import Node

from gate.syntax.parse import parse

_PASSES_ON = (
    "parenthesized_expression",
    "ternary_expression",
    "as_expression",
    "jsx_expression",
    "template_substitution",
    "template_string",
)
_NOT_A_VALUE = ("literal_type", "import_statement", "export_statement", "switch_case", "call_expression")


class Literal(NamedTuple):
    """A string, or the part of a template between two `${...}`, as it is written."""

    start: int
    end: int
    # The attribute or property that it is given to; "children" for an element's content.
    key: str


def literals_at(text: str, path: str, offsets: Iterable[int]) -> Iterator[Literal]:
    """Without comments, markup's text, types, tagged templates and what is only compared."""
    root = parse(text, path).root_node
    for offset in offsets:
        fragment = root.named_descendant_for_byte_range(offset, offset + 1)
        string = fragment.parent if fragment and fragment.type == "string_fragment" else None
        if string is None or (key := _key(string, text)) is None:
            continue
        holes = [child for child in string.named_children if child.type == "template_substitution"]
        start = max([string.start_byte + 1, *(hole.end_byte for hole in holes if hole.end_byte <= offset)])
        end = min([string.end_byte - 1, *(hole.start_byte for hole in holes if hole.start_byte > offset)])
        yield Literal(start, end, key)


def _key(node: Node, text: str) -> str | None:
    user = node.parent
    while user is not None and (user.type in _PASSES_ON or user.type == "binary_expression"):
        operator = user.child_by_field_name("operator")
        if operator is not None and operator.type not in ("+", "&&", "||", "??"):
            return None
        user = user.parent
    if user is None or user.type in _NOT_A_VALUE:
        return None
    if user.type in ("jsx_attribute", "pair"):
        name = user.named_children[0]
        return text[name.start_byte : name.end_byte]
    return "children" if user.type == "jsx_element" else ""
