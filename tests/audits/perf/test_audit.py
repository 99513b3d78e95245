"""With the real Lighthouse and Chromium, and with neither."""

import json
import shutil

import pytest

from tests.support.browser import chromium
from tests.support.pages import add_site, perf, plant_faults


def test_a_layout_shift_and_a_blocking_script_fail_against_the_baseline(repo, tmp_path):
    add_site(repo, "runs = 1")
    done = repo.gate("perf", "baseline")
    assert done.returncode == 0, done.stderr
    plant_faults(repo)
    exit_code, page = perf(repo, "--record", "--html", str(tmp_path / "report.html"))
    problems = {metric["metric"]: metric["problem"] for metric in page["metrics"]}
    assert exit_code == 1 and "worse than the baseline" in problems["cls"]
    suggestions = {suggestion["audit"]: suggestion for suggestion in page["suggestions"]}
    assert suggestions["render-blocking-resources"]["items"] == ["/shop.js"]
    assert suggestions["layout-shifts"]["savings"]["CLS"] > 0.05
    records = json.loads((repo.root / "gate-perf.json").read_text())
    assert (records["format"], len(records["baseline"]), len(records["history"])) == (1, 1, 2)
    with chromium() as browser:
        browser.open(tmp_path / "report.html")
        assert (
            browser.evaluate("[...document.querySelectorAll('svg')].map(s => s.querySelectorAll('circle').length)")
            == [2] * 3
        )
        assert not browser.violations()


def test_a_page_that_does_not_load_is_not_measured(repo):
    add_site(repo, "pages = ['/missing']")
    (repo.root / "dist/index.html").unlink()
    exit_code, page = perf(repo, "--record")
    assert (exit_code, page["status"]) == (2, "not-measured") and "404" in page["reason"]
    assert not (repo.root / "gate-perf.json").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "There is no page to measure"),
        (["--page", "/"], "needs the built `folder`"),
        (["--page=--view"], "must start with /"),
        (["--folder", "missing"], "Build the site first"),
        (["--folder", "."], "npm install --save-dev lighthouse"),
    ],
)
def test_what_is_missing_is_named(repo, arguments, words):
    if "lighthouse" in words and shutil.which("lighthouse"):
        pytest.skip("Lighthouse is on PATH")
    done = repo.gate("perf", *arguments)
    assert done.returncode == 2 and words in done.stderr
