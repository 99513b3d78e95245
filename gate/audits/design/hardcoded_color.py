from collections.abc import Iterator

from gate.audits.design.extract.artwork import is_fixed_on_purpose, is_on_a_swatch, is_painting
from gate.audits.design.extract.styles import Style
from gate.audits.design.suggest.color_fixes import Suggestion, suggest
from gate.audits.design.suggest.shadows import is_shading, shadow_advice
from gate.core.rule import Hit, Span, rule
from gate.project.tokens.color import is_color_syntax, parse_color
from gate.project.tokens.utility_scales import COLOR_SCALES
from gate.syntax.css.colors import color_literals, takes_color

_NO_TOKENS = "Define it once, as a CSS variable or in the theme, and refer to that."


@rule(severity="warning")
def hardcoded_color(style: Style) -> Iterator[Hit]:
    """A colour is written out where a design token belongs.

    A literal does not follow the theme, and drifts from the colours beside it. gate looks in classes, style objects,
    styled templates, SVG attributes and stylesheets. Token definitions, artwork, and email, PDF and image renderers
    are exempt.

    Bad:  <div className="bg-[#1e3a8a]" />
    Bad:  <svg viewBox="0 0 4 4"><path d="M0 0h4" stroke="#1e3a8a" /></svg>
    Good: <div className="bg-brand" />
    Good: <svg viewBox="0 0 4 4"><path d="M0 0h4" stroke="currentColor" /></svg>
    """
    literals = list(color_literals(style.value)) if _is_painted(style) else []
    if literals and not is_painting(style.value):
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
    return has_tokens and takes_color(style.css_property)


def _hit(style: Style, span: Span) -> Hit | None:
    literal, name, theme = style.value[span.start : span.end], style.name, style.theme
    color = parse_color(literal)
    at = Span(style.start, style.end) if name else Span(style.start + span.start, style.start + span.end)
    match, written, replacements = suggest(style, color, literal, at) if color else Suggestion()
    fix = match.advice(written) if match else _NO_TOKENS
    file = style.styling.file
    if color and not name and is_on_a_swatch(color, " ".join((file.path, *style.context))):
        return None
    if not (style.styling.is_stylesheet or (match and match.is_exact)) and is_fixed_on_purpose(
        file.facts, file.text, at.start
    ):
        return None
    if color and match and theme.tailwind:
        fix = shadow_advice(style, color, match) or fix
    elif color and match and is_shading(style, color) and not (match.is_exact and match.is_constant):
        # A palette has nothing to say about how dark a shadow is.
        return None
    swatches = (("literal", color), (written, match and match.color))
    return Hit(
        at,
        f"`{name.text}` hard-codes a colour" if name else f"`{style.css_property}` hard-codes the colour `{literal}`",
        fix,
        replacements=replacements,
        swatches=tuple((label, shown.hex[:7]) for label, shown in swatches if shown),
        detail=name.text if name else f"{style.css_property}:{literal.lower()}",
    )
