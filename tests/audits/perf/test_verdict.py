from datetime import UTC, datetime

import pytest

from gate.audits.bundle.errors import NotMeasured
from gate.audits.perf.records import Record
from gate.audits.perf.samples import Sample, read_sample
from gate.audits.perf.verdict import judge_page
from gate.core.config import parse_config


def problem(runs, baseline=None, settings=""):
    samples = [
        Sample(values={"lcp": lcp, "cls": 0, "tbt": 0}, suggestions=[], warnings=[], version="12.8.2", benchmark=900)
        for lcp in runs
    ]
    about = {"page": "/", "device": "mobile", "time": datetime.now(UTC), "commit": "", "lighthouse": "12.8.2"}
    record = baseline and Record(lcp=baseline, cls=0, tbt=0, benchmark=900, **about)
    return judge_page("/", samples, record, parse_config(settings).perf).metrics[0].problem


def test_the_median_ignores_outliers():
    assert not problem([1020, 9000, 1010, 8000, 1030], baseline=1000)


def test_one_run_as_quick_as_the_baseline_shows_that_the_rest_is_noise():
    assert not problem([2000, 990, 2000], baseline=1000) and problem([2000, 1100, 2000], baseline=1000)


def test_a_regression_must_pass_both_margins():
    assert not problem([700], baseline=500) and not problem([4600], baseline=4000)
    assert problem([701], baseline=500) == "201 ms worse than the baseline"
    assert problem([4601], baseline=4000)


def test_the_default_budget_holds_only_without_a_baseline_and_a_set_one_always():
    assert problem([3000]) == "500 ms over its budget" and not problem([2600])
    assert not problem([3000], baseline=3000)
    assert problem([3000], baseline=3000, settings="[perf.budgets]\nlcp = 2000") == "1,000 ms over its budget"


@pytest.mark.parametrize(
    ("report", "words"),
    [
        ({"lighthouseVersion": "12.2.3", "audits": {"layout-shifts": {"scoreDisplayMode": "error"}}}, "layout-shifts"),
        ({"runtimeError": {"message": "The page did not paint."}}, "did not paint"),
        ({"lighthouseVersion": "99", "audits": {}}, "cannot read"),
    ],
)
def test_an_errored_audit_is_never_a_pass(report, words):
    with pytest.raises(NotMeasured, match=words):
        read_sample(report, "")
