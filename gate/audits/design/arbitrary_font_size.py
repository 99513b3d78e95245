from collections.abc import Iterator

from gate.audits.design.extract.styles import Style
from gate.audits.design.suggest.scales import advice, is_exact, nearest, utility_steps
from gate.core.rule import Hit, rule
from gate.syntax.css.classes import with_value

_NEAR_PIXELS = 1


@rule(severity="warning")
def arbitrary_font_size(style: Style) -> Iterator[Hit]:
    """A font size is written out where the type scale has that size, or one within a pixel of it.

    A size that the scale lacks is one finding for all its uses.

    Bad:  <p className="text-[14px]">Saved</p>
    Good: <p className="text-sm">Saved</p>
    """
    name, theme = style.name, style.theme
    if name is None or name.utility != "text" or "(" in style.value or not style.value.endswith(("px", "rem")):
        return
    size = theme.length(style.value) or 0
    steps = utility_steps(theme, "text", size)
    step = nearest(steps, size)
    # Below the smallest token, the scale has nothing to offer.
    if step is None or abs(step.size - size) > _NEAR_PIXELS or size < min(step.size for step in steps):
        return
    written = with_value(name, step.name, theme.prefix)
    sets_leading = bool(name.modifier) or any(
        other.utility == "leading" and other.variants == name.variants and not name.is_important
        for other in style.neighbours
    )
    keeps_leading = sets_leading or not (step.token and step.token.has_line_height)
    is_same = is_exact(step, size) and step.is_constant and keeps_leading
    yield Hit(
        style,
        f"`{name.text}` is an arbitrary font size",
        advice(step, size, written) + ("" if keeps_leading else " It also sets the line height."),
        replacements=style.replaced_by(written) if is_same else (),
        shared="" if is_exact(step, size) else f"{size:g}px text in {theme.host or '.'}",
    )
