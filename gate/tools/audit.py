"""Audits for the tools, with findings in the shape that they return."""

from collections.abc import Sequence
from typing import Any

from gate.core.finding import Finding
from gate.report import wording
from gate.tools.context import Context
from gate.tools.excerpt import clipped
from gate.tools.registry import ToolError
from gate.tools.runner import MAX_OUTPUT_CHARACTERS
from gate.tools.vetting import showable
from gate.vcs.change import Change

# No more than this fit in a result.
_MAX_FINDINGS = 120


def audit_path(context: Context, path: str, audits: Sequence[str]) -> dict[str, Any]:
    """Every finding in a file or folder, old or new."""
    from gate.engine.run import run_audits

    change = Change("files", (), context.snapshot, path, tuple(context.files_under(path or ".")))
    result = run_audits(context.workspace, change, context.config, only=tuple(audits))
    if not result.files and not result.unchecked:
        raise ToolError(
            f"Nothing in {path} is audited. gate leaves out files that are not source, tests, stories, "
            "generated code, and what gate.toml excludes."
        )
    known = {finding.id for finding in context.findings}
    context.findings += [finding for finding in result.findings if finding.id not in known]
    return {
        "files": result.files,
        **described_findings(context, result.findings),
        "unchecked": result.unchecked[:20],
        "notices": wording.notices(result),
    }


def described_findings(context: Context, findings: Sequence[Finding]) -> dict[str, Any]:
    """As many findings as fit in a result, errors first, and the number left out."""
    shown: list[dict[str, Any]] = []
    room = MAX_OUTPUT_CHARACTERS - 5000
    for finding in showable(context, sorted(findings, key=lambda f: f.severity != "error"), _MAX_FINDINGS):
        room -= len(str(entry := described(finding)))
        if room < 0:
            break
        shown.append(entry)
    return {"findings": shown, "findings_left_out": len(findings) - len(shown)}


def described(finding: Finding) -> dict[str, Any]:
    notes = (*finding.trail, *finding.notes)
    return {
        "id": finding.id,
        "rule": finding.rule,
        "severity": finding.severity,
        "path": finding.path,
        "line": finding.line,
        "column": finding.column,
        "message": clipped(finding.message, 600),
        "fix": clipped(finding.fix, 600),
        "code": clipped(finding.source_line.strip(), 240),
        "notes": [clipped(f"{note.text} at {note.path}:{note.line}", 300) for note in notes[:8]],
    }
