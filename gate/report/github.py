"""The log of a GitHub Actions step: the terminal report, then workflow commands that annotate the diff."""

from collections.abc import Iterator

from gate.core.finding import Finding
from gate.core.result import Result
from gate.report import loosened, terminal, wording
from gate.report.safe_text import plain, shortened

# GitHub shows no more annotations of one level from one step, and no longer message.
MAX_ANNOTATIONS = 10
_MAX_MESSAGE = 4096


def render(result: Result) -> str:
    return terminal.render(result) + "".join(f"{command}\n" for command in _commands(result))


def _commands(result: Result) -> Iterator[str]:
    annotations: dict[str, list[str]] = {"error": [], "warning": [], "notice": []}
    warning = "error" if result.strict else "warning"
    if result.bundle is not None and result.bundle.status == "not-measured":
        level = "error" if result.bundle.blocks else "warning"
        annotations[level].append(_command(level, result.bundle.summary, title="The bundle was not measured"))
    for finding in wording.by_severity(result.findings):
        level = {"error": "error", "warning": warning, "waived": "notice"}[wording.label(finding)]
        annotations[level].append(_annotation(level, finding))
    for it in result.loosened:
        annotations[warning].append(
            _command(warning, loosened.sentence(it), file=it.path, line=it.line, title="loosened")
        )
    for file in result.unchecked:
        annotations[warning].append(_command(warning, f"{file.path}: {file.reason}", file=file.path, title="unchecked"))
    unshown = sum(len(commands[MAX_ANNOTATIONS:]) for commands in annotations.values())
    if unshown:
        rest = f"{unshown:,} more are not annotated. The step summary and the log list them."
        annotations["notice"].insert(0, _command("notice", rest, title="gate"))
    for commands in annotations.values():
        yield from commands[:MAX_ANNOTATIONS]


def _annotation(level: str, finding: Finding) -> str:
    line = max(finding.line, 1)
    place = {"file": finding.path, "line": line, "endLine": max(finding.end_line, line)}
    # Columns are allowed only within one line.
    if finding.end_line == finding.line and 0 < finding.column < finding.end_column:
        place |= {"col": finding.column, "endColumn": finding.end_column}
    advice = f"Waived: {finding.waive_reason}" if finding.waive_reason else finding.fix and f"Fix: {finding.fix}"
    lines = (f"{finding.path}:{line}: {finding.message}", *map(wording.placed, finding.trail), advice)
    return _command(level, "\n".join(filter(None, lines)), **place, title=finding.rule)


def _command(level: str, message: str, **properties: object) -> str:
    pairs = (
        f"{name}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}" for name, value in properties.items()
    )
    return f"::{level} {','.join(pairs)}::{_escaped(shortened(message, _MAX_MESSAGE))}"


def _escaped(text: str) -> str:
    return plain(text).replace("%", "%25").replace("\n", "%0A")
