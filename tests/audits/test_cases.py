import shutil

import pytest

from tests.support.marked import run, staged
from tests.support.repo import FIXTURES

# A warning of these rules is unexpected too, except in a "quiet" case.
MAIN_RULES = {
    *("img-alt", "button-name", "link-name", "form-label", "click-handler", "color-contrast"),
    *("hardcoded-color", "inline-style", "hardcoded-spacing", "non-standard-z-index"),
}
CASES = sorted(path.parent for path in (FIXTURES / "rules").glob("*/expect.txt"))


def findings_of(repo, case, audit):
    if not (case / "before").is_dir():
        shutil.copytree(case, repo.root, dirs_exist_ok=True)
        return run(repo, only=(audit,)).findings
    shutil.copytree(case / "before", repo.root, dirs_exist_ok=True)
    repo.commit()
    repo.git("rm", "-rq", ".")
    shutil.copytree(case / "after", repo.root, dirs_exist_ok=True)
    return staged(repo, {}, only=(audit,)).findings


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case(repo, case):
    audit, group = case.name.split("-")[:2]
    expected = list(filter(None, (case / "expect.txt").read_text().splitlines()[1:]))
    judged = set() if group == "quiet" else MAIN_RULES | {row.split()[-1] for row in expected}
    found = [
        row
        for it in findings_of(repo, case, audit)
        if (row := f"{it.path}:{it.line} {it.rule}") in expected or it.rule in judged or it.severity == "error"
    ]
    assert sorted(found) == sorted(expected)
