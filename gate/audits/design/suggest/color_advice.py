"""Chooses the colour token to suggest."""

import re
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from gate.audits.design.extract.styles import Style
from gate.project.tokens.color import Color, distance
from gate.project.tokens.color_roles import Role, fits, fitting_tokens
from gate.project.tokens.color_usage import is_palette
from gate.project.tokens.theme import Theme, Token

# Beyond this distance, a token is another colour altogether.
_FAR = 0.15
# How much nearer a token for one part of the app must be than a general one, and a shade than a semantic token.
_SPECIAL_PENALTY = 0.15
_PALETTE_PENALTY = 0.02
_SPECIAL_PURPOSE = re.compile(r"sidebar|chart|code|syntax|diff|hover|active|disabled|logo|shadow", re.IGNORECASE)


class Match(NamedTuple):
    token: Token
    color: Color
    # The opacity to add to the token, in percent, if the literal is translucent and the token is not.
    opacity: int | None
    gap: float
    is_exact: bool
    # It is this colour in every theme.
    is_constant: bool

    def class_value(self, theme: Theme) -> str:
        if self.opacity is None:
            return self.token.name
        # Tailwind 3 has a class for every fifth percent only.
        is_listed = theme.tailwind == 4 or self.opacity % 5 == 0
        return f"{self.token.name}/{self.opacity if is_listed else f'[{self.opacity / 100:g}]'}"

    def advice(self, written: str) -> str:
        if self.gap > _FAR:
            return f"No token is close: the nearest is `{written}` ({self.color.hex}). Add one if this colour is meant."
        if not self.is_exact:
            return f"Use `{written}`, the nearest token ({self.color.hex})."
        return f"Use `{written}`, an exact match" + (
            "." if self.is_constant else " here, which also follows the theme."
        )


class _Candidate(NamedTuple):
    token: Token
    color: Color
    is_special: bool
    # How much nearer it must be than a general, semantic token.
    penalty: float


def best_class(style: Style, color: Color, utility: str, only_own: bool = False) -> Match | None:
    """Among the colours that a utility takes. `only_own` leaves out Tailwind's defaults, and adds no opacity."""
    skips_shades = style.styling.prefers_semantic_colors

    def tokens() -> list[Token]:
        fitting = fitting_tokens(style.theme, utility)
        return [it for it in fitting if (it.path or not only_own) and not (skips_shades and is_palette(it))]

    return _match(style, color, (utility, only_own, skips_shades), tokens, adds_opacity=not only_own)


def best_named(style: Style, color: Color, role: Role) -> Match | None:
    """Among the variables and theme properties that can be written where the style is."""

    def tokens() -> list[Token]:
        return [token for token in style.usable_tokens("color") if fits(token, role, set())]

    return _match(style, color, (role, style.notations), tokens, adds_opacity=False)


def _match(
    style: Style, color: Color, choice: Hashable, tokens: Callable[[], list[Token]], adds_opacity: bool
) -> Match | None:
    """`choice` stands for the tokens, so that a colour that is repeated is matched once."""
    theme = style.theme
    is_dark = "dark" in (style.name.variants if style.name else " ".join(style.context))
    follows_themes = not theme.tailwind or style.styling.prefers_semantic_colors

    def search() -> Match | None:
        candidates = theme.remember((_Candidate, choice, is_dark), lambda: list(_candidates(theme, tokens(), is_dark)))
        return _best(theme, color, candidates, adds_opacity, follows_themes) if candidates else None

    return theme.remember((Match, choice, is_dark, follows_themes, color), search)


def _candidates(theme: Theme, tokens: list[Token], is_dark: bool) -> Iterator[_Candidate]:
    for token in tokens:
        if (color := theme.token_color(token, is_dark)) and color.alpha:
            is_special = bool(_SPECIAL_PURPOSE.search(token.name))
            penalty = _PALETTE_PENALTY * (not token.path or is_palette(token)) + _SPECIAL_PENALTY * is_special
            yield _Candidate(token, color, is_special, penalty)


def _best(theme: Theme, color: Color, candidates: list[_Candidate], adds_opacity: bool, follows_themes: bool) -> Match:
    def alpha_gap(found: Color) -> float:
        return 0 if adds_opacity and found.alpha == 1 else abs(found.alpha - color.alpha)

    def among_equals(it: _Candidate) -> tuple[int, ...]:
        varies = not theme.is_constant(it.token)
        return varies and not follows_themes, it.is_special, not it.token.path, varies, len(it.token.name)

    def gap(found: Color) -> float:
        return distance(color, found) + alpha_gap(found) / 2

    def nearness(it: _Candidate) -> tuple[float, int]:
        return round(gap(it.color) + it.penalty, 4), len(it.token.name)

    channels = color[:3]
    same = [it for it in candidates if it.color[:3] == channels and alpha_gap(it.color) < 0.0021]
    token, found, *_ = min(same, key=among_equals) if same else min(candidates, key=nearness)
    opacity = round(color.alpha * 100) if adds_opacity and found.alpha == 1 and color.alpha < 1 else None
    is_exact = bool(same) and found.is_clipped == color.is_clipped
    return Match(token, found, opacity, gap(found), is_exact, theme.is_constant(token))
