"""SARIF 2.1.0, within what GitHub code scanning accepts."""

import os
from collections.abc import Mapping
from importlib.metadata import version
from typing import Any
from urllib.parse import quote

from gate.core.finding import Finding
from gate.core.result import Result
from gate.core.rule import Rule
from gate.report import loosened, rules_page, wording
from gate.report.fingerprints import fingerprinted
from gate.report.safe_text import json_text, shortened, unlinked, visible

# GitHub rejects a file with more.
MAX_RESULTS = 25_000
_LEVELS = {"error": "error", "warning": "warning", "waived": "note"}


def render(result: Result, rules: Mapping[str, Rule]) -> str:
    shown = list(fingerprinted(wording.by_severity(result.findings)))[:MAX_RESULTS]
    described = {finding.rule: _rule(finding, rules.get(finding.rule)) for finding, _ in shown}
    indexes = {rule: index for index, rule in enumerate(described)}
    run = {
        "tool": {"driver": {"name": "gate", "version": version("gate"), "rules": list(described.values())}},
        "columnKind": "utf16CodeUnits",
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": _notifications(result)}],
        "results": [
            _result(finding, fingerprint, result) | {"ruleIndex": indexes[finding.rule]}
            for finding, fingerprint in shown
        ],
    }
    return json_text({"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]})


def _rule(finding: Finding, rule: Rule | None) -> dict[str, Any]:
    if rule is None or not rule.doc:
        rule = Rule(id=finding.rule, audit=finding.audit, severity=finding.severity, doc=finding.rule)
    return {
        "id": rule.id,
        "shortDescription": {"text": _braced(shortened(rule.summary, 500))},
        "fullDescription": {"text": _braced(shortened(" ".join(rules_page.prose(rule)) or rule.summary, 500))},
        "help": {"text": rules_page.as_text(rule), "markdown": rules_page.as_markdown(rule)},
        "defaultConfiguration": {"level": "none" if rule.severity == "off" else rule.severity},
        "properties": {"tags": [rule.audit, *(f"wcag-{criterion}" for criterion in dict.fromkeys(rule.wcag))][:10]},
    }


def _result(finding: Finding, fingerprint: str, result: Result) -> dict[str, Any]:
    # The message is shown as Markdown, so Claude's words go only in the properties.
    fix = "" if result.agent.status == "ran" else finding.fix
    return {
        "ruleId": finding.rule,
        "level": _LEVELS[wording.label(finding)],
        "message": _message(f"{wording.sentence(finding.message)} {fix}".strip()),
        "locations": [_location(finding.path, _region(finding))],
        "relatedLocations": [
            {"id": number, "message": _message(note.text), **_location(note.path, {"startLine": max(note.line, 1)})}
            for number, note in enumerate((*finding.trail, *finding.notes), 1)
        ],
        "partialFingerprints": {"gate/v1": fingerprint},
        "properties": {"id": finding.id, "fix": finding.fix},
    }


def _region(finding: Finding) -> dict[str, int]:
    """One line, since a pull request shows an alert only if all of its lines were changed."""
    text, line = finding.source_line, max(finding.line, 1)

    def in_utf16(column: int) -> int:
        return max(column, 1) + sum(ord(character) > 0xFFFF for character in text[: max(column - 1, 0)])

    start = in_utf16(finding.column)
    end = in_utf16(finding.end_column if finding.end_line == finding.line else len(text) + 1)
    return {"startLine": line, "startColumn": start, "endLine": line, "endColumn": max(end, start + 1)}


def _notifications(result: Result) -> list[dict[str, Any]]:
    notices = wording.notices(result)
    if result.bundle is not None and result.bundle.status == "not-measured":
        notices.append(f"The bundle was not measured: {result.bundle.summary}")
    if len(result.findings) > MAX_RESULTS:
        notices.append(f"Only the {MAX_RESULTS:,} most severe of {len(result.findings):,} findings are listed.")
    placed = [
        (f"{loosened.TITLE}: {loosened.sentence(it)}", _location(it.path, {"startLine": it.line}))
        for it in result.loosened
    ]
    placed += ((f"Not checked: {file.reason}", _location(file.path)) for file in result.unchecked)
    warnings = [{"level": "warning", "message": _message(text), "locations": [place]} for text, place in placed]
    return warnings + [{"level": "note", "message": _message(notice)} for notice in notices]


def _location(path: str, region: dict[str, int] | None = None) -> dict[str, Any]:
    file = {"artifactLocation": {"uri": quote(os.fsencode(path))}}
    return {"physicalLocation": {**file, "region": region} if region else file}


def _message(text: str) -> dict[str, str]:
    return {"text": _braced(unlinked(visible(text)))}


def _braced(text: str) -> str:
    """In SARIF a single brace starts a placeholder."""
    return text.replace("{", "{{").replace("}", "}}")
