"""Holds a page's medians against its baseline and budgets."""

from statistics import median

from gate.audits.perf.records import Record
from gate.audits.perf.samples import Sample
from gate.core.perf_result import METRICS, MetricResult, PageResult, amount
from gate.core.settings.perf import PerfSettings

# Lighthouse's own limits for "good", which hold only for a page with no baseline.
_GOOD = {"lcp": 2500.0, "cls": 0.1, "tbt": 200.0}
_OTHER_MACHINE = 1.5


def judge_page(page: str, samples: list[Sample], baseline: Record | None, settings: PerfSettings) -> PageResult:
    metrics = [_judge(name, [sample.values[name] for sample in samples], baseline, settings) for name in METRICS]
    typical = min(samples, key=lambda s: [abs(s.values[metric.metric] - metric.median) for metric in metrics])
    result = PageResult(
        page=page,
        status="fail" if any(metric.problem for metric in metrics) else "pass",
        metrics=metrics,
        suggestions=typical.suggestions,
        notices=list(dict.fromkeys(warning for sample in samples for warning in sample.warnings)),
        lighthouse=typical.version,
        benchmark=round(median(sample.benchmark for sample in samples)),
    )
    if baseline is None:
        result.notices.append("It has no baseline. `gate perf baseline` records one.")
        return result
    if baseline.lighthouse != result.lighthouse:
        result.notices.append(
            f"The baseline is from Lighthouse {baseline.lighthouse}, and this is {result.lighthouse}."
        )
    if max(baseline.benchmark, result.benchmark) > _OTHER_MACHINE * min(baseline.benchmark, result.benchmark):
        speeds = f"{result.benchmark:,.0f} here and {baseline.benchmark:,.0f} for the baseline"
        result.notices.append(f"The machine's speed index is {speeds}. Record the baseline where it is checked.")
    return result


def _judge(name: str, values: list[float], baseline: Record | None, settings: PerfSettings) -> MetricResult:
    digits = 4 if name == "cls" else 0
    middle, runs = round(median(values), digits), [round(value, digits) for value in values]
    earlier: float | None = getattr(baseline, name, None)
    budget: float | None = getattr(settings.budgets, name)
    if budget is None and earlier is None:
        budget = _GOOD[name]
    result = MetricResult(metric=name, median=middle, runs=runs, baseline=earlier, budget=budget)
    margin: float = getattr(settings.margins, name)
    if earlier is not None and round(middle - earlier, 4) > max(margin, earlier * settings.margins.percent / 100):
        # A busy machine only ever adds time, so one run as quick as the baseline clears the page.
        is_noise = name != "cls" and min(runs) <= earlier
        result.problem = "" if is_noise else f"{amount(name, middle - earlier)} worse than the baseline"
    if not result.problem and budget is not None and round(middle - budget, 4) > margin:
        result.problem = f"{amount(name, middle - budget)} over its budget"
    return result
