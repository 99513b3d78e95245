import json

from gate.report import gitlab
from tests.support.results import finding, result


def entries(*findings):
    return json.loads(gitlab.render(result(*findings)))


def test_an_entry_has_what_gitlab_reads():
    (entry,) = entries(finding())
    assert entry.pop("fingerprint")
    assert entry == {
        "description": '<IconButton> renders a button with no accessible name. Add aria-label="Delete row".',
        "check_name": "button-name",
        "severity": "major",
        "location": {"path": "src/Toolbar.tsx", "lines": {"begin": 14}},
    }


def test_fingerprints_tell_duplicates_apart_and_survive_a_shift():
    before, after = (
        [entry["fingerprint"] for entry in entries(finding(line=line), finding(line=line + 1))] for line in (1, 40)
    )
    assert before == after
    assert len(set(before)) == 2
