"""Compares two stats files, with no build."""

from pathlib import Path

from gate.audits.bundle.judge import wording
from gate.audits.bundle.judge.budget import find_breaches
from gate.audits.bundle.judge.outcome import set_deltas
from gate.audits.bundle.judge.sizes import compare
from gate.audits.bundle.measure.stats_files import read_stats
from gate.core.bundle_result import BundleResult
from gate.core.settings.bundle import BundleSettings


def compare_stats(baseline: Path, current: Path, settings: BundleSettings) -> BundleResult:
    old, new = read_stats(baseline), read_stats(current)
    name = baseline.name if baseline.name != current.name else "the baseline"
    breaches = find_breaches(old, new, settings, None)
    sizes = compare(".", old, new, breaches)
    sentences = [
        wording.summary(sizes, name, settings.measure),
        *(wording.breach_sentence(b, sizes, name) for b in breaches[:2]),
    ]
    result = BundleResult(status="fail" if breaches else "pass", release=name, summary=". ".join(sentences))
    result.apps.append(sizes)
    set_deltas(result)
    return result
