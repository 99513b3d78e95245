"""The report for scripts."""

from typing import Any

import msgspec

from gate.core.finding import Finding
from gate.core.result import Result
from gate.report import loosened, wording
from gate.report.safe_text import json_text


def render(result: Result) -> str:
    return json_text(as_data(result))


def as_data(result: Result) -> dict[str, Any]:
    return {
        "verdict": "block" if result.blocks else "pass",
        "subject": result.subject,
        "findings": [finding_data(finding) | _owners(result, finding) for finding in result.findings],
        "unchecked": [msgspec.structs.asdict(file) for file in result.unchecked],
        "left_out": msgspec.to_builtins(result.left_out),
        "unknown_packages": [{"package": it.package, "uses": it.uses} for it in result.unknown_packages],
        "loosened": loosened.sentences(result),
        "notices": [*wording.left_out_lines(result.left_out_stylesheets), *result.notices],
        "counts": {
            "files": result.files,
            "new": len(result.findings),
            "existing": result.existing,
            "fixed": result.fixed,
            "suppressed": result.suppressed,
            "unchecked": len(result.unchecked),
            "left_out": len(result.left_out),
            "hidden": result.hidden.new + result.hidden.old,
            "hidden_new": result.hidden.new,
        },
        "releases": msgspec.to_builtins(result.releases),
        "requests": result.requests and result.requests.as_data(),
        "bundle": msgspec.to_builtins(result.bundle),
        "agent": msgspec.to_builtins(result.agent),
    }


def _owners(result: Result, finding: Finding) -> dict[str, list[str]]:
    return {} if result.owners is None else {"owners": result.owners[finding.path]}


def finding_data(finding: Finding) -> dict[str, Any]:
    return {
        "id": finding.id,
        "rule": finding.rule,
        "audit": finding.audit,
        "severity": finding.severity,
        "path": finding.path,
        "line": finding.line,
        "column": finding.column,
        "end_line": finding.end_line,
        "end_column": finding.end_column,
        "message": finding.message,
        "fix": finding.fix,
        "trail": [msgspec.structs.asdict(note) for note in finding.trail],
        "notes": [msgspec.structs.asdict(note) for note in finding.notes],
        "cause": finding.cause or None,
        "judgement": finding.judgement,
        "waive_reason": finding.waive_reason or None,
        "diff": finding.diff or None,
    }
