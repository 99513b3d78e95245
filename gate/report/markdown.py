"""The report as Markdown, for a job's summary page or a comment."""

from collections.abc import Iterator

from gate.core.finding import Finding
from gate.core.result import Result
from gate.report import loosened, wording
from gate.report.safe_text import markdown, shortened
from gate.report.tables import Table, backlog_tables, bundle_tables, overview_tables

# GitHub drops the whole summary of a step that writes over 1 MiB.
MAX_BYTES = 900_000
_MAX_CELL = 2000


def render(result: Result) -> str:
    kept: list[str] = []
    size = 0
    for line in _lines(result):
        size += len(line.encode()) + 1
        if size > MAX_BYTES:
            kept += ["", "The rest does not fit here. The log lists everything."]
            break
        kept.append(line)
    return "\n".join(kept) + "\n"


def _lines(result: Result) -> Iterator[str]:
    yield from ("## gate", "", f"**{markdown(wording.verdict(result))}** {wording.counts(result)}")
    if result.bundle is not None:
        yield from ("", markdown(f"Bundle ({result.bundle.status}): {result.bundle.summary}"))
    if result.loosened:
        yield from ("", f"### {loosened.TITLE}", "")
        yield from (f"- {markdown(shortened(text, _MAX_CELL))}" for text in loosened.sentences(result))
    for remark in (*wording.notices(result), *wording.agent_lines(result.agent)):
        yield from ("", markdown(remark))
    unchecked = Table("Unchecked", ["File", "Reason"], [[file.path, file.reason] for file in result.unchecked])
    rows = [_row(finding) for finding in wording.by_severity(result.findings)]
    findings = Table("Findings", ["Level", "Rule", "Place", "Problem", "Fix"], rows)
    for table in (*overview_tables(result), *backlog_tables(result), *bundle_tables(result), unchecked, findings):
        if table.rows:
            yield from _table(table)


def _row(finding: Finding) -> list[str]:
    cause = [f"caused by the change to {finding.cause}"] if finding.cause else []
    problem = "; ".join([finding.message.rstrip("."), *map(wording.placed, finding.trail), *cause])
    fix = f"Waived: {finding.waive_reason}" if finding.waive_reason else finding.fix
    return [wording.label(finding), finding.rule, f"{finding.path}:{finding.line}", problem, fix]


def _table(table: Table) -> Iterator[str]:
    yield from ("", f"### {markdown(table.title)}", "", _cells(table.header))
    yield f"|{'|'.join('--:' if is_figure else '---' for is_figure in table.figure_columns())}|"
    yield from map(_cells, table.rows)


def _cells(row: list[str]) -> str:
    return f"| {' | '.join(markdown(shortened(cell, _MAX_CELL)) for cell in row)} |"
