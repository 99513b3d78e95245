"""What was found, for people to read."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from gate.project.modules.manifests import dependencies
from gate.project.project import Project
from gate.project.tokens import apps
from gate.project.tokens.build import build_theme
from gate.project.tokens.draft import Draft
from gate.project.tokens.libraries.build import build_library_theme
from gate.project.tokens.libraries.lookup import app_libraries
from gate.project.tokens.libraries.model import LibraryTheme
from gate.project.tokens.theme import UNREAD, Theme, Token
from gate.project.tokens.utility_scales import COLOR_SCALE_NAMES


@dataclass(kw_only=True)
class WholeTheme(Draft):
    libraries: list[LibraryTheme]


class Listed(NamedTuple):
    kind: str
    name: str
    # None where it is unknown.
    value: str | None
    # Only where it differs in the dark theme.
    dark: str | None
    # Empty for one of Tailwind's or a library's defaults.
    path: str
    line: int

    @property
    def is_color(self) -> bool:
        return self.kind in COLOR_SCALE_NAMES


def whole_theme_for(project: Project, path: str) -> WholeTheme:
    """With the line of each token, which the theme that audits see does not have."""
    return _whole_theme(project, apps.app_of(project, path))


def _whole_theme(project: Project, folder: str) -> WholeTheme:
    libraries = [build_library_theme(project, folder, library) for library in app_libraries(project, folder)]
    theme = WholeTheme(**vars(build_theme(project, folder)), libraries=libraries)
    theme.notices += (notice for library in theme.libraries for notice in library.notices)
    return theme


def app_themes(project: Project) -> list[WholeTheme]:
    """The theme of each app that has one. A package that only borrows a theme counts if it has components."""
    with_markup = {apps.app_of(project, path) for path in project.paths_ending(".tsx", ".jsx")}
    themes = [_whole_theme(project, folder) for folder in sorted(apps.app_folders(project))]
    themes = [theme for theme in themes if theme.host == theme.folder or theme.folder in with_markup]
    for theme in themes:
        # A folder with no components, such as a server's, does not share the libraries of the one above.
        own = dependencies(project, theme.folder)
        theme.libraries = [it for it in theme.libraries if theme.folder in with_markup or it.library.value in own]
    return [it for it in themes if it.entries or it.named or it.notices or it.tailwind or it.libraries]


def listed_tokens(theme: WholeTheme, with_defaults: bool = False) -> Iterator[Listed]:
    """Tailwind's and the libraries' scales, then the variables and theme objects that are behind none of them."""
    in_scales = [(scale, token) for scale, tokens in theme.scales.items() for token in tokens.values()]
    values = " ".join(
        f"{token.value} {theme.variables.get(token.value[4:-1], '')}" for _, token in in_scales if token.path
    )
    named = [(kind, token) for kind, tokens in theme.named.items() for token in tokens if token.name not in values]
    for library in theme.libraries:
        # Emotion's reader finds the same objects.
        named = [(kind, token) for kind, token in named if token.path not in library.scripts]
        for kind, table in (("color", library.colors), ("spacing", library.spacing)):
            has_dark = True in library.modes
            in_scales += ((kind, it if has_dark else replace(it, dark_value="")) for it in table.values())
    for kind, token in (*in_scales, *named):
        if token.path or with_defaults:
            light, dark = (shown_value(theme, kind, token, is_dark) for is_dark in (False, True))
            yield Listed(kind, token.name or "DEFAULT", light, dark if dark != light else None, token.path, token.line)


def shown_value(theme: Theme, kind: str, token: Token, dark: bool) -> str | None:
    value = token.dark_value if dark and token.dark_value else token.value
    if kind in COLOR_SCALE_NAMES and (color := theme.token_color(token, dark)):
        return color.hex
    css = None if value == UNREAD else theme.substitute(value, dark)
    length = theme.length(value) if css and css.startswith("calc(") else None
    return css if length is None else f"{length:g}px"


def heading(theme: WholeTheme) -> str:
    setups = [(f"Tailwind {theme.tailwind}", theme.entries)] if theme.tailwind else []
    setups += ((f"{it.library.title} {it.major}", it.entries) for it in theme.libraries)
    named = (name + (f" in {', '.join(entries)}" if entries else "") for name, entries in setups)
    return f"{theme.folder or '.'}: {'; '.join(named) or 'no Tailwind'}"


def token_summary(project: Project) -> list[str]:
    """One line an app."""
    lines = []
    for theme in app_themes(project):
        counts = Counter("colour" if token.is_color else "other token" for token in listed_tokens(theme))
        found = " and ".join(f"{count} {noun}{'s' * (count != 1)}" for noun, count in sorted(counts.items()))
        lines.append(f"{heading(theme).removeprefix('.: ')}, {found or 'no tokens of its own'}")
    return lines
