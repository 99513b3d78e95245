import re
from collections.abc import Iterator

from gate.audits.design.extract.styles import Style
from gate.audits.design.suggest.scales import Step, advice, is_exact, is_scale, named_steps, nearest, utility_steps
from gate.core.rule import Hit, rule
from gate.syntax.css.classes import with_value

# In CSS, a number this small orders siblings, and makes no claim on the app's layers.
_LOCAL_STACKING = 10


@rule(severity="warning", follows_theme=True)
def non_standard_z_index(style: Style) -> Iterator[Hit]:
    """A z-index is not on the project's scale.

    The scale is 0, 10, 20, 30, 40 and 50, with whatever the theme adds. In CSS and in `style` it passes over numbers
    up to 10, and without Tailwind it applies only where the project names its layers.

    Bad:  <div className="fixed z-[9999]" />
    Good: <div className="fixed z-50" />
    """
    name, theme = style.name, style.theme
    if style.css_property != "z-index" and (name is None or name.utility != "z"):
        return
    number = re.fullmatch(r"(-?\d{1,15})(?:\s*!important)?", style.value or (name.value if name else ""))
    if number is None:
        return
    level = int(number[1])
    if name is None:
        # A utility or a theme block is where a layer gets its name.
        if not any(rule.startswith(("@utility", "@theme")) for rule in style.context):
            yield from _in_css(style, level)
        return
    steps = utility_steps(theme, "z", level)
    is_negative = name.is_negative != (level < 0)
    step = nearest(steps, abs(level))
    is_listed = any(is_exact(step, -abs(level) if is_negative else level) for step in steps)
    if step is None or is_listed or is_exact(step, abs(level)) or (not name.is_arbitrary and theme.tailwind != 4):
        return
    # Zero would lose what a small z-index is for, which is to get above or below the rest.
    step = nearest([step for step in steps if step.size > 0], abs(level)) or step
    written = with_value(name, step.name, theme.prefix, "z", is_negative)
    fix = f"{advice(step, level, written, '')} If this is a new layer, name it in the theme."
    # What orders siblings all over an app is one step that the scale lacks.
    shared = f"z-index {abs(level)} in {theme.host or '.'}" if abs(level) < _LOCAL_STACKING else ""
    yield Hit(style, f"`{name.text}` is not on the z-index scale ({_listed(steps)})", fix, shared=shared)


def _in_css(style: Style, level: int) -> Iterator[Hit]:
    theme = style.theme
    steps = utility_steps(theme, "z", level) if theme.tailwind else named_steps(style, "z-index")
    step = nearest(steps, level)
    if step is None or not is_scale(steps) or step.size == level:
        return
    if level > max(_LOCAL_STACKING, min(step.size for step in steps)):
        message = f"the z-index {level} is not one of the project's layers"
        yield Hit(
            style,
            message,
            advice(step, level, f"{theme.prefix}z-{step.name}" if theme.tailwind else step.name, ""),
            detail=message,
        )


def _listed(steps: list[Step]) -> str:
    return ", ".join(f"{size:.0f}" for size in sorted({step.size for step in steps}))
