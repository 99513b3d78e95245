"""Finds a token that passes."""

import math

from gate.audits.a11y.contrast.pairs import Pair, over, ratio
from gate.audits.a11y.contrast.styles import Styles
from gate.project.dom.element import Element
from gate.project.tokens.color import Color, distance
from gate.project.tokens.color_roles import fitting_tokens
from gate.project.tokens.color_usage import is_palette, prefers_semantic_colors


def rounded(value: float) -> str:
    return f"{math.floor(value * 100) / 100:.2f}"


def contrast_fix(element: Element, pair: Pair, styles: Styles) -> str:
    project, theme = element.tree.project, styles.theme

    def text_colors() -> list[tuple[str, bool, Color]]:
        colors = ((token, theme.token_color(token, pair.is_dark)) for token in fitting_tokens(theme, "text"))
        return [(token.name, is_palette(token), color) for token, color in colors if color and color.alpha == 1]

    colors = project.remember(("text colours", theme.folder, pair.is_dark), text_colors) if theme.tailwind else []
    meant = pair.text_setting.dark if pair.is_dark else pair.text_setting.light
    if isinstance(meant, Color) and ratio(over(meant, pair.background), pair.background) >= pair.needed:
        return "Remove the opacity that fades it, or raise it."
    passing = [it for it in colors if ratio(over(it[2], pair.background), pair.background) >= pair.needed]
    if not passing:
        return f"Make the text or its background darker or lighter until they reach {pair.needed:g}:1."
    wants_palette = not prefers_semantic_colors(project, theme, element.tree.path)
    family = pair.text_setting.written.rpartition("text-")[2].rpartition("-")[0]

    def remoteness(candidate: tuple[str, bool, Color]) -> tuple[bool, bool, float]:
        name, is_shade, color = candidate
        return is_shade and not wants_palette, name.rpartition("-")[0] != family, distance(color, pair.text)

    name, _, color = min(passing, key=remoteness)
    written = f"{'dark:' * pair.is_dark}{theme.prefix}text-{name}"
    use = f"`{written}` ({rounded(ratio(color, pair.background))}:1)"
    is_light_on_colour = ratio(pair.text, Color(255, 255, 255)) < 1.2
    if is_light_on_colour:
        return f"Darken the background, or use {use}."
    token = theme.token(("color",), pair.text_setting.written.rpartition("text-")[2])
    other = f"the token `{token.name}` in {token.path}" if token and token.path else "the background"
    return f"Use {use}, or change {other}."
