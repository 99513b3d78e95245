"""Puts an app's stylesheets together: which value each variable has, and what Tailwind 4 makes of `@theme`."""

import re
from collections import Counter

from gate.project.tokens.draft import Draft
from gate.project.tokens.named_tokens import add_named
from gate.project.tokens.script_tables import default_theme
from gate.project.tokens.stylesheets import Definition, Sheet
from gate.project.tokens.theme import UNREAD, Token
from gate.project.tokens.utility_scales import SCALES

# A class that defines this many variables is taken to wrap the whole app.
_WRAPPER_SIZE = 8
_NAMESPACES = {f"--{scale}": scale for scale in SCALES} | {"--text": "font-size"}
_OTHER_NAMESPACES = ("--text-shadow", "--inset-shadow", "--inset-ring", "--text-indent", "--text-underline-offset")
_LONGEST_FIRST = sorted((*_NAMESPACES, *_OTHER_NAMESPACES), key=len, reverse=True)

Placed = tuple[str, Definition]


def add_default_variables(theme: Draft) -> None:
    for name, value in default_theme(4).items():
        _define(theme, Token(name, value))
    # These two are built into the utilities.
    theme.scales["radius"] |= {"none": Token("none", "0"), "full": Token("full", "9999px")}


def add_sheets(theme: Draft, sheets: dict[str, Sheet], loaded: list[str]) -> None:
    """`loaded` lists, in order, the sheets that certainly apply. Any other only adds variables that they lack."""
    placed = [(path, item) for path in {**dict.fromkeys(loaded), **sheets} for item in sheets[path].definitions]
    for path, item in placed:
        if item.scope == "theme" and theme.tailwind == 4:
            _define(theme, Token(item.name, item.value, path, item.line))
    light, dark = _light_and_dark(placed, set(loaded))
    theme.variables |= {name: item.value for name, (_, item) in light.items()}
    theme.dark_variables = {
        name: item.value for name, (_, item) in dark.items() if item.value != theme.variables.get(name)
    }
    theme.varying = {
        item.name for _, item in placed if item.scope != "theme" and item.value != theme.variables.get(item.name)
    }
    theme.sheets = set(loaded)
    theme.global_variables = {item.name for _, item in placed if item.scope in ("root", "theme")}
    theme.declared = {item.name for _, item in placed}
    theme.class_beginnings = sorted({name for sheet in sheets.values() for name in sheet.class_beginnings})
    for sheet in sheets.values():
        theme.classes.update(sheet.classes)
        theme.element_styles.update(sheet.element_styles)
        theme.has_safelist |= sheet.has_safelist
        if size := re.fullmatch(r"(\d*\.?\d+)(px|%|r?em)", sheet.root_font_size):
            theme.rem = float(size[1]) * {"px": 1, "%": 0.16}.get(size[2], 16) or 16
    _add_page(theme, [sheets[path] for path in loaded or sheets])
    for path, item in (*(entry for entry in placed if entry[1].scope == "theme"), *light.values()):
        if theme.variables.get(item.name) == item.value or item.scope == "theme":
            name = item.call or item.name if item.scope == "sass" else f"var({item.name})"
            add_named(theme, Token(name, name, path, item.line))


def _define(theme: Draft, token: Token) -> None:
    """Apply one declaration of `@theme`."""
    variable = token.name
    if token.value == "initial":
        start = variable.removesuffix("*")
        cleared = [name for name in theme.variables if name == variable or (start != variable and _clears(start, name))]
        for name in cleared:
            del theme.variables[name]
            scale, key = _place(name)
            theme.scales.get(scale, {}).pop(key, None)
        return
    theme.variables[variable] = token.value
    scale, key = _place(variable)
    size, _, detail = key.partition("--")
    if scale and not detail and variable != "--spacing":
        old = theme.scales.setdefault(scale, {}).get(key)
        has_line_height = old is not None and old.has_line_height
        theme.scales[scale][key] = Token(key, f"var({variable})", token.path, token.line, "", has_line_height)
    elif size in theme.scales.get(scale, {}):
        theme.scales[scale][size].has_line_height = True


def _clears(start: str, name: str) -> bool:
    is_other_namespace = start == "--text-" and _place(name)[0] != "font-size"
    return f"{name}-".startswith(start) and not is_other_namespace


def _place(variable: str) -> tuple[str, str]:
    namespace = next((name for name in _LONGEST_FIRST if f"{variable}-".startswith(f"{name}-")), "")
    return _NAMESPACES.get(namespace, ""), variable[len(namespace) + 1 :]


def _light_and_dark(placed: list[Placed], loaded: set[str]) -> tuple[dict[str, Placed], dict[str, Placed]]:
    def in_scope(*scopes: str) -> dict[str, Placed]:
        found: dict[str, Placed] = {}
        for path, item in placed:
            if item.scope not in scopes:
                continue
            old_path, old = found.get(item.name, (path, item))
            if path in loaded or path == old_path or old.value == item.value:
                found[item.name] = path, item
            elif old_path not in loaded:
                # Nothing says which of the two sheets comes last.
                found[item.name] = old_path, Definition(item.name, UNREAD, old.line, old.scope)
        return found

    sizes = Counter(item.scope for _, item in placed if item.scope.startswith("."))
    wrapper = next((scope for scope, size in sizes.most_common(1) if size >= _WRAPPER_SIZE), "none")
    if re.search("theme|scheme|mode", wrapper) and any(item.scope == "root" for _, item in placed):
        wrapper = "none"
    root, light = in_scope(wrapper) | in_scope("root"), in_scope("light")
    # Where `.light` overrides the root, the root is the dark theme.
    dark = {name: root[name] for name in light if name in root} | in_scope(f"dark {wrapper}") | in_scope("dark")
    return in_scope("sass") | root | light, dark


def _add_page(theme: Draft, sheets: list[Sheet]) -> None:
    for scope, name, value in (entry for sheet in sheets for entry in sheet.page):
        mode = "dark " if scope == "dark" else ""
        if name != "@apply":
            theme.page[mode + name.partition("-")[0]] = value
            continue
        for applied in map(theme.parse, value.split()):
            if applied.variants in ((), ("dark",)) and applied.utility in ("bg", "text"):
                css = (
                    UNREAD if applied.value.startswith(("gradient", "linear", "radial")) else theme.color_value(applied)
                )
                if css is not None:
                    key = ("dark " if applied.variants else mode) + (
                        "color" if applied.utility == "text" else "background"
                    )
                    theme.page[key] = UNREAD if applied.modifier else css
