"""WCAG's arithmetic."""

import math
from collections.abc import Iterable
from functools import lru_cache

from gate.project.tokens.color import Color

# What small text needs, and what large text does.
PASSING, PASSING_IF_LARGE = 4.5, 3.0
CLEAR, WHITE, BLACK = Color(0, 0, 0, 0), Color(255, 255, 255), Color(0, 0, 0)


@lru_cache(maxsize=4096)
def ratio(first: Color, second: Color) -> float:
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def luminance(color: Color) -> float:
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color[:3])
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def over(top: Color, bottom: Color) -> Color:
    alpha = top.alpha + bottom.alpha * (1 - top.alpha)
    if top.alpha >= 1 or not alpha:
        return top
    if not top.alpha:
        return bottom
    share = top.alpha / alpha
    red, green, blue = (round(a * share + b * (1 - share)) for a, b in zip(top[:3], bottom[:3], strict=True))
    return Color(red, green, blue, alpha)


def painted(text: Color, layers: Iterable[Color]) -> tuple[Color, Color]:
    """What is seen of text and beside it, on backgrounds from the nearest outwards."""
    background = CLEAR
    for layer in layers:
        text, background = over(text, layer), over(background, layer)
    return text, background


def is_extreme(color: Color) -> bool:
    """White or black, or nearly."""
    return min(ratio(color, WHITE), ratio(color, BLACK)) < 1.1


def rounded(value: float) -> str:
    return f"{math.floor(value * 100) / 100:.2f}"
