from collections import Counter
from collections.abc import Iterator

from gate.audits.design.extract.artwork import is_painting
from gate.audits.design.extract.palettes import is_in_a_palette
from gate.audits.design.extract.styles import Style
from gate.audits.design.suggest.color_fixes import Suggestion, suggest
from gate.audits.design.suggest.library_colors import library_advice
from gate.audits.design.suggest.library_styles import library_behind
from gate.audits.design.suggest.shadows import is_shading, shadow_advice
from gate.core.rule import Hit, Span, rule
from gate.project.tokens.color import Color, is_color_syntax, parse_color
from gate.project.tokens.utility_scales import COLOR_SCALES
from gate.syntax.css.colors import color_literals, takes_color

_NO_TOKENS = "Define it once, as a CSS variable or in the theme, and refer to that."
_NONE_FITS = "No token has this colour and purpose. Add one to the theme, or use one that `gate tokens` lists."
# A drawing repeats its colour on every shape. Past this many, they are shown as one finding.
_MOST_SHOWN_APART = 8


@rule(severity="warning")
def hardcoded_color(style: Style) -> Iterator[Hit]:
    """A colour is written out where a design token belongs.

    A literal does not follow the theme, and drifts from the colours beside it. gate looks in classes, style objects,
    styled templates, SVG attributes, stylesheets, and the styles and colour props of MUI, Mantine, Chakra and Ant
    Design. It names a token only where one has the same role and hue. Token definitions, palettes, artwork, canvases,
    and email, PDF and image renderers are exempt.

    Bad:  <div className="bg-[#1e3a8a]" />
    Bad:  <svg viewBox="0 0 4 4"><path d="M0 0h4" stroke="#1e3a8a" /></svg>
    Good: <div className="bg-brand" />
    Good: <svg viewBox="0 0 4 4"><path d="M0 0h4" stroke="currentColor" /></svg>
    """
    literals = list(color_literals(style.value)) if _is_painted(style) else []
    if literals and not is_painting(style.value) and not is_in_a_palette(style):
        first_of_each_line = {style.value.count("\n", 0, span.start): span for span in reversed(literals)}
        yield from filter(None, (_hit(style, span) for span in first_of_each_line.values()))


def _is_painted(style: Style) -> bool:
    if style.name and style.name.utility:
        utility = style.name.utility
        is_from_plugin = is_color_syntax(style.value) and not style.value.isalpha() and not utility.startswith("mask")
        return utility in COLOR_SCALES or utility.startswith("bg-") or is_from_plugin
    if style.css_property.startswith("--"):
        # In CSS this defines a token. On an element it only passes a value.
        return style.origin in ("class", "object") and "mask" not in style.css_property
    if any(level.startswith(("@theme", "@media print")) or "forced-colors" in level for level in style.context):
        return False
    # A project with no tokens at all has nowhere but its stylesheets to keep its colours.
    has_tokens = style.origin != "stylesheet" or bool(style.theme.tailwind) or "color" in style.theme.kinds
    return takes_color(style.css_property) and (has_tokens or library_behind(style) is not None)


def _hit(style: Style, span: Span) -> Hit | None:
    literal, name, theme = style.value[span.start : span.end], style.name, style.theme
    color = parse_color(literal)
    at = Span(style.start, style.end) if name else Span(style.start + span.start, style.start + span.end)
    match, written, replacements = suggest(style, color, literal, at) if color else Suggestion()
    fix = match.advice(written) if match else _NONE_FITS if theme.tailwind or "color" in theme.kinds else _NO_TOKENS
    as_shadow = shadow_advice(style, color, match) if color and theme.tailwind else ""
    shown = match and match.color
    if color and (style.idiom or not (match and match.is_exact)) and (library := library_behind(style)):
        if (advice := library_advice(style, library, color, at)) is None:
            return None
        fix, written, shown, replacements = advice
        as_shadow = ""
    if color and is_shading(style, color) and not as_shadow and fix is not _NO_TOKENS:
        # A palette has nothing to say about how dark a shadow is.
        return None
    if color and match and style.origin == "attribute" and not style.idiom and max(color[:3]) < 64:
        fix += " Or use `currentColor`, to follow the text."
    swatches = (("literal", color), (written, shown))
    return Hit(
        at,
        f"`{name.text}` hard-codes a colour" if name else f"`{style.css_property}` hard-codes the colour `{literal}`",
        as_shadow or fix,
        replacements=replacements,
        swatches=tuple((label, it.hex[:7]) for label, it in swatches if it),
        detail=name.text if name else f"{style.css_property}:{literal.lower()}",
        shared=_shared(style, color, is_tokenless=fix is _NONE_FITS),
    )


def _shared(style: Style, color: Color | None, is_tokenless: bool) -> str:
    """The key for uses that one edit mends: a drawing's colour, or a white or a black that the theme lacks."""
    if _is_all_over_a_drawing(style):
        return f"{style.value} in {style.styling.file.path}"
    if color and is_tokenless and style.styling.is_stylesheet and color[:3] in ((0, 0, 0), (255, 255, 255)):
        return f"{color.hex[:7]} in {style.theme.host or '.'}"
    return ""


def _is_all_over_a_drawing(style: Style) -> bool:
    def count() -> Counter[str]:
        return Counter(it.value for it in style.styling.declarations if it.origin == "attribute")

    file = style.styling.file
    repeats = file.project.remember(("paints", file.path), count)[style.value] if style.origin == "attribute" else 0
    return repeats > _MOST_SHOWN_APART
