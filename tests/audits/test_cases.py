import shutil

import pytest

from tests.support.marked import run
from tests.support.repo import FIXTURES

JUDGED = {
    "a11y": {"img-alt", "button-name", "link-name", "form-label", "click-handler", "color-contrast"},
    "design": {"hardcoded-color", "inline-style", "hardcoded-spacing", "non-standard-z-index"},
}
CASES = sorted(path.parent for path in (FIXTURES / "rules").glob("*/expect.txt"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case(repo, case):
    shutil.copytree(case, repo.root, dirs_exist_ok=True)
    audit = case.name.partition("-")[0]
    found = [f"{f.path}:{f.line} {f.rule}" for f in run(repo, only=(audit,)).findings if f.rule in JUDGED[audit]]
    assert sorted(found) == sorted(filter(None, (case / "expect.txt").read_text().splitlines()[1:]))
