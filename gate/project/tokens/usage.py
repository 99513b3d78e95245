"""How an app uses its colours, judged from a sample of its components."""

import re
import zlib

from gate.core.errors import Unreadable
from gate.project.project import Project
from gate.project.selection import is_audited
from gate.project.tokens import apps
from gate.project.tokens.theme import Theme, Token
from gate.project.tokens.utilities import COLOR_SCALES

_SAMPLE_SIZE = 32
_FEWEST_TOKENS = 4
_BASICS = {"white", "black", "transparent", "current", "inherit"}
_COLOR_CLASS = re.compile(r"-(?:(?<=\bbg-)|(?<=\btext-)|(?<=\bborder-))([a-z][\w-]*)")
_SHADE = re.compile(
    r"(?:red|orange|amber|yellow|lime|green|emerald|teal|cyan|sky|blue|indigo|violet|purple|fuchsia|pink|rose|slate"
    r"|gr[ae]y|zinc|neutral|stone|mauve|olive|mist|taupe|brown)-\d+"
)


def is_palette(token: Token) -> bool:
    """Named for its hue and shade, such as `blue-500`, and not for its purpose."""
    return _SHADE.fullmatch(token.name) is not None


def semantic_colors(theme: Theme) -> set[str]:
    scales = {scale for utility in ("bg", "text", "border") for scale in COLOR_SCALES[utility]}
    tokens = (token for scale in scales for token in theme.scales.get(scale, {}).values())
    return {token.name for token in tokens if token.path and not is_palette(token)} - _BASICS


def prefers_semantic_colors(project: Project, theme: Theme, path: str = "") -> bool:
    """Whether the app works with named colours. In a small one, the file being judged, at `path`, has no say."""
    if project.config.design.palette != "auto":
        return project.config.design.palette == "forbid"
    counts = _counts(project, theme)
    if counts is None:
        return False
    votes = [count for file, count in counts.items() if file != path or len(counts) == _SAMPLE_SIZE]
    semantic, palette = (sum(count[side] for count in votes) for side in (0, 1))
    return semantic >= 2 * palette and (semantic > 0 or "foreground" in theme.scales.get("color", ()))


def has_dark_theme(project: Project, theme: Theme) -> bool:
    """The whole app can turn dark. Dark variables that only a widget or two opt into do not count."""
    if any(theme.page_color(name) != theme.page_color(name, dark=True) for name in ("background", "color")):
        return True
    if not theme.dark_variables and not any("light-dark(" in value for value in theme.variables.values()):
        return False
    counts = (_counts(project, theme) or {}).values()
    return len(counts) < _SAMPLE_SIZE or sum(semantic - palette for semantic, palette in counts) >= 0


def _counts(project: Project, theme: Theme) -> dict[str, tuple[int, int]] | None:
    """Each sampled file's semantic and palette classes. None where the theme has too few semantic colours."""

    def sample() -> dict[str, tuple[int, int]] | None:
        names = semantic_colors(theme)
        if len(names) < _FEWEST_TOKENS:
            return None
        # Chosen by a hash of the path, so that the sample hardly changes as files come and go.
        inside = (path for path in project.paths_ending(".tsx", ".jsx") if path.startswith(theme.host))
        chosen: list[str] = []
        for path in sorted(inside, key=lambda path: zlib.crc32(path.encode("utf-8", "surrogateescape"))):
            if apps.app_of(project, path) == theme.host and is_audited(project, path):
                chosen.append(path)
                if len(chosen) == _SAMPLE_SIZE:
                    break
        return {path: _count(project, path, names) for path in chosen}

    return project.remember(("colour usage", theme.folder), sample)


def _count(project: Project, path: str, semantic: set[str]) -> tuple[int, int]:
    try:
        used = _COLOR_CLASS.findall(project.text(path))
    except Unreadable:
        return 0, 0
    return sum(name in semantic for name in used), sum(_SHADE.fullmatch(name) is not None for name in used)
