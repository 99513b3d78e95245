"""The steps of a project's spacing, size, radius and z-index scales."""

from typing import NamedTuple

from gate.audits.design.extract.styles import Style
from gate.project.tokens.theme import Theme, Token
from gate.project.tokens.utility_scales import OTHER_SCALES, SPACING_SCALES

_DEFAULT_SPACING = (0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, *range(4, 13), 14, *range(16, 65, 4), 72, 80, 96)
_DEFAULT_Z_INDEXES = (0, 10, 20, 30, 40, 50)


class Step(NamedTuple):
    name: str
    size: float
    # It is this size in every theme.
    is_constant: bool = True
    token: Token | None = None


def steps_of(theme: Theme, tokens: list[Token]) -> list[Step]:
    """The project's own first, so that they win a tie."""
    sized = ((token, theme.length(token.value)) for token in sorted(tokens, key=lambda token: not token.path))
    return [Step(token.name, size, theme.is_constant(token), token) for token, size in sized if size is not None]


def named_steps(style: Style, kind: str) -> list[Step]:
    """Of the variables and theme properties that can be written where the style is."""
    theme = style.theme
    return theme.remember((Step, kind, style.notations), lambda: steps_of(theme, style.usable_tokens(kind)))


def utility_steps(theme: Theme, utility: str, near: float) -> list[Step]:
    scales = SPACING_SCALES.get(utility) or OTHER_SCALES[utility]
    steps = list(theme.remember((Step, scales), lambda: steps_of(theme, theme.tokens(scales))))
    if utility == "z":
        steps += (Step(str(level), level) for level in _DEFAULT_Z_INDEXES if theme.tailwind != 3)
        variables = [token for token in theme.named.get("z-index", ()) if token.name.startswith("var(")]
        steps += (step._replace(name=f"[{step.name}]") for step in steps_of(theme, variables))
    elif utility in SPACING_SCALES and not theme.tailwind:
        steps += (Step("px", 1), *(Step(f"{step:g}", step * 4) for step in _DEFAULT_SPACING))
    elif utility in SPACING_SCALES and (unit := theme.spacing_step):
        # Tailwind 4 takes any multiple; halves are as fine as its own scale ever was.
        multiples = {round(near / unit), round(near / unit * 2) / 2} - {
            float(s.name) for s in steps if s.name.isdecimal()
        }
        is_constant = "--spacing" not in theme.varying
        steps += (
            Step("px", 1),
            *(Step(f"{m:g}", m * unit, is_constant) for m in sorted(multiples, key=lambda m: m % 1)),
        )
    return steps


def is_scale(steps: list[Step]) -> bool:
    """A lone value offers nothing to choose from."""
    return len({step.size for step in steps}) > 1


def nearest(steps: list[Step], size: float) -> Step | None:
    return min(steps, key=lambda step: round(abs(step.size - size), 3), default=None)


def is_exact(step: Step, size: float) -> bool:
    return abs(step.size - size) < 0.001


def is_near(step: Step, size: float) -> bool:
    """It could stand in for that many pixels without changing the layout."""
    return abs(step.size - size) <= max(2, size / 4)


def advice(step: Step, size: float, written: str, unit: str = "px") -> str:
    if is_exact(step, size):
        return f"Use `{written}`, an exact match."
    return f"Use `{written}`, the nearest token ({step.size:g}{unit})."
