"""GitLab's Code Quality report."""

from gate.core.result import Result
from gate.report import wording
from gate.report.fingerprints import fingerprinted
from gate.report.safe_text import json_text, unlinked, visible

_SEVERITIES = {"error": "major", "warning": "minor", "waived": "info"}


def render(result: Result) -> str:
    return json_text(
        [
            {
                "description": unlinked(visible(f"{wording.sentence(finding.message)} {finding.fix}".strip())),
                "check_name": finding.rule,
                "fingerprint": fingerprint,
                "severity": _SEVERITIES[wording.label(finding)],
                "location": {"path": finding.path, "lines": {"begin": max(finding.line, 1)}},
            }
            for finding, fingerprint in fingerprinted(result.findings)
        ]
    )
