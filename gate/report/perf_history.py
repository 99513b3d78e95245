"""Draws the history of each page's medians for the HTML report."""

from gate.audits.perf.records import Record, Records, history, read_records
from gate.core.errors import GateError
from gate.core.perf_result import METRICS, amount
from gate.report.safe_text import html_text
from gate.vcs.git import Repository
from gate.vcs.snapshot import Snapshot

_MOST_POINTS = 60
_WIDTH, _HEIGHT = 300, 140
_LEFT, _RIGHT, _TOP, _BOTTOM = 62, 292, 28, 116
# The least that an axis reaches, so that noise does not look like a cliff.
_LEAST_TOP = {"lcp": 1000, "cls": 0.1, "tbt": 200}
_LINE = "#4a7fcb"


def history_figure(snapshot: Snapshot) -> str:
    """Empty if there is no history. A damaged file is for `gate perf` to report."""
    try:
        return draw_history(snapshot.repository, read_records(snapshot))
    except GateError:
        return ""


def draw_history(repository: Repository, records: Records) -> str:
    series: dict[tuple[str, str], list[Record]] = {}
    for record in history(repository, records):
        series.setdefault((record.page, record.device), []).append(record)
    baselines = {(record.page, record.device): record for record in records.baseline}
    figures = []
    for (page, device), points in series.items():
        baseline = baselines.get((page, device))
        charts = "".join(_chart(metric, points[-_MOST_POINTS:], baseline) for metric in METRICS)
        key = "; the dashed line is the baseline" if baseline else ""
        caption = f"<figcaption><b>{html_text(page)}</b> on {html_text(device)}, run by run{key}</figcaption>"
        row = f'<div style="display:flex;flex-wrap:wrap;gap:1em">{charts}</div>'
        figures.append(f'<figure style="margin:1em 0">{caption}{row}</figure>')
    return "".join(figures)


def _chart(metric: str, points: list[Record], baseline: Record | None) -> str:
    values: list[float] = [getattr(point, metric) for point in points]
    top = max(*values, _LEAST_TOP[metric], getattr(baseline, metric, 0))

    def y(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * value / top, 1)

    step = (_RIGHT - _LEFT) / max(len(points) - 1, 1)
    places = [(round(_RIGHT - step * (len(values) - 1 - index), 1), y(value)) for index, value in enumerate(values)]
    line = " ".join(f"{x},{at}" for x, at in places)
    name = f"{metric.upper()} {amount(metric, values[-1])}"
    parts = [
        f'<text x="{_LEFT}" y="14" font-size="13" font-weight="bold">{name}</text>',
        f'<path d="M{_LEFT} {_TOP}V{_BOTTOM}H{_RIGHT}" fill="none" stroke="currentColor" opacity=".3"/>',
        _label(_LEFT - 6, _TOP + 4, "end", amount(metric, top)),
        _label(_LEFT - 6, _BOTTOM + 4, "end", "0"),
        _label(_LEFT, _HEIGHT - 8, "start", f"{points[0].time:%Y-%m-%d}" if points[1:] else ""),
        _label(_RIGHT, _HEIGHT - 8, "end", f"{points[-1].time:%Y-%m-%d}"),
        f'<polyline points="{line}" fill="none" stroke="{_LINE}" stroke-width="2"/>',
    ]
    if baseline is not None:
        level = y(getattr(baseline, metric))
        parts.append(f'<path d="M{_LEFT} {level}H{_RIGHT}" stroke="currentColor" stroke-dasharray="4 4" opacity=".6"/>')
    for (x, at), point, value in zip(places, points, values, strict=True):
        about = html_text(f"{amount(metric, value)} at {point.commit}, {point.time:%Y-%m-%d %H:%M}")
        parts.append(f'<circle cx="{x}" cy="{at}" r="3" fill="{_LINE}"><title>{about}</title></circle>')
    summary = f"{name}, from {amount(metric, values[0])} over {len(values)} measurements"
    frame = f'viewBox="0 0 {_WIDTH} {_HEIGHT}" width="{_WIDTH}" height="{_HEIGHT}" font-size="11" fill="currentColor"'
    return f'<svg role="img" aria-label="{summary}" {frame}>{"".join(parts)}</svg>'


def _label(x: float, y: float, anchor: str, text: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{text}</text>'
