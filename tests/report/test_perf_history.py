import json

from gate.report.perf_history import history_figure
from gate.vcs.git import Repository
from gate.vcs.snapshot import Snapshot


def figure(repo, text):
    repo.write({"gate-perf.json": text})
    return history_figure(Snapshot.of_work_tree(Repository(repo.root)))


def test_format_1_is_drawn_and_its_text_stays_text(repo):
    record = {
        "page": "/<script>",
        "device": "mobile",
        "commit": "<b>",
        "cls": 0,
        "tbt": 0,
        "lighthouse": "12",
        "benchmark": 1,
    }
    history = [record | {"time": f"2030-01-0{day}T00:00:00Z", "lcp": lcp} for day, lcp in [(2, 4000), (1, 2000)]]
    html = figure(repo, json.dumps({"format": 1, "baseline": history[1:], "history": history}))
    assert "LCP 4,000 ms, from 2,000 ms over 2 measurements" in html and 'points="62.0,72.0 292.0,28.0"' in html
    assert "<script>" not in html and "/&lt;script&gt;" in html and "at <b>" not in html


def test_a_damaged_file_draws_nothing(repo):
    assert figure(repo, "{") == ""
