"""Reads a Lighthouse report."""

from typing import Any

from msgspec import Struct

from gate.audits.bundle.errors import NotMeasured
from gate.audits.perf.lighthouse import GET_LIGHTHOUSE
from gate.core.perf_result import Suggestion

_AUDITS = {"lcp": "largest-contentful-paint", "cls": "cumulative-layout-shift", "tbt": "total-blocking-time"}
_MOST_ITEMS = 3


class Sample(Struct, kw_only=True):
    values: dict[str, float]
    suggestions: list[Suggestion]
    warnings: list[str]
    version: str
    benchmark: float


def read_sample(report: Any, origin: str) -> Sample:
    """`origin`, that of gate's own server if it has one, is left out of addresses."""
    try:
        return _read(report, origin)
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise NotMeasured(f"gate cannot read this Lighthouse's report ({error!r})") from None


def _read(report: Any, origin: str) -> Sample:
    if failure := report.get("runtimeError"):
        raise NotMeasured(failure["message"].rstrip("."))
    audits, version = report["audits"], report["lighthouseVersion"]
    errored = sorted(name for name, audit in audits.items() if audit.get("scoreDisplayMode") == "error")
    if errored:
        cause = audits[errored[0]].get("errorMessage", "")
        advice = f"If Lighthouse {version} is older than the browser, upgrade it: {GET_LIGHTHOUSE}."
        raise NotMeasured(f"Lighthouse's audits of {', '.join(errored)} ended in an error", advice=advice, log=cause)
    shown = [ref["id"] for ref in report["categories"]["performance"]["auditRefs"] if _is_advice(ref)]
    failed = [audits[name] for name in shown if audits[name].get("score") is not None and audits[name]["score"] < 1]
    suggestions = [_suggestion(audit, origin) for audit in failed]
    return Sample(
        values={metric: float(audits[name]["numericValue"]) for metric, name in _AUDITS.items()},
        suggestions=sorted((suggestion for suggestion in suggestions if suggestion.savings), key=_worth, reverse=True),
        warnings=[_relative(warning, origin) for warning in report.get("runWarnings", ())],
        version=version,
        benchmark=float(report["environment"]["benchmarkIndex"]),
    )


def _is_advice(reference: dict[str, Any]) -> bool:
    # Hidden audits repeat the others.
    return reference.get("group") not in ("metrics", "hidden")


def _suggestion(audit: dict[str, Any], origin: str) -> Suggestion:
    details = audit.get("details") or {}
    size = details.get("overallSavingsBytes") or details.get("debugData", {}).get("wastedBytes")
    savings = {name: float(value) for name, value in {**audit.get("metricSavings", {}), "bytes": size}.items() if value}
    items = list(dict.fromkeys(_relative(name, origin) for name in _named(details.get("items"))))
    return Suggestion(audit=audit["id"], title=audit["title"], savings=savings, items=items[:_MOST_ITEMS])


def _named(items: Any) -> list[str]:
    """Tables may be nested in lists."""
    names = []
    for item in items if isinstance(items, list) else ():
        name = item.get("url") or (item.get("node") or {}).get("selector")
        names += [name] if isinstance(name, str) and name != "Unattributable" else _named(item.get("items"))
    return names


def _relative(text: str, origin: str) -> str:
    return text.replace(origin, "") if origin else text


def _worth(suggestion: Suggestion) -> tuple[float, float]:
    """A shift of 0.1 is ranked with a second's delay."""
    delays = [value * (10_000 if name == "CLS" else 1) for name, value in suggestion.savings.items() if name != "bytes"]
    return max(delays, default=0), suggestion.savings.get("bytes", 0)
