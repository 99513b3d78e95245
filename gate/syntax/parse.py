"""Runs tree-sitter, and works around the valid code that its TypeScript grammar rejects."""

import re
import time
from functools import cache

import tree_sitter_typescript
from tree_sitter import Language, Node, Parser, Tree

from gate.core.errors import Unreadable
from gate.syntax import masks

MAX_PARSE_SECONDS = 4
# Anything smaller parses quickly whatever it holds, and needs no deadline.
_SMALL_FILE = 30_000

_NOT_ASCII = re.compile(r"[^\x01-\x7f]")


def parse(text: str, path: str) -> Tree:
    """Parse so that every offset in the tree is an index into `text`. Read names and strings from `text`."""
    source = (text if text.isascii() and "\0" not in text else _NOT_ASCII.sub(_stand_in, text)).encode()
    language = _language(has_jsx=not path.endswith((".ts", ".mts", ".cts")))
    tags = list(masks.of_tag_type_arguments(source, _are_type_arguments)) if b">`" in source else []
    tree = _parse_masked(language, source, tags)
    if tree.root_node.has_error and (rejected := list(masks.of_rejected_code(source))):
        inside_tags = {offset for tag in tags for offset in range(tag.start, tag.start + len(tag.cover))}
        return _parse_masked(language, source, [*tags, *(mask for mask in rejected if mask.start not in inside_tags)])
    return tree


def _parse_masked(language: Language, source: bytes, wanted: list[masks.Mask]) -> Tree:
    """A search of the text finds more than it should, and only a tree can tell which."""
    tree = _parse(language, masks.masked(source, wanted))
    kept = masks.harmless(wanted, tree.root_node)
    return tree if len(kept) == len(wanted) else _parse(language, masks.masked(source, kept))


def _are_type_arguments(written: bytes) -> bool:
    source = b"let a: A" + written
    root = _parse(_language(has_jsx=False), masks.masked(source, list(masks.of_rejected_code(source)))).root_node
    return not root.has_error and root.named_child_count == 1


def first_error(node: Node) -> int:
    """The offset of the first syntax error, or -1."""
    while node.has_error:
        inner = next((child for child in node.children if child.has_error), None)
        if inner is None:
            return node.start_byte
        node = inner
    return -1


@cache
def _language(has_jsx: bool) -> Language:
    return Language(tree_sitter_typescript.language_tsx() if has_jsx else tree_sitter_typescript.language_typescript())


def _parse(language: Language, source: bytes) -> Tree:
    if len(source) < _SMALL_FILE:
        return Parser(language).parse(source)
    deadline = time.thread_time() + MAX_PARSE_SECONDS

    def read(offset: int, _point: object) -> bytes:
        # Ending the input early stops the parser.
        return source[offset : offset + 4096] if time.thread_time() < deadline else b""

    tree = Parser(language).parse(read)
    if time.thread_time() >= deadline:
        raise Unreadable(f"it could not be parsed within {MAX_PARSE_SECONDS} seconds")
    return tree


def _stand_in(match: re.Match[str]) -> str:
    return " " if match[0].isspace() or match[0] == "\ufeff" else "x"
