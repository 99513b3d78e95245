"""What a piece of code says, apart from how it is laid out: its literals, and the values that it names."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from gate.core.text import without_layout

_TOKEN = re.compile(
    r"""(?P<comment> /\*(?s:.*?)\*/ | (?<!:)//.* )
      | (?P<string> "[^"\n]*" | '[^'\n]*' )
      | `(?P<template> [^`]* )`
      | (?P<chain> (?<![\w$]) [^\W\d][\w$]* (?: [?!]?\s*\.[^\W\d][\w$]* )* )""",
    re.VERBOSE,
)
_PARAMETERS = re.compile(r"(\([^()]*\)|\b\w+)\s*=>")
_KEYWORDS = frozenset(
    {"true", "false", "null", "undefined", "this", "async", "await", "new", "void", "typeof", "as"}
    | {"const", "let", "if", "else", "return", "function"}
)
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|\d+")
_ADDRESS = re.compile(r"\S*/([^\s/]+?)(?:\.\w+)?/?|([^\s/]+)\.[a-z]\w{1,3}")


class Reference(NamedTuple):
    """The end of a chain such as `props.user.avatar`. A plain variable has no holder."""

    holder: str
    name: str


class Trait(NamedTuple):
    """One attribute of an element, or what is inside it."""

    literals: frozenset[str] = frozenset()
    references: frozenset[Reference] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.literals or self.references)

    @property
    def terms(self) -> frozenset[str]:
        return self.literals | {reference.name for reference in self.references}


def joined(traits: Iterable[Trait]) -> Trait:
    each = list(traits)
    return Trait(frozenset().union(*(it.literals for it in each)), frozenset().union(*(it.references for it in each)))


def of_text(text: str) -> Trait:
    return Trait(frozenset([" ".join(text.split())] if words(text) else []))


def of_code(code: str) -> Trait:
    """The parameters of a function in it, such as a handler's event, say nothing about the element."""
    parameters = {name for written in _PARAMETERS.findall(code) for name in re.findall(r"\w+", written)}
    return joined(_parts(code, parameters))


def of_children(code: str) -> Trait:
    """For JSX text with expressions in braces."""
    pieces, depth = [""], 0
    for piece in re.split(r"([{}])", code):
        was_text = depth == 0
        depth += (piece == "{") - (piece == "}")
        if was_text != (depth == 0):
            pieces.append("")
        else:
            pieces[-1] += piece
    return joined([*map(of_text, pieces[::2]), *map(of_code, pieces[1::2])])


def _parts(code: str, parameters: set[str]) -> Iterator[Trait]:
    for token in _TOKEN.finditer(code):
        if token["string"]:
            yield of_text(token["string"][1:-1])
        elif token["template"]:
            yield of_children(token["template"])
        elif token["chain"]:
            chain = [name for name in re.findall(r"[\w$]+", token["chain"]) if name not in _KEYWORDS]
            if chain and chain[0] not in parameters:
                yield Trait(references=frozenset([Reference(*["", *chain][-2:])]))


def variables_in(code: str) -> set[str]:
    """The first name of each chain, apart from the names of attributes."""
    chains = (token for token in _TOKEN.finditer(code) if token["chain"] and not code.startswith("=", token.end()))
    return {re.split(r"[^\w$]", token["chain"], maxsplit=1)[0] for token in chains}


def without_variables(code: str) -> str:
    """What renaming its variables and reformatting it leave of some code."""
    return without_layout(_TOKEN.sub(lambda it: it["chain"].partition(".")[2] + "_" if it["chain"] else it[0], code))


def phrases(code: str) -> set[tuple[str, str]]:
    """Each two words in a row. Longer code is compared by how many of these it shares."""
    return set(pairwise(re.findall(r"\w+", code)))


@lru_cache(maxsize=4096)
def words(term: str) -> frozenset[str]:
    """Those of a name or a text. Of an address, only its last part counts, without the extension."""
    address = _ADDRESS.fullmatch(term)
    return frozenset(word.lower() for word in _WORD.findall(address[1] or address[2] if address else term))
