import json
import sys

from gate.core.loosening import Hidden
from tests.support.commits import BAD, GOOD
from tests.support.loosening import judged, ways

LOOSE = {"gate.toml": 'exclude = ["src/New.tsx"]\n[rules]\nbundle-size = "off"\n', "src/New.tsx": BAD}


def test_a_branch_that_switches_its_own_gate_off_is_told_in_every_format(repo):
    repo.commit({"src/Old.tsx": GOOD})
    repo.commit(LOOSE)
    formats = ("json", "text", "markdown", "sarif", "gitlab", "html")
    done = repo.gate("run", "--base=HEAD~", "--format=github", *(f"--output={it}=out/{it}" for it in formats))
    reports = {name: (repo.root / "out" / name).read_text() for name in formats} | {"github": done.stdout}
    assert done.returncode == 0
    for report in reports.values():
        assert "is lowered from error to off" in report and "That hides 1 new finding." in report
    data = json.loads(reports["json"])
    assert (len(data["loosened"]), data["counts"]["hidden"], data["counts"]["hidden_new"]) == (2, 1, 1)
    assert "Passed: 2 loosenings of the gate in HEAD against HEAD~. That hides 1 new finding." in reports["text"]
    assert "::warning file=gate.toml,line=3,title=loosened::`bundle-size`" in reports["github"]
    assert reports["markdown"].index("loosens the gate") < reports["markdown"].index("Left out")


def test_it_blocks_only_under_strict(shared):
    assert [judged(shared, {}, LOOSE, strict=strict).blocks for strict in (False, True)] == [False, True]


def test_a_finding_that_two_ways_hide_counts_once(shared):
    after = LOOSE | {"gate.toml": LOOSE["gate.toml"] + 'img-alt = "off"'}
    assert judged(shared, {"src/Old.tsx": BAD.replace("Logo", "Old")}, after).hidden == Hidden(new=1, old=1)


def test_a_merge_is_not_to_blame_for_what_either_parent_has(shared):
    comment = {"src/Own.tsx": f"// gate-ignore img-alt: a pixel\n{BAD}"}
    (way,) = ways(shared, {}, LOOSE | comment, LOOSE)
    assert "src/Own.tsx" in way


def test_a_change_that_loosens_nothing_needs_no_second_audit(shared, monkeypatch):
    monkeypatch.setitem(sys.modules, "gate.engine.loosening.hidden", None)
    old = f"// gate-ignore img-alt: a pixel\n{BAD}"
    after = {"a.tsx": GOOD + old, "a.test.tsx": BAD, "gate.toml": "bundle.budget_kb = 5"}
    assert ways(shared, {"a.tsx": old}, after) == []


def test_an_earlier_gate_that_cannot_run_is_said_to(shared):
    result = judged(shared, {"gate.toml": 'rules.no-such = "off"', "a.tsx": BAD}, {"gate.toml": 'exclude = ["a.tsx"]'})
    assert len(result.loosened) == 1
    assert "was not counted" in result.notices[-1]
