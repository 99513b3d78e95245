"""What was found, for people to read."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from gate.project.project import Project
from gate.project.tokens import apps
from gate.project.tokens.build import build_theme
from gate.project.tokens.draft import Draft
from gate.project.tokens.theme import UNREAD, Token
from gate.project.tokens.utility_scales import COLOR_SCALE_NAMES


class Listed(NamedTuple):
    kind: str
    name: str
    # None where it is unknown.
    value: str | None
    # Only where it differs in the dark theme.
    dark: str | None
    # Empty for one of Tailwind's defaults.
    path: str
    line: int

    @property
    def is_color(self) -> bool:
        return self.kind in COLOR_SCALE_NAMES


def whole_theme_for(project: Project, path: str) -> Draft:
    """With the line of each token, which the theme that audits see does not have."""
    return build_theme(project, apps.app_of(project, path))


def app_themes(project: Project) -> list[Draft]:
    """The theme of each app that has one. A package that only borrows a theme counts if it has components."""
    with_markup = {apps.app_of(project, path) for path in project.paths_ending(".tsx", ".jsx")}
    themes = [build_theme(project, folder) for folder in sorted(apps.app_folders(project))]
    themes = [theme for theme in themes if theme.host == theme.folder or theme.folder in with_markup]
    return [theme for theme in themes if theme.entries or theme.named or theme.notices or theme.tailwind]


def listed_tokens(theme: Draft, with_defaults: bool = False) -> Iterator[Listed]:
    """Tailwind's scales, and then the variables and theme objects that are not behind one of their tokens."""
    in_scales = [(scale, token) for scale, tokens in theme.scales.items() for token in tokens.values()]
    values = " ".join(
        f"{token.value} {theme.variables.get(token.value[4:-1], '')}" for _, token in in_scales if token.path
    )
    named = [(kind, token) for kind, tokens in theme.named.items() for token in tokens if token.name not in values]
    for kind, token in (*in_scales, *named):
        if token.path or with_defaults:
            light, dark = (_shown(theme, kind, token, is_dark) for is_dark in (False, True))
            yield Listed(kind, token.name or "DEFAULT", light, dark if dark != light else None, token.path, token.line)


def _shown(theme: Draft, kind: str, token: Token, dark: bool) -> str | None:
    value = token.dark_value if dark and token.dark_value else token.value
    if kind in COLOR_SCALE_NAMES and (color := theme.token_color(token, dark)):
        return color.hex
    css = None if value == UNREAD else theme.substitute(value, dark)
    length = theme.length(value) if css and css.startswith("calc(") else None
    return css if length is None else f"{length:g}px"


def heading(theme: Draft) -> str:
    setup = f"Tailwind {theme.tailwind}" if theme.tailwind else "no Tailwind"
    return f"{theme.folder or '.'}: {setup}" + (f" in {', '.join(theme.entries)}" if theme.entries else "")


def token_summary(project: Project) -> list[str]:
    """One line an app."""
    lines = []
    for theme in app_themes(project):
        counts = Counter("colour" if token.is_color else "other token" for token in listed_tokens(theme))
        found = " and ".join(f"{count} {noun}{'s' * (count != 1)}" for noun, count in sorted(counts.items()))
        lines.append(f"{heading(theme).removeprefix('.: ')}, {found or 'no tokens of its own'}")
    return lines
