"""The sentences about how a change weakens the gate."""

from gate.core.loosening import Hidden, Loosening
from gate.core.result import Result

TITLE = "This change loosens the gate"


def sentences(result: Result) -> list[str]:
    return list(map(sentence, result.loosened))


def sentence(loosening: Loosening) -> str:
    return f"{loosening.text} {effect(loosening.hidden)}".rstrip()


def effect(hidden: Hidden) -> str:
    """Such as "That hides 1 new finding and 3 old findings.", or nothing."""
    numbers = {"new finding": hidden.new, "old finding": hidden.old}
    findings = " and ".join(f"{number:,} {noun}{'s' * (number > 1)}" for noun, number in numbers.items() if number)
    lowered = "1 error into a warning" if hidden.lowered == 1 else f"{hidden.lowered:,} errors into warnings"
    effects = [f"hides {findings}"] * bool(findings) + [f"turns {lowered}"] * bool(hidden.lowered)
    return f"That {', and '.join(effects)}." if effects else ""
