"""Reads objects in scripts, such as a Tailwind config or a theme, into plain tables."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from gate.core.text import position
from gate.project.evaluate.evaluator import Evaluator, from_json
from gate.project.evaluate.frame import Frame
from gate.project.evaluate.values import Closure, Items, Namespace, Record, Value, WithStatics, as_text, options
from gate.project.memo.keys import content
from gate.project.modules.exports import exported_names
from gate.project.project import Project
from gate.project.tokens.theme import UNREAD, Token
from gate.syntax.lower import facts as ir

# Each value is a `Token` with no name yet, or another table.
Table = dict[str, Any]
# The key of a table that may hold more than gate could read.
OPEN = "\0open"
_MAX_DEPTH = 6
_MAX_VALUES = 20_000


@cache
def default_theme(version: int) -> dict[str, Any]:
    theme: dict[str, Any] = msgspec.json.decode(Path(__file__).with_name(f"tailwind{version}.json").read_bytes())
    return theme


class ScriptReader(Evaluator):
    """An evaluator that also knows Tailwind's own modules."""

    # A theme is made to be handed to a library.
    trusts_calls = True

    def __init__(self, project: Project, path: str) -> None:
        super().__init__(project)
        self.frame = self.module(path)
        self.colors = from_json(default_theme(3)["colors"])
        # What a function in a table is called with. None leaves it unread.
        self.argument: Value = None
        self._budget = _MAX_VALUES

    def module(self, path: str) -> Frame:
        # Tokens have lines, and tables are listed whole, so all of the file counts as read.
        self.project.reads.add(content(path))
        return super().module(path)

    def imported(self, importer: str, specifier: str, name: str) -> Value:
        module = specifier.removesuffix(".js")
        if module not in ("tailwindcss/colors", "tailwindcss/defaultTheme"):
            return super().imported(importer, specifier, name)
        whole = self.colors if module.endswith("colors") else from_json(default_theme(3))
        return whole if name in ("default", "*", "=") else self.frame.member(whole, name)

    def as_object(self, value: Value) -> Value:
        if type(value) is Namespace:
            names = exported_names(self.project, value.path)
            return Record([{name: self.export(value.path, name) for name in names}])
        return Record([value.inner, value.statics]) if type(value) is WithStatics else value

    def plain(self, value: Value, path: str = "", line: int = 0, depth: int = 0) -> Table | Token:
        """`path` and `line` stand for whatever has no place of its own."""
        if type(value) is Closure and self.argument is not None:
            value = self.frame.call(value, [self.argument])
        value = self.as_object(value)
        self._budget -= 1
        if type(value) is Items and self.argument is None:
            value = Record([{str(index): item for index, item in enumerate(value.values)}])
        if type(value) is Items and value.values:
            # In a Tailwind config, a font size comes with its line height.
            first = self.plain(value.values[0], path, line, _MAX_DEPTH)
            assert isinstance(first, Token)
            first.has_line_height = len(value.values) > 1
            return first
        if type(value) is not Record or depth >= _MAX_DEPTH or self._budget < 0:
            return Token("", UNREAD if (text := as_text(value)) is None else text, path, line)
        places = self.places(value)
        names, is_open = value.shape
        table: Table = {OPEN: Token("", UNREAD, path, line)} if is_open else {}
        for name in {**names, **places}:
            if name not in value.without:
                table[name] = self.plain(self.frame.member(value, name), *places.get(name, (path, line)), depth + 1)
        return table

    def places(self, record: Record) -> dict[str, tuple[str, int]]:
        """The file and line of each property that is written out."""
        return dict(self._places(record, 0))

    def _places(self, record: Record, depth: int) -> Iterator[tuple[str, tuple[str, int]]]:
        frame: Frame | None = record.frame
        for layer in record.layers:
            if type(layer) is dict and frame is not None:
                text = self.project.text(frame.path)
                yield from ((name, (frame.path, position(text, entry.start)[0])) for name, entry in layer.items())
            elif depth < _MAX_DEPTH:
                inner = frame.evaluate(layer.value) if type(layer) is ir.Spread and frame else layer
                for option in options(inner):  # type: ignore[arg-type]
                    if type(option) is Record:
                        yield from self._places(option, depth + 1)


def leaves(table: Table, keys: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Token]]:
    for key, value in table.items():
        if isinstance(value, Token):
            yield (*keys, key), value
        else:
            yield from leaves(value, (*keys, key))


def member_path(keys: tuple[str, ...]) -> str:
    """As JavaScript writes it: `.gray[100]`."""
    return "".join(
        f"[{key}]" if key.isdecimal() else f".{key}" if re.fullmatch(r"[A-Za-z_$][\w$]*", key) else f'["{key}"]'
        for key in keys
    )
