"""The modules that a script or a style sheet loads at run time."""

import re
from collections.abc import Iterator

from msgspec import Struct
from tree_sitter import Node

from gate.syntax.parse import parse

STYLE_SUFFIXES = (".css", ".scss", ".sass", ".less")

_CALL = re.compile(r"(?:import|require)(?<![\w$]import)(?<![\w$]require)(?:\.meta\.glob|\.context)?\s*(?:<[^()]*>)?\(")
_PLAIN_IMPORT = re.compile(
    r"""(?: \s+ | //.* | /\*[\s\S]*?\*/ | ["']use\ \w+["'];? )*+
    (?P<statement> import\s+
      (?P<clause> (?P<type> type\s+(?!from\b) )? (?: (?P<default> [\w$]+ ) \s*,?\s* )?
        (?: \{ (?P<named> [\w$\s,]* ) \} | (?P<namespace> \*\s*as\s+[\w$]+ ) )? \s*\bfrom\s* )?
      ["'] (?P<specifier> [^"'\\\n]+ ) ["'] (?: ; | (?=\n) (?!\s*[;w]) ) )""",
    re.VERBOSE | re.ASCII,
)
# Apart, since a pattern that starts with a word is searched for many times more quickly.
_MAY_LOAD = [re.compile(pattern) for pattern in (r"""from\s*["'/]""", r"""import\s*["'/(<.]""", r"require\s*[(<.]")]
_STYLE_COMMENT = re.compile(r"/\*[\s\S]*?\*/")
_STYLE_IMPORT = re.compile(r"""@(?:import|use|forward|plugin|source)\s+(?:url\(\s*)?["']~?([^"'\n]+)""")


class Load(Struct, frozen=True):
    specifier: str
    # The offsets of the whole statement or call.
    start: int
    end: int
    # The exports that it takes; "*" for all of them, or for side effects.
    names: frozenset[str] = frozenset("*")
    is_lazy: bool = False


def read_loads(text: str, path: str) -> list[Load]:
    """In source order, without imports of types alone."""
    if path.endswith(STYLE_SUFFIXES):
        code = _STYLE_COMMENT.sub(lambda comment: " " * len(comment[0]), text)
        return [Load(match[1], match.start(), match.end() + 1) for match in _STYLE_IMPORT.finditer(code)]
    plain = _plain_loads(text)
    return loads_in(parse(text, path).root_node, text) if plain is None else plain


def loads_in(root: Node, text: str) -> list[Load]:
    return sorted([*_statements(root, text), *_calls(root, text)], key=lambda load: load.start)


def _plain_loads(text: str) -> list[Load] | None:
    """Most scripts have only plain imports, all at the top, and need no parser. None for any other."""
    loads, at = [], 0
    while match := _PLAIN_IMPORT.match(text, at):
        at = match.end()
        items = (item.split() for item in (match["named"] or "").split(","))
        names = {words[0] for words in items if words and (words[0] != "type" or len(words) % 2)}
        names.update(name for name, group in (("default", "default"), ("*", "namespace")) if match[group])
        if not match["type"] and (names or not match["clause"]):
            loads.append(Load(match["specifier"], *match.span("statement"), frozenset(names or "*")))
    return None if any(pattern.search(text, at) for pattern in _MAY_LOAD) else loads


def _statements(root: Node, text: str) -> Iterator[Load]:
    for node in root.named_children:
        source = node.child_by_field_name("source") if node.type in ("import_statement", "export_statement") else None
        if source is not None and not re.match(r"\w+\s+type\b\s*(?!from\b)[\w{*]", _text(node, text)):
            clauses = [child for child in node.named_children if child.type in ("import_clause", "export_clause")]
            names = frozenset(_names(clauses[0], text) if clauses else "*")
            if names:
                yield Load(_text(source, text)[1:-1], node.start_byte, node.end_byte, names)


def _names(clause: Node, text: str) -> Iterator[str]:
    for part in clause.named_children:
        if part.type == "named_imports":
            yield from _names(part, text)
        elif part.type.endswith("_specifier"):
            if part.children[0].type != "type":
                yield _text(part.children[0], text)
        elif part.type != "comment":
            yield "default" if part.type == "identifier" else "*"


def _calls(root: Node, text: str) -> Iterator[Load]:
    for match in _CALL.finditer(text):
        arguments = root.named_descendant_for_byte_range(match.end() - 1, match.end())
        if arguments is None or arguments.type != "arguments":
            continue
        first = next((child for child in arguments.named_children if child.type != "comment"), None)
        if first is not None:
            is_lazy = match[0].startswith("import") and not re.search(r"\beager\b", _text(arguments, text))
            yield Load(_text(first, text).strip("\"'`"), match.start(), arguments.end_byte, is_lazy=is_lazy)


def _text(node: Node, text: str) -> str:
    return text[node.start_byte : node.end_byte]
