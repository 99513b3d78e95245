"""What a colour class or a CSS value comes to in one app, in each of its themes."""

import posixpath
import re
from typing import NamedTuple

from gate.project.project import Project, memoized
from gate.project.tokens.color import Color
from gate.project.tokens.color_usage import has_dark_theme
from gate.project.tokens.libraries.lookup import app_libraries, library_color, library_modes
from gate.project.tokens.stored_theme import app_theme
from gate.project.tokens.theme import UNREAD, Token
from gate.project.tokens.utility_scales import COLOR_SCALES

_MEMBER = re.compile(r"""theme(?:\.[\w$]+|\[[\w"-]+\])+""")
_VARIABLE = re.compile(r"var\((--[\w-]+)\)")
_NAMES = re.compile(r"(?:--|\$)[\w-]+")
_ONE_TOKEN = re.compile(rf"(?:(?:hsl|rgb|oklch)a?\()?var\((--[\w-]+)\)\)?|(?:\w+\.)?(\$[\w-]+)|({_MEMBER.pattern})")
_SHADE = re.compile(r"(?:\d\]?|(?:^|[-.$])(?:white|black))$")


class Spelling(NamedTuple):
    """A colour as it is written: a class, or a CSS value in which a theme's member may stand."""

    text: str
    is_class: bool = False


def is_shade(name: str) -> bool:
    """A token that is named for what it looks like. One picks another shade, and does not change it."""
    return _SHADE.search(name) is not None


class Colors:
    def __init__(self, project: Project, folder: str) -> None:
        self.project, self.theme = project, app_theme(project, folder)
        # Any file of the app's.
        self.path = posixpath.join(folder, "package.json")

    @property
    def modes(self) -> list[bool]:
        """The themes that the whole app can be in, as whether each is dark."""
        return _modes(self.project, self.theme.folder)

    def of(self, spelling: Spelling, is_dark: bool) -> Color | None:
        if spelling.is_class:
            color = self.theme.class_color(self.theme.parse(spelling.text), is_dark)
            return color if isinstance(color, Color) else None
        css = spelling.text
        if "theme" in css:
            css = _MEMBER.sub(lambda match: self._member(match[0], is_dark), css)
        if "var(" in css:
            css = _VARIABLE.sub(lambda match: self._of_library(match[0], is_dark) or match[0], css)
        return self.theme.css_color(css, is_dark)

    def _member(self, name: str, is_dark: bool) -> str:
        if (value := self._of_library(name, is_dark)) is not None:
            return value
        token = self.named_token(name)
        return UNREAD if token is None else (is_dark and token.dark_value) or token.value

    def _of_library(self, name: str, is_dark: bool) -> str | None:
        color = library_color(self.project, self.path, name, is_dark)
        return None if color is None else color.hex if isinstance(color, Color) else UNREAD

    def named_token(self, name: str) -> Token | None:
        return next((token for token in self.theme.named.get("color", ()) if token.name == name), None)

    def class_token(self, text: str) -> Token | None:
        name = self.theme.parse(text)
        return None if name.is_arbitrary else self.theme.token(COLOR_SCALES.get(name.utility, ()), name.value)

    def css_of(self, spelling: Spelling) -> str:
        return (self.theme.color_value(self.theme.parse(spelling.text)) or "") if spelling.is_class else spelling.text

    def token_name(self, spelling: Spelling) -> str:
        """The semantic token that it stands for, if it does."""
        if spelling.is_class and (token := self.class_token(spelling.text)):
            name = token.name if token.path else ""
        else:
            match = _ONE_TOKEN.fullmatch(self.css_of(spelling))
            name = match[match.lastindex or 0] if match else ""
        return "" if is_shade(name) else name

    def variables_of(self, spelling: Spelling) -> set[str]:
        """All that its value comes through."""
        names = _NAMES.findall(self.css_of(spelling))
        for name in names:
            values = f"{self.theme.variables.get(name, '')} {self.theme.dark_variables.get(name, '')}"
            names += (inner for inner in _NAMES.findall(values) if inner not in names)
        return set(names)


@memoized
def _modes(project: Project, folder: str) -> list[bool]:
    theme, path = app_theme(project, folder), posixpath.join(folder, "package.json")
    modes = {mode for library in app_libraries(project, folder) for mode in library_modes(project, path, library)}
    has_dark_object = not theme.tailwind and any(token.dark_value for token in theme.named.get("color", ()))
    if has_dark_object or has_dark_theme(project, theme):
        modes |= {True} if modes else {False, True}
    return sorted(modes or {False})
