"""Reads design tokens in the W3C Design Tokens Community Group's JSON format."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

from gate.project.project import Project
from gate.project.tokens.draft import Draft
from gate.project.tokens.named_tokens import add_named, words
from gate.project.tokens.theme import UNREAD, Token

Keys = tuple[str, ...]

_ALIAS = re.compile(r"\{([^{}]+)\}")
_KEY = re.compile(r'"([^"]*)"\s*:')
_MAX_DEPTH = 20
_FUNCTION_SPACES = {"hsl": "{} {}% {}%", "hwb": "{} {}% {}%"} | dict.fromkeys(
    ("lab", "lch", "oklab", "oklch"), "{} {} {}"
)


def add_dtcg_tokens(project: Project, theme: Draft, paths: list[str], required: list[str]) -> None:
    """Files may refer to each other. One with "dark" in its name holds the dark theme's values."""
    light: dict[str, tuple[Any, str]] = {}
    dark: dict[str, tuple[Any, str]] = {}
    for path in paths:
        document = project.json(path)
        found = {".".join(keys): (value, path) for keys, value in [*_tokens(document, ())] or _leaves(document, ())}
        (dark if "dark" in words(path.rpartition("/")[2]) else light).update(found)
        if not found and (path in required or '"$value"' in project.text(path)):
            theme.notices.append(f"{path}: it is not valid JSON, or holds no tokens.")
    unread: dict[str, str] = {}
    by_day, by_night = dark | light, light | dark
    lines = {path: _key_lines(project.text(path)) for path in {path for _, path in by_day.values()}}
    for name, (value, path) in by_day.items():
        token = Token(f"{{{name}}}", _css(value, by_day, 0), path, _line(lines[path], name))
        in_dark = _css(dark.get(name, (value,))[0], by_night, 0)
        token.dark_value = in_dark if in_dark != token.value else ""
        add_named(theme, token)
        is_color = isinstance(value, dict) and "colorSpace" in value
        if (is_color and not theme.token_color(token)) or (token.value == UNREAD and isinstance(value, str)):
            unread.setdefault(path, name)
    theme.notices += (
        f"{path}: gate cannot read the value of `{name}`, so it is unknown." for path, name in unread.items()
    )


def _tokens(group: dict[str, Any], keys: Keys) -> Iterator[tuple[Keys, Any]]:
    for key, item in group.items():
        if isinstance(item, dict) and (not key.startswith("$") or key == "$root") and len(keys) < _MAX_DEPTH:
            # Files from before the format took the `$` prefix are still common.
            value = item.get("$value", item.get("value"))
            if "$value" in item or isinstance(value, str | int | float):
                yield (*keys, key), value
            else:
                yield from _tokens(item, (*keys, key))


def _leaves(group: dict[str, Any], keys: Keys) -> Iterator[tuple[Keys, Any]]:
    """Plain JSON, in which each value stands for itself."""
    for key, item in group.items():
        if isinstance(item, dict) and len(keys) < _MAX_DEPTH:
            yield from _leaves(item, (*keys, key))
        elif isinstance(item, str | int | float):
            yield (*keys, key), item


def _css(value: Any, tokens: dict[str, tuple[Any, str]], depth: int) -> str:
    if isinstance(value, dict) and isinstance(value.get("$ref"), str):
        value = "{" + value["$ref"].removeprefix("#/").removesuffix("/$value").replace("/", ".") + "}"
    if isinstance(value, str) and (alias := _ALIAS.fullmatch(value.strip())):
        target = tokens.get(alias[1]) or tokens.get(alias[1].removesuffix(".value"))
        return _css(target[0], tokens, depth + 1) if target and depth < _MAX_DEPTH else UNREAD
    if not isinstance(value, dict):
        return str(value).strip() if isinstance(value, str | int | float) else UNREAD
    if "unit" in value:
        return f"{value.get('value')}{value['unit']}"
    space, components = str(value.get("colorSpace")), value.get("components")
    if not isinstance(components, list) or len(components) != 3 or None in components:
        return str(value.get("hex", UNREAD))
    alpha = value.get("alpha", 1)
    if space in _FUNCTION_SPACES:
        return f"{space}({_FUNCTION_SPACES[space].format(*components).replace('none%', 'none')} / {alpha})"
    return f"color({space} {' '.join(map(str, components))} / {alpha})"


def _key_lines(text: str) -> dict[str, list[int]]:
    lines: dict[str, list[int]] = {}
    for number, line in enumerate(text.split("\n"), 1):
        for key in _KEY.findall(line):
            lines.setdefault(key, []).append(number)
    return lines


def _line(key_lines: dict[str, list[int]], name: str) -> int:
    line = 1
    for key in name.split("."):
        lines = key_lines.get(key, [])
        if (index := bisect_left(lines, line)) < len(lines):
            line = lines[index]
    return line
