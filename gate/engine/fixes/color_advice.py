"""Tries the colours that advice names, since one that suits its own place may fail on another background or theme."""

import re
from collections.abc import Sequence
from contextlib import suppress

from gate.audits.a11y.contrast.token_pairs import passing_value
from gate.core.errors import Unreadable
from gate.core.finding import Finding
from gate.core.patch import Edit, StaleEdit
from gate.engine.fixes.spelled_out import spelled_out
from gate.engine.fixes.target import Target
from gate.engine.patches.audits import Introduces
from gate.engine.patches.check import Checker
from gate.engine.patches.patch import Refused

CONTRAST = "color-contrast"
UNCHECKED = " Its contrast is not checked."
TOO_FAINT = "Use a token with which the text keeps enough contrast: the nearest does not. `gate tokens` lists them."
_COLOR_RULES = ("hardcoded-color", "raw-palette-color", "inline-style", "unknown-token")
_TEXT_OR_BACKGROUND = re.compile(r"`(?:\S*[:!])?(?:\w+-)?(?:text|bg)-|`(?:color|background(?:-color)?)`")


def names_a_color(finding: Finding) -> bool:
    """For text or for a background."""
    is_named = finding.rule in _COLOR_RULES and finding.fix.startswith("Use `")
    return is_named and _TEXT_OR_BACKGROUND.search(finding.message) is not None


def for_uses(checker: Checker, findings: Sequence[Finding]) -> list[str]:
    """The advice for each of the findings that name a colour."""
    edits = [_edits_of(checker, finding) for finding in findings]
    verdicts = iter(_each_keeps_contrast(checker, list(filter(None, edits))))
    kept = (next(verdicts) if own else None for own in edits)
    return [
        {True: finding.fix, False: TOO_FAINT, None: finding.fix + UNCHECKED}[is_kept]
        for finding, is_kept in zip(findings, kept, strict=True)
    ]


def _edits_of(checker: Checker, finding: Finding) -> list[Edit]:
    with suppress(Unreadable, RecursionError):
        return spelled_out(Target(checker.project, finding))
    return []


def for_token(checker: Checker, finding: Finding) -> str:
    """A value for a theme's pale token, if no other pair that the token is in then fails."""
    if (found := passing_value(checker.project, finding.shared)) is None:
        return finding.fix
    token, value, advice = found
    line = checker.project.text(token.path).split("\n")[token.line - 1]
    declared = re.search(rf"{re.escape(token.name)}\s*:\s*([^;}}!]*[^;}}!\s])", line) if token.name[0] in "-$" else None
    if (written := declared or re.search(f"({re.escape(token.value)})", line)) is None:
        return finding.fix
    edit = Edit(token.path, token.line, written.start(1) + 1, written[1], value)
    return advice if _keeps_contrast(checker, [edit]) else finding.fix


def _each_keeps_contrast(checker: Checker, patches: list[list[Edit]]) -> list[bool | None]:
    """All at once, or else by halves."""
    is_kept = _keeps_contrast(checker, [edit for edits in patches for edit in edits]) if patches else True
    if is_kept or len(patches) == 1:
        return [is_kept] * len(patches)
    half = len(patches) // 2
    return _each_keeps_contrast(checker, patches[:half]) + _each_keeps_contrast(checker, patches[half:])


def _keeps_contrast(checker: Checker, edits: list[Edit]) -> bool | None:
    """None if the checker cannot tell."""
    try:
        checker.check_harmless(edits)
    except Introduces as refusal:
        return all(finding.rule != CONTRAST for finding in refusal.findings)
    except (Refused, StaleEdit, Unreadable, RecursionError):
        return None
    return True
