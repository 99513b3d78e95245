"""Chooses the colour token to suggest."""

import re
from typing import NamedTuple

from gate.audits.design.extract.styles import Style
from gate.project.tokens.color import Color, distance
from gate.project.tokens.roles import Role, fits, fitting_tokens
from gate.project.tokens.theme import Theme, Token
from gate.project.tokens.usage import is_palette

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


def best_match(style: Style, color: Color, tokens: list[Token], adds_opacity: bool) -> Match | None:
    theme = style.theme
    is_dark = "dark" in (style.name.variants if style.name else " ".join(style.context))
    follows_themes = not theme.tailwind or style.styling.prefers_semantic_colors

    def alpha_gap(found: Color) -> float:
        return 0 if adds_opacity and found.alpha == 1 else abs(found.alpha - color.alpha)

    def among_equals(entry: tuple[Token, Color]) -> tuple[int, ...]:
        token = entry[0]
        varies, is_special = not theme.is_constant(token), bool(_SPECIAL_PURPOSE.search(token.name))
        return varies and not follows_themes, is_special, not token.path, varies, len(token.name)

    def gap(found: Color) -> float:
        return distance(color, found) + alpha_gap(found) / 2

    def nearness(entry: tuple[Token, Color]) -> tuple[float, int]:
        token, found = entry
        penalty = _PALETTE_PENALTY if not token.path or is_palette(token) else 0
        penalty += _SPECIAL_PENALTY * bool(_SPECIAL_PURPOSE.search(token.name))
        return round(gap(found) + penalty, 4), len(token.name)

    colored = [(token, found) for token in tokens if (found := theme.token_color(token, is_dark)) and found.alpha]
    same = [(token, found) for token, found in colored if found[:3] == color[:3] and alpha_gap(found) < 0.0021]
    if not colored:
        return None
    token, found = min(same, key=among_equals) if same else min(colored, key=nearness)
    opacity = round(color.alpha * 100) if adds_opacity and found.alpha == 1 and color.alpha < 1 else None
    is_exact = bool(same) and found.is_clipped == color.is_clipped
    return Match(token, found, opacity, gap(found), is_exact, theme.is_constant(token))


def class_tokens(style: Style, utility: str) -> list[Token]:
    theme = style.theme
    tokens: list[Token] = style.styling.file.project.remember(
        ("fitting tokens", theme.folder, utility), lambda: fitting_tokens(theme, utility)
    )
    return [token for token in tokens if not is_palette(token)] if style.styling.prefers_semantic_colors else tokens


def named_tokens(style: Style, role: Role) -> list[Token]:
    return [token for token in style.usable_tokens("color") if fits(token, role, set())]
