"""In which of an app's themes a pair is seen."""

import re

from gate.audits.a11y.contrast.pairs import Pair
from gate.audits.a11y.contrast.styles import Styles
from gate.audits.a11y.contrast.variants import owner_of
from gate.audits.a11y.styling.sheets import app_sheets
from gate.core.errors import Unreadable
from gate.project.project import Project, memoized
from gate.project.selection import SCRIPTS, STYLESHEETS
from gate.project.tokens import apps
from gate.project.tokens.color_usage import components_of
from gate.project.tokens.stored_theme import app_theme

_FOLLOWS_THE_SYSTEM = re.compile(r"prefers-color-scheme|light-dark\(")
_SWITCH = re.compile(r"""["'` ]dark["'`]|["'`]dark |(?:Theme|Scheme|Mode)Provider""")
_PINNED_DARK = re.compile(
    r"""forcedTheme=\{?["']dark|<(?:html|body)\b[^<>]*\bclass(?:Name)?=[^<>?&]*["'` ]dark["'` ]"""
)


def is_judged(pair: Pair, styles: Styles) -> bool:
    page = pair.layers[-1].setting
    if pair.is_dark and pair.is_on_page and page.light == page.dark:
        # Something that gate does not see darkens the page, if anything does.
        return False
    if pair.is_dark in styles.colors.modes:
        return True
    # In an app with no dark theme, a shared component's `dark:` classes are for some other app.
    is_opted_in = pair.ink.setting.is_dark_only or pair.paper.setting.is_dark_only
    return is_opted_in and owner_of(pair.ink.source) is owner_of(pair.paper.source) is None


@memoized
def is_dark_dormant(project: Project, folder: str) -> bool:
    """The stylesheets have a dark theme, as a starter kit's do, but nothing is seen to turn it on."""
    theme = app_theme(project, folder)
    folders = tuple({folder, theme.host, *apps.packages_used_by(project, theme.host)})
    scripts = (path for path in project.paths_ending(".html", *SCRIPTS) if path.startswith(folders))
    paths = (*app_sheets(project, folder), *scripts)
    return bool(theme.dark_variables) and not any(_may_switch(project, path) for path in paths)


@memoized
def is_always_dark(project: Project, folder: str) -> bool:
    documents = apps.own_files(project, folder, project.paths_ending(".html"))
    return any(_pins_dark(project, path) for path in (*documents, *components_of(project, folder)))


@memoized
def _pins_dark(project: Project, path: str) -> bool:
    text = _text(project, path)
    return ("forcedTheme" in text or "<html" in text or "<body" in text) and _PINNED_DARK.search(text) is not None


@memoized
def _may_switch(project: Project, path: str) -> bool:
    text = _text(project, path)
    return bool(_FOLLOWS_THE_SYSTEM.search(text) or (not path.endswith(STYLESHEETS) and _SWITCH.search(text)))


def _text(project: Project, path: str) -> str:
    try:
        return project.text(path)
    except Unreadable:
        return ""
