"""Colours as sRGB. coloraide takes 100 ms to import, so it is loaded only for what is not hexadecimal."""

import math
import re
from functools import cache
from typing import Any, NamedTuple

import msgspec

from gate.core.cache import Cache
from gate.syntax.css.colors import NAMED_COLORS
from gate.syntax.css.statements import split_top_level

_HEX = re.compile(r"#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_FUNCTION = re.compile(r"(rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color|color-mix|--alpha)\((.*)\)", re.DOTALL)
_SHARE = re.compile(r"^(.*?)(?:\s+([\d.]+)%)?$", re.DOTALL)

_CACHE_KEY, _MAX_STORED = "colour conversions 1", 5000
_conversions: dict[str, list[float]] = {}
_unstored: dict[str, list[float]] = {}


class Color(NamedTuple):
    """Channels from 0 to 255, and alpha from 0 to 1."""

    red: int
    green: int
    blue: int
    alpha: float = 1.0
    # It lies outside sRGB, so a wide-gamut screen shows something more vivid than these channels.
    is_clipped: bool = False

    @property
    def hex(self) -> str:
        alpha = f"{round(self.alpha * 255):02x}" if self.alpha < 1 else ""
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}{alpha}"

    def faded(self, opacity: float) -> "Color":
        return self._replace(alpha=self.alpha * opacity)


def is_color_syntax(value: str) -> bool:
    """It can only be a colour, whether or not its channels are known."""
    value = value.lower()
    is_keyword = value in NAMED_COLORS or value in ("transparent", "currentcolor")
    return is_keyword or bool(_HEX.fullmatch(value) or _FUNCTION.fullmatch(value)) or value.startswith("light-dark(")


@cache
def parse_color(value: str) -> Color | None:
    """A colour with no variable left in it."""
    value = value.strip().lower()
    value = {"white": "#fff", "black": "#000", "transparent": "#0000"}.get(value, value)
    if _HEX.fullmatch(value):
        digits = value[1:] if len(value) > 5 else "".join(digit * 2 for digit in value[1:])
        red, green, blue, opacity = bytes.fromhex(digits.ljust(8, "f"))
        return Color(red, green, blue, opacity / 255)
    if not is_color_syntax(value):
        return None
    try:
        *coordinates, alpha = _converted(value, "srgb")
    except (ValueError, OverflowError):
        return None
    channels = [round(min(max(channel, -1), 2) * 255) for channel in coordinates]
    red, green, blue = clipped = [min(max(channel, 0), 255) for channel in channels]
    return Color(red, green, blue, alpha, clipped != channels)


def _converted(value: str, space: str) -> list[float]:
    """Its coordinates in a space, and then its alpha."""
    key = f"{space} {value}"
    if key not in _conversions:
        color = _parse(value).convert(space)
        _conversions[key] = _unstored[key] = [*color.coords(nans=False), color.alpha(nans=False)]
    return _conversions[key]


def recall_colors(store: Cache) -> None:
    """Take up the conversions of earlier runs, so that only a colour never seen before needs coloraide."""
    _conversions.update(msgspec.msgpack.decode(store.get(_CACHE_KEY) or b"\x80"))


def store_colors(store: Cache) -> None:
    if _unstored:
        recall_colors(store)
        store.put(_CACHE_KEY, msgspec.msgpack.encode(_conversions if len(_conversions) < _MAX_STORED else _unstored))
        _unstored.clear()


def _parse(value: str) -> Any:
    import coloraide

    function = _FUNCTION.fullmatch(value)
    name, arguments = (function[1], split_top_level(function[2])) if function else ("", [])
    if name == "--alpha" and len(arguments) == 1:
        color, share = split_top_level(arguments[0], "/")
        name, arguments = "color-mix", ["in oklab", f"{color} {share}", "transparent"]
    if name in ("rgb", "rgba") and len(arguments) == 2 and is_color_syntax(arguments[0]):
        # Sass's rgba($color, 0.5)
        return _parse(arguments[0]).set("alpha", float(arguments[1]))
    if name != "color-mix":
        return coloraide.Color(value)
    space, *mixed = arguments
    (first, first_share), (second, second_share) = (_SHARE.findall(part)[0] for part in map(_share_last, mixed))
    weight = float(first_share) if first_share else 100 - float(second_share or 50)
    other = float(second_share) if second_share else 100 - weight
    if weight + other <= 0:
        raise ValueError(value)
    result = _parse(first).mix(_parse(second), other / (weight + other), space=space.split()[-1])
    return result.set("alpha", result.alpha() * min(1, (weight + other) / 100))


def _share_last(part: str) -> str:
    return " ".join(sorted(split_top_level(part, " "), key=lambda word: word.endswith("%")))


def distance(first: Color, second: Color) -> float:
    """In Oklab, ignoring alpha. Hue and chroma count double, so that a grey is nearest to another grey."""
    return 0 if first[:3] == second[:3] else math.dist(_oklab(*first[:3]), _oklab(*second[:3]))


@cache
def _oklab(red: int, green: int, blue: int) -> list[float]:
    lightness, a, b, _ = _converted(Color(red, green, blue).hex, "oklab")
    return [lightness, 2 * a, 2 * b]
