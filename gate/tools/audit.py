"""Audits for the tools, with findings in the shape that they return."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any

from msgspec import Meta

from gate.core.finding import Finding
from gate.core.result import Result
from gate.report import wording
from gate.tools.context import Context
from gate.tools.excerpt import clipped
from gate.tools.registry import ToolError
from gate.tools.runner import MAX_OUTPUT_CHARACTERS
from gate.tools.vetting import vetted
from gate.vcs.change import Change

# No more than this fit in a result.
_MAX_FINDINGS = 120
MAX_NOTES = 8

Offset = Annotated[int, Meta(ge=0)]


def audit_path(context: Context, path: str, audits: Sequence[str], rule: str = "", offset: int = 0) -> dict[str, Any]:
    """Every finding in a file or folder, old or new."""
    change = Change("files", (), context.snapshot, path, tuple(context.files_under(path or ".")))
    result = audited(context, change, audits, rule)
    if not result.files and not result.unchecked:
        raise ToolError(
            f"Nothing in {path} is audited. gate leaves out files that are not source, tests, stories, "
            "generated code, and what gate.toml excludes."
        )
    known = {finding.id for finding in context.findings}
    context.findings += [finding for finding in result.findings if finding.id not in known]
    return {
        "files": result.files,
        **described_findings(context, result.findings, offset),
        "unchecked": result.unchecked[:20],
        "notices": wording.notices(result),
    }


def audited(context: Context, change: Change, audits: Sequence[str], rule: str) -> Result:
    from gate.engine.catalog import load_rules
    from gate.engine.run import run_audits

    if rule:
        rules = load_rules(context.workspace, change.after, context.config)
        names = [each.id for each in rules.values() if each.audit in audits]
        if rule not in names:
            raise ToolError(f"This audit has no rule `{rule}`. Its rules are {', '.join(names)}.")
    return run_audits(context.workspace, change, context.config, tuple(audits), [rule] if rule else ())


def described_findings(context: Context, findings: Sequence[Finding], offset: int = 0) -> dict[str, Any]:
    """A page of as many findings as fit in a result, errors first, with the counts of them all."""
    may_show = cache(context.may_show_file)
    listed = sorted((finding for finding in findings if may_show(finding.path)), key=lambda f: f.severity != "error")
    shown: list[dict[str, Any]] = []
    room = MAX_OUTPUT_CHARACTERS - 6000
    for finding in vetted(context, listed[offset : offset + _MAX_FINDINGS]):
        room -= len(str(entry := described(finding)))
        if room < 0:
            break
        shown.append(entry)
    following = offset + len(shown)
    return {
        "findings": shown,
        "findings_left_out": len(findings) - len(shown),
        "findings_by_rule": dict(Counter(finding.rule for finding in findings)),
        **({"next_offset": following} if following < len(listed) else {}),
    }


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
        "notes": [clipped(f"{note.text} at {note.path}:{note.line}", 300) for note in notes[:MAX_NOTES]],
    }
