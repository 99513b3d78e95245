"""The HTML report of `gate perf`."""

from gate.core.perf_result import PerfResult
from gate.report import html_report
from gate.report.perf_table import tables, verdicts
from gate.report.safe_text import html_text
from gate.report.tables import Table


def render(result: PerfResult, history_html: str) -> str:
    title = f"Performance: {result.status}"
    parts = [
        f"<h1>{title}</h1>",
        *(f'<p style="white-space:pre-wrap">{html_text(line)}</p>' for line in verdicts(result)),
    ]
    parts += [_table(table) for page in result.pages for table in tables(page)]
    if history_html:
        parts.append(f'<h2>History</h2><div class="card">{history_html}</div>')
    return html_report.page(title, "".join(parts))


def _table(table: Table) -> str:
    header = "".join(f'<th scope="col">{html_text(name)}</th>' for name in table.header)
    rows = "".join(f"<tr>{''.join(f'<td>{html_text(cell)}</td>' for cell in row)}</tr>" for row in table.rows)
    return f'<h2>{html_text(table.title)}</h2><div class="card"><table><tr>{header}</tr>{rows}</table></div>'
