"""GitLab's Code Quality report."""

from collections.abc import Iterator

from gate.core.cache import digest
from gate.core.result import Result
from gate.report import loosened, wording
from gate.report.fingerprints import fingerprinted
from gate.report.safe_text import json_text, unlinked, visible

_SEVERITIES = {"error": "major", "warning": "minor", "waived": "info", "note": "info"}


def render(result: Result) -> str:
    return json_text(list(_entries(result)))


def _entries(result: Result) -> Iterator[dict[str, object]]:
    for it in result.loosened:
        level, fingerprint = "error" if result.strict else "warning", digest("loosened", it.path, it.text)
        yield _entry(loosened.sentence(it), "loosened", fingerprint, level, it.path, it.line)
    if result.requests is not None:
        yield _entry(result.requests.sentence, "requests", digest("requests"), "note", result.requests.spec, 1)
    for finding, fingerprint in fingerprinted(result.findings):
        text = f"{wording.sentence(finding.message)} {finding.fix}".strip()
        yield _entry(text, finding.rule, fingerprint, wording.label(finding), finding.path, finding.line)


def _entry(text: str, check: str, fingerprint: str, level: str, path: str, line: int) -> dict[str, object]:
    return {
        "description": unlinked(visible(text)),
        "check_name": check,
        "fingerprint": fingerprint,
        "severity": _SEVERITIES[level],
        "location": {"path": path, "lines": {"begin": max(line, 1)}},
    }
