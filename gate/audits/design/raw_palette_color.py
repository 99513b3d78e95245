from collections.abc import Iterator

from gate.audits.design.extract.styles import Style
from gate.audits.design.suggest.color_advice import best_class
from gate.core.rule import Hit, rule
from gate.project.tokens.color_usage import is_palette
from gate.project.tokens.utility_scales import COLOR_SCALES
from gate.syntax.css.classes import with_value


@rule(severity="warning")
def raw_palette_color(style: Style) -> Iterator[Hit]:
    """A class takes a shade from the palette, in an app that works with semantic colours.

    A shade does not follow the theme. The rule is quiet unless the app's other components use semantic colours at least
    twice as often as shades; `palette` under `[design]` in gate.toml decides that outright.

    Bad:  <p className="text-blue-900">Saved</p>
    Good: <p className="text-brand">Saved</p>
    """
    name, theme = style.name, style.theme
    token = theme.token(COLOR_SCALES.get(name.utility, ()), name.value) if name else None
    if name is None or token is None or not is_palette(token) or not style.styling.prefers_semantic_colors:
        return
    color = theme.token_color(token)
    match = best_class(style, color, name.utility, only_own=True) if color else None
    message = f"`{name.text}` is a raw palette colour, and this app uses semantic ones"
    if color is None or match is None:
        yield Hit(style, message, "Add a token named for this colour's purpose, and use that.")
        return
    written = with_value(name, match.token.name, theme.prefix)
    is_same = match.is_exact and match.is_constant and not (name.modifier and theme.tailwind == 3)
    yield Hit(
        style,
        message,
        match.advice(written),
        replacements=style.replaced_by(written) if is_same else (),
        swatches=((name.text, color.hex[:7]), (written, match.color.hex[:7])),
    )
