"""Chooses the colour token to suggest: one with the same role and hue, that belongs where the colour is."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple

from gate.audits.design.extract.styles import Style
from gate.project.tokens.color import Color, distance
from gate.project.tokens.color_roles import Purpose, Role, hue_of, is_same_hue, purposes, utility_purposes
from gate.project.tokens.color_usage import is_palette
from gate.project.tokens.named_tokens import words
from gate.project.tokens.theme import Theme, Token

# Within the first distance the eye sees one colour, and beyond the second another. A status is its hue in any shade.
_ALIKE, _FAR, _FAR_FOR_A_STATUS = 0.02, 0.125, 0.2
# How much nearer a shade must be than a semantic token.
_PALETTE_PENALTY = 0.02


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
        if not self.is_exact:
            return f"Use `{written}`, the nearest token ({self.color.hex})."
        return f"Use `{written}`, an exact match" + (
            "." if self.is_constant else " here, which also follows the theme."
        )


class _Candidate(NamedTuple):
    purpose: Purpose
    color: Color
    # How much nearer it must be than a semantic token.
    penalty: float


def best_class(style: Style, color: Color, utility: str, is_shade: bool = False) -> Match | None:
    """Among the colours that a utility takes. A shade is only ever replaced by one of the app's own tokens."""
    skips_shades = style.styling.prefers_semantic_colors

    def offered() -> Iterator[Purpose]:
        for it in utility_purposes(style.theme, utility):
            if (it.token.path or not is_shade) and not (skips_shades and is_palette(it.token)):
                yield it

    return _match(style, color, (utility, is_shade, skips_shades), offered, not is_shade, is_literal=not is_shade)


def best_named(style: Style, color: Color, role: Role) -> Match | None:
    """Among the variables and theme properties that can be written where the style is."""

    def offered() -> Iterator[Purpose]:
        return purposes(style.usable_tokens("color"), role)

    return _match(style, color, (role, style.notations), offered, adds_opacity=False, is_literal=True)


def _place(style: Style) -> set[str]:
    """The words that say what is styled: its file, selector, state and property, and its own background."""
    name = style.name
    told = [style.styling.file.path.rpartition("/")[2], style.css_property, *style.context]
    if name:
        told += (name.utility, *name.variants, *(it.value for it in style.neighbours if it.utility == "bg"))
    return set(words(" ".join(told)))


def _match(
    style: Style,
    color: Color,
    choice: Hashable,
    offered: Callable[[], Iterable[Purpose]],
    adds_opacity: bool,
    is_literal: bool,
) -> Match | None:
    """`choice` stands for what is offered, so that a colour that is repeated is matched once."""
    theme = style.theme
    is_dark = "dark" in (style.name.variants if style.name else " ".join(style.context))
    follows_themes = not theme.tailwind or style.styling.prefers_semantic_colors
    candidates = theme.remember((_Candidate, choice, is_dark), lambda: list(_candidates(theme, offered(), is_dark)))
    parts = theme.remember((Purpose, choice), lambda: frozenset().union(*(it.parts for it in offered())))
    place = parts & _place(style)

    def belongs(it: _Candidate) -> bool:
        if it.purpose.parts <= place:
            # A theme's `primary` may be nearly black, but a dark grey is no more likely a button than a code block.
            return is_literal or it.purpose.has_role or hue_of(color) is not None
        # A name such as `ocean` may be that of the colour itself. Many parts share a grey by chance.
        names_a_color = not it.purpose.has_role and len(it.purpose.parts) == 1 and theme.is_constant(it.purpose.token)
        return is_literal and (names_a_color or hue_of(color) is not None) and distance(color, it.color) < _ALIKE

    def search() -> Match | None:
        fitting = [it for it in candidates if is_same_hue(color, it.color) and belongs(it)]
        return _best(theme, color, fitting, adds_opacity, follows_themes)

    return theme.remember((Match, choice, is_dark, follows_themes, color, place), search)


def _candidates(theme: Theme, offered: Iterable[Purpose], is_dark: bool) -> Iterator[_Candidate]:
    for purpose in offered:
        token = purpose.token
        if (color := theme.token_color(token, is_dark)) and color.alpha:
            yield _Candidate(purpose, color, _PALETTE_PENALTY * (not token.path or is_palette(token)))


def _best(
    theme: Theme, color: Color, candidates: list[_Candidate], adds_opacity: bool, follows_themes: bool
) -> Match | None:
    def alpha_gap(found: Color) -> float:
        return 0 if adds_opacity and found.alpha == 1 else abs(found.alpha - color.alpha)

    def among_equals(it: _Candidate) -> tuple[int, ...]:
        token, varies = it.purpose.token, not theme.is_constant(it.purpose.token)
        is_vague = not it.purpose.has_role
        return varies and not follows_themes, bool(it.purpose.parts), not token.path, varies, is_vague, len(token.name)

    def gap(found: Color) -> float:
        return distance(color, found) + alpha_gap(found) / 2

    def nearness(it: _Candidate) -> tuple[float, ...]:
        is_vague = follows_themes and not it.purpose.has_role
        return round(gap(it.color) + it.penalty + _PALETTE_PENALTY * is_vague, 4), len(it.purpose.token.name)

    same = [it for it in candidates if it.color[:3] == color[:3] and alpha_gap(it.color) < 0.0021]
    # White is chosen for being white, so no pale grey will do.
    far = _ALIKE if min(color[:3]) == 255 else _FAR
    near = (it for it in candidates if gap(it.color) <= (_FAR_FOR_A_STATUS if it.purpose.status else far))
    best = min(same, key=among_equals) if same else min(near, key=nearness, default=None)
    if best is None:
        return None
    token, found = best.purpose.token, best.color
    opacity = round(color.alpha * 100) if adds_opacity and found.alpha == 1 and color.alpha < 1 else None
    is_exact = bool(same) and found.is_clipped == color.is_clipped
    return Match(token, found, opacity, gap(found), is_exact, theme.is_constant(token))
