"""Where a token gets its value. Only a reported finding asks, since no audit depends on a token's line."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from gate.audits.a11y.contrast.colors import Colors, Spelling, is_shade
from gate.audits.a11y.styling.sheets import app_sheets
from gate.project.tokens.build import build_theme
from gate.project.tokens.libraries.build import build_library_theme
from gate.project.tokens.libraries.lookup import app_libraries
from gate.project.tokens.stylesheets import read_sheet
from gate.project.tokens.theme import Token


def definition_of(colors: Colors, spelling: Spelling, is_dark: bool) -> Token | None:
    """The last semantic name on the way to its value, with that value written out. None for a library's default."""
    css, found = colors.css_of(spelling), None
    while len(names := re.findall(r"(?:--|\$)[\w-]+", css)) == 1 and not is_shade(names[0]):
        variable = _variable(colors, names[0], is_dark)
        if variable is None or variable == found:
            break
        css, found = variable.value, variable
    found = found or next((it for it in _in_scripts(colors, spelling) if it.path and it.line), None)
    if found is None:
        return None
    value = (is_dark and found.dark_value) or found.value
    line = _line_in_the_dark(colors, found) if is_dark and found.dark_value else found.line
    return replace(found, value=colors.theme.substitute(value, is_dark) or value, line=line)


def _line_in_the_dark(colors: Colors, token: Token) -> int:
    """A script's token has the line of its light value. If its key is written once more, that is the dark one."""
    key = re.compile(rf"\s*{re.escape(token.name.rpartition('.')[2])}\s*:")
    lines = enumerate(colors.project.text(token.path).split("\n"), 1)
    others = [number for number, line in lines if number != token.line and key.match(line)]
    return others[0] if len(others) == 1 else token.line


def _variable(colors: Colors, name: str, is_dark: bool) -> Token | None:
    project, theme = colors.project, colors.theme
    is_own_to_dark = is_dark and name in theme.dark_variables
    value = (theme.dark_variables if is_own_to_dark else theme.variables).get(name)
    found = [
        (it.scope.startswith("dark") == is_own_to_dark, it.scope != "other", path in theme.sheets, path, it.line)
        for path in app_sheets(project, theme.folder)
        for it in read_sheet(project, path).definitions
        if (it.name, it.value) == (name, value)
    ]
    return Token(name, value, *max(found)[3:]) if found and value else None


def _in_scripts(colors: Colors, spelling: Spelling) -> Iterator[Token]:
    project, folder = colors.project, colors.theme.folder
    for library in () if spelling.is_class else app_libraries(project, folder):
        for token in build_library_theme(project, folder, library).colors.values():
            if spelling.text.replace(".vars.", ".") in (token.member.replace(".vars.", "."), token.variable):
                yield Token(token.name, token.value, token.path, token.line, token.dark_value)
    draft = build_theme(project, folder)
    if spelling.is_class and (used := colors.class_token(spelling.text)):
        yield from (it for scale in draft.scales.values() if (it := scale.get(used.name)) and it.value == used.value)
    yield from (token for token in draft.named.get("color", ()) if token.name == spelling.text)
