"""Runs tree-sitter, and works around the valid code that its TypeScript grammar rejects."""

import re
import time
from functools import cache

import tree_sitter_typescript
from tree_sitter import Language, Node, Parser, Tree

from gate.core.errors import Unreadable

MAX_PARSE_SECONDS = 4
# Anything smaller parses quickly whatever it holds, and needs no deadline.
_SMALL_FILE = 30_000

_NOT_ASCII = re.compile(r"[^\x01-\x7f]")
# Without this, styled.div<Props>`...` is read as two comparisons.
_TEMPLATE_TYPE_ARGUMENTS = re.compile(rb"(?<=[\w)])<(?:[^<>`]|=>|<(?:[^<>`]|<[^<>`]*>)*>){1,2000}>(?=`)")
_REJECTED = re.compile(
    rb"""
      (?P<word> (?<![&])&(?![&=]|\#?\w+;) | &&(?=[^<>{}();\n]*</) )
    | (?P<blank> (?<=\bexport\ )type(?=\s*\*) | (?<=\bimport\ )defer(?=\s*\*) | (?<=["'])\s*with\s*\{[^{}]*\}
        | (?<=<)(?:in\ out|in|out)(?=\ [A-Z]) | (?<=,\ )(?:in\ out|in|out)(?=\ [A-Z]\w*\s*[,>=e]) )
    | (?P<name> (?<=typeof\ )import\(\s*["'][^"'\n]*["']\s*\) | (?<=[<:|])\ ?import\(["'][^"'\n]*["']\)(?=\.[A-Z]) )
    """,
    re.VERBOSE,
)


def parse(text: str, path: str) -> Tree:
    """Parse so that every offset in the tree is an index into `text`. Read names and strings from `text`."""
    source = (text if text.isascii() and "\0" not in text else _NOT_ASCII.sub(_stand_in, text)).encode()
    if b">`" in source:
        source = _TEMPLATE_TYPE_ARGUMENTS.sub(_blank_type_arguments, source)
    language = _language(has_jsx=not path.endswith((".ts", ".mts", ".cts")))
    tree = _parse(language, source)
    if tree.root_node.has_error:
        masked = _REJECTED.sub(_mask, source)
        if masked != source:
            return _parse(language, masked)
    return tree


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


def _blank_type_arguments(match: re.Match[bytes]) -> bytes:
    # Markup at the end of a template, as in `a</b>`, looks alike but follows no tag function.
    before = match.string[max(0, match.start() - 400) : match.start()]
    is_tag = re.search(rb"(?:\bstyled\.\w+|\bcss|\bcreateGlobalStyle|\bkeyframes|\bsql|Raw|\))$", before)
    return b" " * len(match[0]) if is_tag and not match[0].startswith(b"</") else match[0]


def _mask(match: re.Match[bytes]) -> bytes:
    # `|` is as good as `&` in a type or an expression, and harmless in JSX text.
    return {"word": b"|", "blank": b" ", "name": b"x"}[match.lastgroup or ""] * len(match[0])
