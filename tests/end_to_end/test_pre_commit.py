"""The published hook under the real pre-commit and prek, using the gate that is already installed."""

import pytest
import yaml

from tests.support.commits import BAD, GOOD, IN_BATCHES, assert_guarded, places, try_commit
from tests.support.repo import ROOT


@pytest.fixture(params=["pre-commit", "prek"])
def manager(request, repo):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    config = {"repos": [{"repo": "local", "hooks": [hook | {"language": "system"}]}]}
    repo.commit({".pre-commit-config.yaml": yaml.dump(config), "src/Old.tsx": BAD, "src/A.tsx": GOOD})
    assert repo.run(request.param, "install").returncode == 0
    return lambda *arguments: repo.run(request.param, "run", *arguments)


def test_a_commit_is_judged_as_the_staged_change(repo, manager):
    repo.stage({"src/Old.tsx": f"\n{BAD}"})
    assert manager().returncode == 0
    assert try_commit(repo) == []
    assert_guarded(repo)


def test_all_files_audits_everything(repo, manager):
    repo.stage({"src/A.tsx": f"\n{GOOD}"})
    done = manager("--all-files")
    assert (done.returncode, places(done)) == (1, ["src/Old.tsx:1"])
    assert "in the work tree" in done.stdout


def test_named_files_are_audited_whole(repo, manager):
    assert places(manager("--files", "src/Old.tsx", ".pre-commit-config.yaml")) == ["src/Old.tsx:1"]
    assert manager("--files", "src/A.tsx").returncode == 0


def test_a_range_is_audited_as_a_range(repo, manager):
    repo.commit({"src/Old.tsx": f"\n{BAD}", "src/A.tsx": BAD.replace("b.png", "c.png")})
    repo.commit({"src/Later.tsx": BAD})
    assert places(manager("--from-ref", "HEAD~2", "--to-ref", "HEAD~1")) == ["src/A.tsx:1"]


def test_a_commit_that_only_deletes_is_still_judged(repo, manager):
    repo.stage({"src/Old.tsx": None})
    assert "1 fixed" in repo.run("git", "commit", "-m", "Delete").stderr


def test_names_that_come_in_batches_give_one_report(repo, manager):
    repo.stage(IN_BATCHES | {"src/Z.tsx": BAD.replace("b.png", "z.png")})
    assert try_commit(repo) == ["src/Z.tsx:1"]
    repo.commit()
    for _ in range(2):
        done = manager("--all-files")
        assert (done.returncode, places(done)) == (1, ["src/Old.tsx:1", "src/Z.tsx:1"])
        assert done.stdout.count(" found, ") == 1
