"""A file's report, as an editor shows it."""

from functools import cache
from pathlib import Path
from urllib.parse import quote

from lsprotocol import types

from gate.core.errors import GateError
from gate.core.files import write_atomically
from gate.core.finding import Finding
from gate.core.rule import Rule
from gate.lsp.session import Report
from gate.lsp.sides import Judged
from gate.lsp.view import View
from gate.report import rules_page
from gate.report.safe_text import visible
from gate.report.wording import sentence

_SOURCE = "gate"
_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}
_TOP = types.Range(types.Position(0, 0), types.Position(0, 0))


def diagnostics(view: View, report: Report) -> list[types.Diagnostic]:
    found = [diagnostic(view, judged) for judged in report.findings]
    if line := view.session.buffers.held_at(view.path):
        message = "This line does not parse, so gate shows its findings from before."
        found.append(_notice(message, types.DiagnosticSeverity.Hint, view.places.whole_line(line)))
    elif report.unchecked:
        found.append(_notice(f"Not fully checked: {report.unchecked}.", types.DiagnosticSeverity.Information))
    return found


def failure(error: Exception) -> types.Diagnostic:
    """Unlike a message, it does not pile up as one types."""
    cause = error if isinstance(error, GateError) else f"internal error: {error!r}"
    return _notice(f"gate could not run: {cause}", types.DiagnosticSeverity.Error)


def _notice(message: str, severity: types.DiagnosticSeverity, at: types.Range = _TOP) -> types.Diagnostic:
    return types.Diagnostic(at, visible(message), severity, source=_SOURCE)


def diagnostic(view: View, judged: Judged) -> types.Diagnostic:
    finding, sides = judged.finding, view.session.sides
    related = [
        types.DiagnosticRelatedInformation(_location(view, note.path, note.line), visible(note.text))
        for note in (*finding.trail, *finding.notes)
        if note.path in sides.after.snapshot.files
    ]
    return types.Diagnostic(
        range=range_of(view, finding),
        message=visible(f"{sentence(finding.message)}\n{finding.fix}".strip()),
        severity=_SEVERITIES[finding.severity] if judged.is_new else types.DiagnosticSeverity.Hint,
        code=finding.rule,
        code_description=_link(view.session.repository.state_dir, sides.rules[finding.rule]),
        source=_SOURCE,
        related_information=related or None,
    )


def range_of(view: View, finding: Finding) -> types.Range:
    return view.places.range(finding.line, finding.column, finding.end_line, finding.end_column)


def _location(view: View, path: str, line: int) -> types.Location:
    places = view.places_in(path)
    return types.Location(places.document.uri, places.whole_line(places.position(max(line, 1), 1).line + 1))


@cache
def _link(state_dir: Path, rule: Rule) -> types.CodeDescription | None:
    """To a page in the git directory, which is there offline, and for a team's own rules too."""
    page = state_dir / "rules" / f"{quote(rule.id, safe='')}.md"
    try:
        write_atomically(page, f"# {rule.id}\n\n{rules_page.as_markdown(rule)}\n".encode())
    except OSError:
        return None
    return types.CodeDescription(page.as_uri())
