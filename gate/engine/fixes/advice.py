"""Checks the advice that names an edit, for the findings that a run is about to show."""

import msgspec

from gate.core.cache import code_version, digest
from gate.core.finding import Finding
from gate.core.result import Result
from gate.engine.fixes import color_advice
from gate.engine.fixes.checked import proposals_for
from gate.engine.fixes.together import Selection, passing_alone
from gate.engine.patches.audits import MOST_QUICK_READERS
from gate.engine.patches.check import Checker
from gate.engine.workspace import Workspace
from gate.project.project import Project

# Of each kind. A whole repository's list is a backlog, and `gate fix` checks a fix for each.
_MOST_ADVISED, _MOST_IN_A_BACKLOG = 50, 10
# Each may have most of the app audited again.
_MOST_TOKENS = 3
# A check may be as wide as a run of up to so many files was. After a larger run no colour is tried.
_MOST_FILES = 300


def advise(workspace: Workspace, project: Project, result: Result, *, is_backlog: bool) -> None:
    """Errors come first. Any other finding keeps its rule's advice, which names no edit or says it is unchecked."""
    most = _MOST_IN_A_BACKLOG if is_backlog else _MOST_ADVISED
    is_small = result.files <= _MOST_FILES
    findings = sorted((it for it in result.findings if not it.edits), key=lambda it: it.severity != "error")
    mendable = [it for it in findings if proposals_for(it.rule) and not it.shared][:most]
    colors = [it for it in findings if color_advice.names_a_color(it)]
    colors, untried = (colors[:most], colors[most:]) if is_small else ([], colors)
    tokens = [it for it in findings if is_small and it.shared and it.rule == color_advice.CONTRAST][:_MOST_TOKENS]
    for finding in untried:
        finding.fix += color_advice.UNCHECKED
    if not (wanted := [*mendable, *colors, *tokens]):
        return
    readers = max(MOST_QUICK_READERS, result.files if is_small else 0)
    inputs = msgspec.msgpack.encode([project.snapshot.files, wanted, readers], order="deterministic")
    key = f"advice {code_version()} {digest(repr(project.config))} {digest(inputs)}"
    if (stored := workspace.cache.get(key)) is None:
        checker = Checker(workspace, project, is_thorough=False, most_readers=readers)
        texts = [*_checked_fixes(checker, mendable), *color_advice.for_uses(checker, colors)]
        stored = msgspec.msgpack.encode([*texts, *(color_advice.for_token(checker, it) for it in tokens)])
        workspace.cache.put(key, stored)
    for finding, advice in zip(wanted, msgspec.msgpack.decode(stored, type=list[str]), strict=True):
        finding.fix = advice
        if advice == color_advice.TOO_FAINT:
            finding.swatches = finding.swatches[:1]


def _checked_fixes(checker: Checker, findings: list[Finding]) -> list[str]:
    selection = Selection(checker, [passing_alone(checker, finding, unsafe=True) for finding in findings])
    texts = {
        id(finding): f"{fix.title}. `gate fix{' --unsafe' * (not fix.is_safe)}` does it."
        for finding, fix in (*selection.chosen, *selection.postponed)
    }
    return [texts.get(id(finding), finding.fix) for finding in findings]
