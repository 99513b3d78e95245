"""Sass maps, each of whose entries is a token."""

import re
from collections.abc import Iterator

from gate.syntax.css.statements import split_top_level

_MERGE = re.compile(r"map[.-](?:deep-)?merge\((.*)\)", re.DOTALL)
_QUOTES = "\"'"
_MAX_DEPTH = 6


def map_entries(value: str, keys: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
    """The keys, as they are written, that lead to each value of a map. A merge gives those of its written maps."""
    if len(keys) > _MAX_DEPTH:
        return
    if merge := _MERGE.fullmatch(value):
        for part in split_top_level(merge[1]):
            yield from map_entries(part, keys)
    elif value.startswith("(") and value.endswith(")"):
        for pair in (split_top_level(part, ":") for part in split_top_level(value[1:-1])):
            if len(pair) == 2:
                inner = (*keys, pair[0])
                yield from list(map_entries(pair[1], inner)) or [(inner, pair[1])]


def entry_name(arguments: list[str]) -> str:
    """One name for an entry, however the arguments of `map.get` are written. The first is the map."""
    variable, *keys = arguments or [""]
    return variable.rpartition(".")[2] + "".join(f"[{key.strip(_QUOTES)}]" for key in keys)
