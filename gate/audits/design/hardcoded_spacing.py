import re
from collections.abc import Iterator
from functools import cache

from gate.audits.design.extract.styles import Style
from gate.audits.design.suggest.library_spacing import library_spacing
from gate.audits.design.suggest.library_styles import library_behind
from gate.audits.design.suggest.scales import advice, is_exact, is_near, is_scale, named_steps, nearest, utility_steps
from gate.audits.design.suggest.style_classes import SPACING_UTILITIES
from gate.core.rule import Hit, rule
from gate.project.tokens.utility_scales import SPACING_SCALES
from gate.syntax.css.classes import with_value

_PIXELS = r"-?(?:\d+\.?\d*|\.\d+)px"
_ONLY_PIXELS = re.compile(rf"(?:(?:0|auto)\s+)*({_PIXELS})(?:\s+(?:0|auto|{_PIXELS}))*")


@rule(severity="warning")
def hardcoded_spacing(style: Style) -> Iterator[Hit]:
    """Padding, a margin, a gap or an inset is given in pixels, and not from the spacing scale.

    Sizes, borders, percentages and variables are outside this rule. Without Tailwind, it looks at CSS only where the
    project defines a spacing scale, or MUI, Mantine, Chakra or Ant Design brings one.

    Bad:  <div className="p-[13px]" />
    Bad:  <div className="-mt-[16px]" />
    Good: <div className="p-3 -mt-4 max-w-[560px]" />
    """
    name = style.name
    utility = name.utility if name and name.utility else SPACING_UTILITIES.get(style.css_property, "")
    lengths = _ONLY_PIXELS.fullmatch(style.value) if utility in SPACING_SCALES else None
    if lengths is None:
        return
    size, theme = float(lengths[1][:-2]), style.theme
    if name is None and (library := library_behind(style)) and (style.idiom or "spacing" not in theme.kinds):
        yield from filter(None, [library_spacing(style, library)])
        return
    if name is None:
        yield from _in_css(style, abs(size))
        return
    step = nearest(utility_steps(theme, utility, abs(size)), abs(size))
    if step is None or not is_near(step, abs(size)):
        yield Hit(
            style, f"`{name.text}` hard-codes spacing", "Add the value to the theme's spacing, and use its class."
        )
        return
    written = with_value(
        name, step.name, theme.prefix, utility, is_negative=name.is_negative != (size < 0) and step.size != 0
    )
    is_single = lengths[0] == lengths[1]
    is_same = is_single and is_exact(step, abs(size)) and step.is_constant and bool(name.utility)
    fix = advice(step, abs(size), written) if is_single else "Give each side its own class from the spacing scale."
    yield Hit(
        style, f"`{name.text}` hard-codes spacing", fix, replacements=style.replaced_by(written) if is_same else ()
    )


def _in_css(style: Style, size: float) -> Iterator[Hit]:
    theme = style.theme
    if (
        theme.tailwind
        or size <= 1
        or not style.css_property.startswith(("padding", "margin", "gap", "row-", "column-"))
    ):
        return
    steps = [step for step in named_steps(style, "spacing") if _names_a_step(step.name)]
    if is_scale(steps) and (step := nearest(steps, size)):
        message = f"`{style.css_property}: {style.value}` hard-codes spacing"
        yield Hit(style, message, advice(step, size, step.name), detail=message)


@cache
def _names_a_step(name: str) -> bool:
    """`--space-4` is a step of a scale; `--dialog-padding` is one component's own."""
    return re.search(r"(?:\$|--|\.|\{)(?:[a-z]{1,4}-)?spac(?:e|er|ing)s?\b", name) is not None
