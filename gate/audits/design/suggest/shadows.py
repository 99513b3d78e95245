"""Shadows, whose token is the whole shadow and not its colour."""

import math
import re

from gate.audits.design.extract.styles import Style
from gate.audits.design.suggest.color_advice import Match
from gate.project.tokens.color import Color
from gate.project.tokens.color_roles import hue_of
from gate.project.tokens.theme import Token
from gate.syntax.css.classes import with_value
from gate.syntax.css.statements import split_top_level

_LENGTH = re.compile(r"(-?\d*\.?\d+)(?:px)?")


def is_shading(style: Style, color: Color) -> bool:
    """A grey that only darkens or lightens what is behind a shadow."""
    is_shadow = "shadow" in (style.name.text if style.name else style.css_property + style.value)
    is_translucent = color.alpha < 1 or "alpha" in style.value or "rgba(" in style.value
    return is_shadow and is_translucent and hue_of(color) is None


def shadow_advice(style: Style, color: Color, match: Match | None) -> str:
    """Empty where Tailwind has no class for this kind of shadow."""
    theme, geometry = style.theme, _geometry(style.value)
    name = style.name or theme.parse("")
    if not any(geometry) or (style.css_property != "box-shadow" and name.utility != "shadow"):
        return ""
    is_inset = "inset" in style.value
    if not any(geometry[:3]):
        if match is None:
            return ""
        utility = "inset-ring" if is_inset and theme.tailwind == 4 else "ring"
        inset = ["inset"] if is_inset and theme.tailwind == 3 else []
        values = (f"{geometry[3]:g}", *inset, match.class_value(theme))
        ring = " ".join(with_value(name, value, theme.prefix, utility) for value in values)
        return f"Use `{ring}`, the nearest ring, to draw this line."
    if not is_shading(style, color):
        return ""

    def gap(token: Token) -> tuple[bool, float]:
        css = theme.substitute(token.value) or ""
        return ("inset" in css) != is_inset, math.dist(_geometry(css), geometry)

    token = min((it for it in theme.tokens(("shadow",)) if it.name != "none"), key=gap, default=None)
    if token is None:
        return ""
    written = with_value(name, token.name, theme.prefix, "shadow")
    return f"Use `{written}`, the nearest shadow token, or add this shadow to the theme."


def _geometry(shadow: str) -> list[float]:
    """The offsets, blur and spread of its softest layer."""
    layers = [
        [
            *(float(length[1]) for word in split_top_level(layer, " ") if (length := _LENGTH.fullmatch(word))),
            0,
            0,
            0,
            0,
        ][:4]
        for layer in split_top_level(shadow) or [""]
    ]
    return max(layers, key=lambda layer: layer[2])
