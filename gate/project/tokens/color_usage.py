"""Whether an app works with semantic colours or with shades of the palette, by a count over all its components."""

import re
from collections import Counter

from msgspec import Struct

from gate.core.errors import Unreadable
from gate.project.project import Project, memoized
from gate.project.selection import is_audited
from gate.project.tokens import apps
from gate.project.tokens.color_roles import HUE_NAMES, hue_of
from gate.project.tokens.stored_theme import app_theme
from gate.project.tokens.theme import Theme, Token
from gate.project.tokens.utility_scales import COLOR_SCALES

_BASICS = {"white", "black", "transparent", "current", "inherit"}
_COLOR_CLASS = re.compile(r"-(?:(?<=\bbg-)|(?<=\btext-)|(?<=\bborder-))([a-z][\w-]*)")
_SHADE = re.compile(rf"(?:{'|'.join(HUE_NAMES)})-\d+")


class _Uses(Struct, array_like=True, gc=False):
    """One file's colour classes. It takes no theme, so that a new token has no file read again."""

    shades: int
    others: dict[str, int]
    has_dark_variant: bool = False


class _Verdict(Struct, array_like=True):
    """It has no counts, so that most edits leave it the same."""

    prefers_semantic: bool = False
    # The files without whose own classes it would come out the other way.
    deciding: list[str] = []
    # Most of the components that have a colour would keep it in the dark.
    is_mostly_fixed: bool = False


def is_palette(token: Token) -> bool:
    """Named for its hue and shade, such as `blue-500`, and not for its purpose."""
    return _SHADE.fullmatch(token.name) is not None


def prefers_semantic_colors(project: Project, theme: Theme, path: str = "") -> bool:
    """Whether the app works with named colours. The file being judged, at `path`, has no say."""
    if project.config.design.palette != "auto":
        return project.config.design.palette == "forbid"
    verdict = _verdict_for(project, theme)
    return verdict.prefers_semantic != (path in verdict.deciding)


def has_dark_theme(project: Project, theme: Theme) -> bool:
    """The whole app can turn dark. Dark variables that only a widget or two opt into do not count."""
    return _has_dark_theme(project, theme.folder)


@memoized
def _has_dark_theme(project: Project, folder: str) -> bool:
    theme = app_theme(project, folder)
    if any(theme.page_color(name) != theme.page_color(name, dark=True) for name in ("background", "color")):
        return True
    if not theme.dark_variables and not any("light-dark(" in value for value in theme.variables.values()):
        return False
    return not _verdict_for(project, theme).is_mostly_fixed


def _verdict_for(project: Project, theme: Theme) -> _Verdict:
    """A shared package follows the app that it is shown in."""
    return _verdict(project, theme.host) if _has_semantic_colors(project, theme.folder) else _Verdict()


@memoized
def _has_semantic_colors(project: Project, folder: str) -> bool:
    """With no grey among its own tokens, an app has to take text and borders from the palette."""
    theme = app_theme(project, folder)
    colors = (theme.token_color(token) for token in _semantic_colors(theme))
    return any(color is None or hue_of(color) is None for color in colors)


def _semantic_colors(theme: Theme) -> list[Token]:
    scales = {scale for utility in ("bg", "text", "border") for scale in COLOR_SCALES[utility]}
    tokens = (token for scale in sorted(scales) for token in theme.scales[scale].values())
    return [token for token in tokens if token.path and not is_palette(token) and token.name not in _BASICS]


@memoized
def _verdict(project: Project, folder: str) -> _Verdict:
    theme = app_theme(project, folder)
    names = {token.name for token in _semantic_colors(theme)}
    uses = {path: _uses(project, path) for path in components_of(project, folder)}
    counts = {path: sum(map(it.others.__getitem__, names.intersection(it.others))) for path, it in uses.items()}
    semantic, shades = sum(counts.values()), sum(it.shades for it in uses.values())
    has_foreground = "foreground" in theme.scales["color"]

    def prefers(semantic: int, shades: int) -> bool:
        return semantic >= 2 * shades and (semantic > 0 or has_foreground)

    overall = prefers(semantic, shades)
    deciding = [path for path, it in uses.items() if prefers(semantic - counts[path], shades - it.shades) != overall]
    adapting = {path for path, it in uses.items() if counts[path] or it.has_dark_variant}
    fixed = [path for path, it in uses.items() if it.shades and path not in adapting]
    return _Verdict(overall, deciding, len(fixed) > len(adapting))


@memoized
def components_of(project: Project, folder: str) -> list[str]:
    inside = (path for path in project.paths_ending(".tsx", ".jsx") if path.startswith(folder))
    return [path for path in inside if apps.app_of(project, path) == folder and is_audited(project, path)]


@memoized
def _uses(project: Project, path: str) -> _Uses:
    try:
        text = project.text(path)
    except Unreadable:
        return _Uses(0, {})
    used = Counter(_COLOR_CLASS.findall(text))
    others = {name: used[name] for name in sorted(used) if not _SHADE.fullmatch(name)}
    return _Uses(used.total() - sum(others.values()), others, "dark:" in text)
