"""What `gate fix` makes of each file in fixtures/fixes, and the quick way of checking against the plain one."""

import shutil

import pytest

from gate.engine.fixes.checked import checked_fixes
from gate.engine.patches.check import SOURCE_AUDITS
from gate.engine.patches.diff import patched
from gate.engine.run import run_audits
from gate.engine.workspace import Workspace
from gate.vcs.change import Change
from tests.support.fixes import bench, counts, sides
from tests.support.repo import FIXTURES, Repo

CASES = {f"{file.stem}.tsx": file for file in sorted(FIXTURES.glob("fixes/*/*.diff"))}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    repo = Repo(tmp_path_factory.mktemp("fixes"))
    shutil.copytree(FIXTURES / "fixes/project", repo.root, dirs_exist_ok=True)
    with bench(repo, {path: sides(file.read_text())[0] for path, file in CASES.items()}) as it:
        yield it, it.plan(unsafe=False), it.plan()


@pytest.mark.parametrize("path", CASES)
def test_case(project, path):
    it, safe, unsafe = project
    before, after = sides(CASES[path].read_text())
    assert any(finding.path == path for finding in it.findings)
    assert unsafe.after.text(path) == after
    assert safe.after.text(path) == (after if CASES[path].parent.name == "safe" else before)


def test_two_audits_with_no_memo_agree_with_the_plan(project):
    it, _, plan = project
    assert patched(it.snapshot, plan.edits).files == plan.after.files
    with Workspace(it.workspace.repository.root, use_cache=False) as plain:
        left = run_audits(plain, Change("all", (), plan.after, ""), it.config, SOURCE_AUDITS).findings
    assert counts(left) + counts(finding for finding, _ in plan.mended) == counts(it.findings)
    assert {CASES[finding.path].parent.name for finding in left} == {"left"}


def test_a_second_plan_is_empty(project):
    it, _, plan = project
    assert it.plan(plan.after).edits == []


def test_one_findings_fixes_come_best_first_from_any_snapshot(project):
    it, *_ = project
    source = b'export const A = () => <p><label>Query</label><input placeholder="Find" /></p>;'
    snapshot = it.snapshot.with_overlay({"unsaved.tsx": source})
    [finding] = [each for each in it.audit(snapshot) if each.path == "unsaved.tsx"]
    assert [(fix.title, fix.is_safe) for fix in checked_fixes(it.workspace, snapshot, it.config, finding)] == [
        ('Link the label "Query": give it `htmlFor` and this the same `id`, from `useId`', True),
        ('Add aria-label="Query", from the text beside it', False),
        ('Add aria-label="Find", from its placeholder', False),
    ]
