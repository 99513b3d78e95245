"""What `gate perf` measured."""

from typing import Literal

from msgspec import Struct

Status = Literal["pass", "fail", "not-measured"]

METRICS = ("lcp", "cls", "tbt")


class MetricResult(Struct, kw_only=True):
    metric: str
    median: float
    runs: list[float]
    baseline: float | None = None
    budget: float | None = None
    # Empty if it passes.
    problem: str = ""


class Suggestion(Struct, kw_only=True):
    """One of Lighthouse's audits that the page did not pass."""

    audit: str
    title: str
    # By metric, such as "LCP", and under "bytes".
    savings: dict[str, float]
    # The files or elements that it names.
    items: list[str]


class PageResult(Struct, kw_only=True):
    page: str
    status: Status
    # Why it was not measured.
    reason: str = ""
    metrics: list[MetricResult] = []
    suggestions: list[Suggestion] = []
    notices: list[str] = []
    lighthouse: str = ""
    # Lighthouse's measure of the machine's speed.
    benchmark: float = 0


class PerfResult(Struct, kw_only=True):
    status: Status
    device: str
    pages: list[PageResult]


def amount(metric: str, value: float) -> str:
    return f"{value:.3f}" if metric.lower() == "cls" else f"{value:,.0f} ms"
