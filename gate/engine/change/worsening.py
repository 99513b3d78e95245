"""Whether a defect on one element is the old one, and if it has become worse, how."""

from msgspec.structs import replace

from gate.audits.a11y.contrast.ratios import PASSING, rounded
from gate.core.finding import Finding

# A token is rarely the exact colour of the literal that it replaces.
_SLACK = 0.9
# What the scores of `color-contrast` measure. In a theme in which the text passes, the score is PASSING.
_THEMES = ("", " in the dark theme")


def is_same_defect(old: Finding, new: Finding) -> bool:
    """A defect that has a measure is the same however it is spelled, unless it has become worse."""
    return not falls(old.scores, new.scores) if old.scores and new.scores else old.detail == new.detail


def with_what_got_worse(new: Finding, earlier: list[Finding]) -> Finding:
    """`earlier` are the findings of this rule that its element had."""
    old = min(earlier, key=lambda it: (it.detail != new.detail, it.scores), default=None)
    if new.rule != "color-contrast" or old is None or not (fallen := falls(old.scores, new.scores)):
        return new
    theme, was, now = fallen[0]
    start = "a pass" if was == PASSING else f"{rounded(was)}:1"
    fall = f"{_THEMES[theme]} from {start} to {rounded(now)}:1"
    return replace(new, message=f"{new.message}. It failed before too, but this change lowers its contrast{fall}")


def falls(old: tuple[float, ...], new: tuple[float, ...]) -> list[tuple[int, float, float]]:
    """The scores that have become worse: the index of each, what it was, and what it is."""
    pairs = enumerate(zip(old, new, strict=False))
    return [(index, was, now) for index, (was, now) in pairs if now < _SLACK * was]
