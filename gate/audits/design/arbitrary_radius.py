from collections.abc import Iterator

from gate.audits.design.extract.styles import Style
from gate.audits.design.suggest.scales import advice, is_exact, nearest, utility_steps
from gate.core.rule import Hit, rule
from gate.syntax.css.classes import RADII, with_value


@rule(severity="warning")
def arbitrary_radius(style: Style) -> Iterator[Hit]:
    """A corner radius is written out where a token has that value.

    A radius between two tokens is left alone: nested corners need one that is a border's width smaller.

    Bad:  <div className="rounded-[8px]" />
    Good: <div className="rounded-lg" />
    """
    name, theme = style.name, style.theme
    if name is None or name.utility not in RADII or "(" in style.value or (size := theme.length(style.value)) is None:
        return
    # In Tailwind 4, `rounded` is only an old name for `rounded-sm`.
    step = nearest(
        [step for step in utility_steps(theme, name.utility, size) if step.name or theme.tailwind == 3], size
    )
    if step is not None and is_exact(step, size):
        written = with_value(name, step.name, theme.prefix)
        replacements = style.replaced_by(written) if step.is_constant else ()
        yield Hit(
            style, f"`{name.text}` is an arbitrary radius", advice(step, size, written), replacements=replacements
        )
