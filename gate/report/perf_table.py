"""What `gate perf` measured, as tables and lines of plain text."""

from collections.abc import Iterator

from gate.core.bundle_result import kilobytes
from gate.core.perf_result import MetricResult, PageResult, PerfResult, Suggestion, amount
from gate.report.safe_text import shortened
from gate.report.tables import Table

_MOST_SUGGESTIONS = 6


def tables(page: PageResult) -> Iterator[Table]:
    if page.metrics:
        header = ["Metric", "Median", "Range", "Baseline", "Budget", "Verdict"]
        runs = len(page.metrics[0].runs)
        title = f"{page.page} ({runs} run{'s' * (runs > 1)} of Lighthouse {page.lighthouse})"
        yield Table(title, header, [_metric_row(metric) for metric in page.metrics])
    if page.suggestions:
        rows = [_suggestion_row(suggestion) for suggestion in page.suggestions[:_MOST_SUGGESTIONS]]
        yield Table(f"Lighthouse's suggestions for {page.page}", ["Suggestion", "Saves", "Where"], rows)


def verdicts(result: PerfResult) -> Iterator[str]:
    for page in result.pages:
        yield from (f"note: {page.page}: {notice}" for notice in page.notices)
    for page in result.pages:
        problems = [f"{metric.metric.upper()} is {metric.problem}" for metric in page.metrics if metric.problem]
        yield f"perf[{page.status}]: {page.page}: {page.reason or '; '.join(problems) or 'within its limits'}"


def _metric_row(metric: MetricResult) -> list[str]:
    name = metric.metric
    spread = f"{amount(name, min(metric.runs)).removesuffix(' ms')} to {amount(name, max(metric.runs))}"
    limits = ["-" if limit is None else amount(name, limit) for limit in (metric.baseline, metric.budget)]
    is_marginal = metric.budget is not None and metric.median > metric.budget
    verdict = metric.problem or ("within the margin" if is_marginal else "ok")
    return [name.upper(), amount(name, metric.median), spread, *limits, verdict]


def _suggestion_row(suggestion: Suggestion) -> list[str]:
    savings = [
        kilobytes(int(value)) if name == "bytes" else f"{name} {amount(name, value)}"
        for name, value in suggestion.savings.items()
    ]
    return [suggestion.title, ", ".join(savings), ", ".join(shortened(item, 60) for item in suggestion.items)]
