"""Other colours for a pair that keep its roles and hues, and pass in every theme."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from gate.audits.a11y.contrast.colors import Colors, Spelling
from gate.audits.a11y.contrast.nearest import nearest_value
from gate.audits.a11y.contrast.pairs import Layer, Pair, worlds_of
from gate.audits.a11y.contrast.ratios import is_extreme, luminance, painted, ratio, rounded
from gate.audits.a11y.contrast.styles import Conditional, Styles, Undecided, holds
from gate.audits.a11y.contrast.themes import is_judged
from gate.project.dom.element import Element
from gate.project.tokens.color import Color, distance
from gate.project.tokens.color_roles import is_same_hue, utility_purposes
from gate.project.tokens.color_usage import prefers_semantic_colors
from gate.project.tokens.named_tokens import words
from gate.project.tokens.utility_scales import COLOR_SCALES
from gate.syntax.css.classes import ClassName, with_value

_VANISHED = 1.3
# A token beyond this is for emphasis, and no stand-in for a quiet one.
_MOST_FOR_A_TOKEN = 11


class Remedy(NamedTuple):
    layer: Layer
    # What is written, and what to write in its place.
    old: str
    new: str
    ratio: float

    @property
    def title(self) -> str:
        return f"Use `{self.new}` in place of `{self.old}` ({rounded(self.ratio)}:1)"


def remedies(element: Element, pair: Pair, styles: Styles) -> Iterator[Remedy]:
    """The nearest first. White or black text is meant as it is, so there it is the background that changes."""
    if pair.is_faded:
        return
    pairs = [it.pair for is_dark in (False, True) for it in worlds_of(element, styles, is_dark) if it.pair]
    pairs = [it for it in pairs if is_judged(it, styles)]
    for layer in (pair.paper, pair.ink) if is_extreme(pair.text) else (pair.ink, pair.paper):
        # A background that is nearly the text's colour would have to become another colour altogether.
        if layer is pair.ink or pair.ratio >= _VANISHED:
            written = _as_written(layer, pair, element, styles)
            alike = (it for it in pairs if layer == it.ink or layer in it.layers)
            concerned = [it for it in alike if _as_written(layer, it, element, styles) is written]
            find = _with_classes if layer.setting.spelling.is_class else _with_values
            yield from find(layer, pair, concerned, styles.colors)


def _as_written(layer: Layer, pair: Pair, element: Element, styles: Styles) -> Conditional | None:
    """Two variants may each have the same class, and only one of them is changed."""
    for found in styles.of(layer.source).get(layer.setting.kind, ()):
        with suppress(Undecided):
            if found.setting == layer.setting and holds(found.when, element.place.assumed | pair.answers):
                return found
    return None


def _ratio_with(changed: Layer, color: Color | None, pair: Pair) -> float:
    paints = [color if it == changed else it.setting.value(pair.is_dark) for it in (pair.ink, *pair.layers)]
    known = [paint for paint in paints if isinstance(paint, Color)]
    seen = painted(known[0], known[1:]) if known == paints else None
    return ratio(*seen) if seen and seen[1].alpha == 1 else 0


def _margin(layer: Layer, pairs: list[Pair], color: Color) -> float:
    return min(_ratio_with(layer, color, pair) / pair.needed for pair in pairs)


def _nearest_literal(layer: Layer, css: str, pair: Pair, concerned: list[Pair]) -> tuple[str, float] | None:
    is_text = layer is pair.ink
    found = nearest_value(css, partial(_margin, layer, concerned), 1, may_cross=is_text)
    return found and (found[0], found[1] * pair.needed)


def _with_values(layer: Layer, pair: Pair, concerned: list[Pair], colors: Colors) -> Iterator[Remedy]:
    css = layer.setting.spelling.text
    if layer.setting.written.endswith(f": {css}") and (found := _nearest_literal(layer, css, pair, concerned)):
        yield Remedy(layer, css, *found)


def _with_classes(layer: Layer, pair: Pair, concerned: list[Pair], colors: Colors) -> Iterator[Remedy]:
    old, prefix = layer.setting.spelling.text, colors.theme.prefix
    name = colors.theme.parse(old)
    if name.is_arbitrary:
        found = None if name.modifier else _nearest_literal(layer, name.css, pair, concerned)
        if found:
            yield Remedy(layer, old, with_value(name, f"[{found[0].replace(' ', '_')}]", prefix), found[1])
        return

    def passes(text: str, is_dark: bool) -> bool:
        color, pairs = colors.of(Spelling(text, True), is_dark), [it for it in concerned if it.is_dark == is_dark]
        return not pairs or (color is not None and _margin(layer, pairs, color) >= 1)

    def in_the_dark(text: str) -> str:
        other = colors.theme.parse(text)
        return with_value(other._replace(variants=("dark",)), other.value, prefix)

    candidates = list(_candidates(layer, name, pair, colors))
    for new in (it for it in candidates if passes(it, pair.is_dark)):
        reached = _ratio_with(layer, colors.of(Spelling(new, True), pair.is_dark), pair)
        if pair.is_dark and not layer.setting.is_dark_only:
            yield Remedy(layer, old, f"{old} {in_the_dark(new)}", reached)
        elif passes(new, not pair.is_dark):
            yield Remedy(layer, old, new, reached)
        elif colors.of(Spelling(new, True), False) != colors.of(Spelling(new, True), True):
            # A token that follows the theme does not belong on a background that stays as it is.
            continue
        elif dark := next((it for it in (old, *candidates) if passes(it, True)), None):
            yield Remedy(layer, old, f"{new} {in_the_dark(dark)}", reached)


def _candidates(layer: Layer, name: ClassName, pair: Pair, colors: Colors) -> Iterator[str]:
    theme, is_text, was = colors.theme, layer is pair.ink, layer.setting.value(pair.is_dark)
    assert isinstance(was, Color)
    if is_text and name.modifier:
        shares = range(int(was.alpha * 10 + 1.01) * 10, 100, 10)
        yield from (with_value(name, f"{name.value}/{share}", theme.prefix) for share in shares)
        name = name._replace(modifier="")
        yield with_value(name, name.value, theme.prefix)
    family = _family_of(name.value)
    shades = [it for it in theme.tokens(COLOR_SCALES[name.utility]) if family and _family_of(it.name) == family]
    wants_tokens = is_text and (not family or prefers_semantic_colors(colors.project, theme, layer.source.tree.path))
    surface = set(words(theme.parse(pair.paper.setting.spelling.text).value))
    purposes = (it for it in (utility_purposes(theme, "text") if wants_tokens else ()) if it.parts <= surface)
    tokens = [it.token for it in purposes if it.token.path and (it.has_role or it.status)]
    for group, suits in ((tokens, partial(_can_stand_for, was, pair)), (shades, partial(_keeps_sides, layer, pair))):
        known = ((theme.token_color(token, pair.is_dark), token.name) for token in group)
        ranked = sorted((distance(color, was), value) for color, value in known if color and suits(color))
        yield from (with_value(name, value, theme.prefix) for _, value in ranked)
    if is_text and pair.is_dark and name.value == "black":
        yield with_value(name, "white", theme.prefix)


def _family_of(name: str) -> str:
    family, _, shade = name.rpartition("-")
    return family if shade.isdecimal() else ""


def _can_stand_for(was: Color, pair: Pair, color: Color) -> bool:
    """Quiet text stays quiet, unless it has all but vanished and so was never meant to be."""
    return is_same_hue(color, was) and (pair.ratio < _VANISHED or ratio(color, pair.background) <= _MOST_FOR_A_TOKEN)


def _keeps_sides(layer: Layer, pair: Pair, color: Color) -> bool:
    """A light background does not become a dark one."""
    text = luminance(pair.text)
    return layer is pair.ink or (luminance(color) > text) == (luminance(pair.background) > text)
