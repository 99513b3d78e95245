"""Hides from tree-sitter the valid code that its TypeScript grammar rejects or misreads.

A mask is as long as what it covers, so offsets hold, and names and strings are still read from the real text.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tree_sitter import Node

_REJECTED = re.compile(
    rb"""
      (?P<ampersands> &+ )
    | (?P<blank> (?<=\bexport\ )type(?=\s*\*) | (?<=\bimport\ )defer(?=\s*\*)
        | (?<=\bimport\ )source(?=\ [\w$]+\ from\b)
        | (?:(?<=\bstatic\ )|(?<=\boverride\ )|(?<=\babstract\ ))accessor(?=\ [\w$\#])
        | (?<=["'])\s*(?:with|assert)\s*\{(?:\s*["']?[\w-]+["']?\s*:\s*["'][^"'\n]*["']\s*,?)+\s*\} )
    | (?P<variance> (?<=[<,])\s*(?:in\ out|in|out)(?=\ [A-Z]\w*\s*[,>=e]) )
    | (?P<using> (?<=\bfor\ \()(?:await\ )?using(?=\ [\w$]+\ of\b) )
      # A generic call signature, after a member with no semicolon.
    | (?P<signature> (?<=[\w>\])}])\r?\n(?=\s*<[A-Z]\w*(?:>\(|,|\ extends\ |\ =\ )) )
    | (?P<imported_type> \bimport\(\s*["'][^"'\n]*["']\s*\) )
      # A name that is, or starts like, a keyword, where what follows shows that it is none.
    | (?P<name> (?<![\w$])(?:
          (?:in|instanceof)(?=[\d_$]|\??:)
        | (?:readonly|keyof|public|private|protected|static)(?=\s*[.:,;=)\]}?!>&|])
        | (?:abstract|accessor|declare|override|infer|asserts|using)(?=\s*[.:,;=)\]}?!>&|(<])
        | unique\b(?!\s+symbol\b)
        | (?:any|boolean|never|number|object|string|symbol|unknown)(?=\.|\?:)
        | (?:(?<=\[)|(?<=,\ ))(?:any|boolean|never|number|object|string|symbol|unknown)(?=:)
      ))
    """,
    re.VERBOSE,
)
_BEFORE_TEMPLATE = re.compile(rb">`(?<!=>`)")
_ANGLES = re.compile(rb"""/\*[\s\S]*?\*/|//.*|"[^"\n]*"|'[^'\n]*'|=>|[<>]""")
_TAG_END = re.compile(rb"[\w$)\]]")
_MAX_TYPE_ARGUMENTS = 4000


class Mask(NamedTuple):
    start: int
    cover: bytes
    # Given the node at its start in the masked tree: whether the code means what it did.
    is_harmless: Callable[[Node], bool] | None = None


def masked(source: bytes, masks: list[Mask]) -> bytes:
    result = bytearray(source)
    for mask in masks:
        result[mask.start : mask.start + len(mask.cover)] = mask.cover
    return bytes(result)


def harmless(masks: list[Mask], root: Node) -> list[Mask]:
    """Those that the tree which they gave bears out."""
    return [
        mask
        for mask in masks
        if mask.is_harmless is None
        or mask.is_harmless(root.descendant_for_byte_range(mask.start, mask.start + 1) or root)
    ]


def of_rejected_code(source: bytes) -> Iterator[Mask]:
    for match in _REJECTED.finditer(source):
        start, size = match.start(), len(match[0])
        match match.lastgroup:
            case "ampersands":
                # `|` parses wherever `&` is an operator, and in JSX text too.
                yield Mask(start, b"|" * size, _is_no_operator)
            case "imported_type":
                yield Mask(start, b"x" * size, _is_in_type)
            case "signature":
                yield Mask(start, b";", _is_between_members)
            case "using":
                yield Mask(start, b"const".ljust(size))
            case "name":
                yield Mask(start, b"x")
            case _:
                yield Mask(start, re.sub(rb"\S", b" ", match[0]))


def of_tag_type_arguments(source: bytes, are_types: Callable[[bytes], bool]) -> Iterator[Mask]:
    """Without these, tag<Props>`...` is an error or two comparisons."""
    for match in _BEFORE_TEMPLATE.finditer(source):
        end = match.start() + 1
        start = _opening_angle(source, end)
        if start > 0 and _TAG_END.match(source, start - 1) and are_types(source[start:end]):
            yield Mask(start, b" " * (end - start), _is_call)


def _opening_angle(source: bytes, end: int) -> int:
    depth = 0
    line = source.rfind(b"\n", 0, max(0, end - _MAX_TYPE_ARGUMENTS)) + 1
    for token in reversed(list(_ANGLES.finditer(source, max(line, end - 2 * _MAX_TYPE_ARGUMENTS), end))):
        depth += (token[0] == b">") - (token[0] == b"<")
        if not depth:
            return token.start()
    return -1


def _is_no_operator(node: Node) -> bool:
    return node.is_named


def _is_call(node: Node) -> bool:
    return node.type == "call_expression"


def _is_between_members(node: Node) -> bool:
    return node.parent is not None and node.parent.type in ("object_type", "interface_body")


def _is_in_type(node: Node) -> bool:
    parent = node.parent
    while parent is not None and parent.type in ("member_expression", "nested_identifier"):
        parent = parent.parent
    is_in_type = parent is not None and parent.type in ("type_query", "nested_type_identifier")
    return is_in_type or node.type == "type_identifier"
