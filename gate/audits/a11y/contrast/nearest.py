"""The least change of lightness with which a colour passes, in the notation that it is written in."""

import colorsys
import re
from bisect import bisect_left
from collections.abc import Callable

from gate.project.tokens.color import Color, parse_color

_STEPS = 200
# Each has the lightness as its second group.
_OKLCH = re.compile(r"(okl(?:ch|ab)\(\s*)([\d.]+)(%?)")
_HSL = re.compile(r"((?:hsla?\(\s*)?[\d.]+(?:deg)?[ ,]+[\d.]+%[ ,]+)([\d.]+)(%)")
_CHANNELS = re.compile(r"\d+([ ,]+)\d+[ ,]+\d+")


def nearest_value(
    css: str, measure: Callable[[Color], float], needed: float, *, may_cross: bool
) -> tuple[str, float] | None:
    """The value and its contrast. With `may_cross`, a colour that is the darker of two may become the lighter."""
    start = _color(css)
    if start is None:
        return None

    def contrast(value: str) -> float:
        return measure(_color(value) or start)

    found = []
    for ladder in _ladders(css, start):
        index = bisect_left(ladder, True, key=lambda value: contrast(value) >= needed)
        is_away = all(contrast(value) >= measure(start) for value in ladder[index // 2 : index // 2 + 1])
        if index < len(ladder) and (may_cross or is_away):
            found.append((index, ladder[index]))
    return (min(found)[1], contrast(min(found)[1])) if found else None


def _color(css: str) -> Color | None:
    """A variable may hold only the channels."""
    return parse_color(f"{'hsl' if '%' in css else 'rgb'}({css})" if css[:1].isdigit() else css)


def _ladders(css: str, color: Color) -> list[list[str]]:
    """Ever darker values and ever lighter ones, or ever less transparent ones."""
    if color.alpha < 1:
        alphas = range(int(color.alpha * 100) + 1, 101)
        return [[f"rgba({color.red}, {color.green}, {color.blue}, {alpha / 100:g})" for alpha in alphas]]
    match = _OKLCH.match(css) or _HSL.match(css)
    hue, lightness, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in color[:3]))
    scale = 100 if match and match[3] else 1
    step = int((float(match[2]) / scale if match else lightness) * _STEPS)

    def written(step: int) -> str:
        if match:
            return f"{match[1]}{step * scale / _STEPS:g}{css[match.end(2) :]}"
        red, green, blue = (round(it * 255) for it in colorsys.hls_to_rgb(hue, step / _STEPS, saturation))
        channels = _CHANNELS.fullmatch(css)
        return channels[1].join(map(str, (red, green, blue))) if channels else Color(red, green, blue).hex

    return [list(map(written, range(step, -1, -1))), list(map(written, range(step + 1, _STEPS + 1)))]
