"""Reads the theme objects of styled-components and Emotion."""

import posixpath
from collections.abc import Iterator

from msgspec.structs import replace

from gate.project.evaluate.values import Closure, Record, Value, options
from gate.project.project import Project
from gate.project.tokens.draft import Draft
from gate.project.tokens.named_tokens import add_named, words
from gate.project.tokens.script_tables import OPEN, ScriptReader, Table, leaves, member_path
from gate.project.tokens.theme import Token


def add_theme_objects(project: Project, theme: Draft, providers: list[str], named: list[str]) -> None:
    """What is given to a `ThemeProvider` is a theme. It often comes through a hook, so names count too."""
    found = [entry for path in named for entry in _exported(project, path)]
    found += (entry for path in providers for entry in _provided(project, path))
    tokens: dict[str, Token] = {}
    for root, is_dark, table in sorted(found, key=lambda entry: entry[1]):
        for keys, token in leaves(table):
            name = root + member_path(keys)
            if keys[-1] == OPEN:
                continue
            if name not in tokens:
                tokens[name] = replace(token, name=name)
            elif is_dark and not tokens[name].dark_value:
                tokens[name].dark_value = token.value
    for token in tokens.values():
        add_named(theme, token)
    theme.add_scripts(token.path for kind in theme.named.values() for token in kind if token.name in tokens)


def _provided(project: Project, path: str) -> Iterator[tuple[str, bool, Table]]:
    reader = ScriptReader(project, path)
    for element in reader.frame.facts.elements:
        if element.name.endswith("ThemeProvider") and (entry := element.attribute("theme")):
            value = reader.alone(path, element.function).evaluate(entry.value)
            tables = [table for option in options(value) if isinstance(table := reader.plain(option, path, 1), dict)]
            yield from (
                ("theme", len(tables) > 1 and _looks_dark(table), table) for table in tables if set(table) - {OPEN}
            )


def _looks_dark(table: Table) -> bool:
    colors = Draft()
    for keys, token in leaves(table):
        if {"background", "bg", "body", "surface"} & set(words(keys[-1])) and (color := colors.token_color(token)):
            return sum(color[:3]) < 3 * 128
    return False


def _exported(project: Project, path: str) -> Iterator[tuple[str, bool, Table]]:
    reader = ScriptReader(project, path)
    file_name = posixpath.splitext(path)[0].removesuffix("/index").rpartition("/")[2]
    for export in reader.frame.facts.exports:
        name = file_name if export in ("default", "=") else export
        is_whole = bool({"theme", "light", "dark"} & set(words(name)))
        value: Value = reader.export(path, export)
        if type(value) is Closure and is_whole and not name.startswith("use") and not value.function.has_markup:
            value = reader.frame.call(value, [Record([])])
        table = reader.plain(value, path, 1)
        if not isinstance(table, dict):
            continue
        if isinstance(table.get("light"), dict) and isinstance(table.get("dark"), dict):
            yield from (("theme", mode == "dark", table[mode]) for mode in ("light", "dark"))
        else:
            yield "theme" if is_whole else name, bool({"dark", "black"} & set(words(name))), table
