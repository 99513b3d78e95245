"""Puts a checked fix in the place of a rule's general advice."""

import msgspec

from gate.core.cache import code_version, digest
from gate.core.finding import Finding
from gate.engine.fixes.checked import proposals_for
from gate.engine.fixes.together import Selection, passing_alone
from gate.engine.patches.check import Checker
from gate.engine.workspace import Workspace
from gate.project.project import Project

# As many as a person reads. A longer list is a backlog, and `gate fix` checks a fix for each.
MOST_ADVISED = 10


def advise(workspace: Workspace, project: Project, findings: list[Finding]) -> None:
    """Errors come first. Any other finding keeps its rule's advice, which names no particular edit."""
    wanted = [finding for finding in findings if not finding.edits and proposals_for(finding.rule)]
    wanted = sorted(wanted, key=lambda finding: finding.severity != "error")[:MOST_ADVISED]
    if not wanted:
        return
    inputs = msgspec.msgpack.encode([project.snapshot.files, wanted], order="deterministic")
    key = f"advice {code_version()} {digest(repr(project.config))} {digest(inputs)}"
    if (stored := workspace.cache.get(key)) is None:
        stored = msgspec.msgpack.encode(_advice(workspace, project, wanted))
        workspace.cache.put(key, stored)
    for finding, advice in zip(wanted, msgspec.msgpack.decode(stored, type=list[str]), strict=True):
        finding.fix = advice or finding.fix


def _advice(workspace: Workspace, project: Project, findings: list[Finding]) -> list[str]:
    checker = Checker(workspace, project, is_thorough=False)
    selection = Selection(checker, [passing_alone(checker, finding, unsafe=True) for finding in findings])
    fixes = {id(finding): fix for finding, fix in (*selection.chosen, *selection.postponed)}
    found = (fixes.get(id(finding)) for finding in findings)
    return [f"{fix.title}. `gate fix{' --unsafe' * (not fix.is_safe)}` does it." if fix else "" for fix in found]
