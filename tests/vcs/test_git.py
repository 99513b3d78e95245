"""A partial clone whose remote is gone."""

import shutil

from tests.support.apps import script, shell_app
from tests.support.commits import BAD, GOOD
from tests.support.repo import Repo


def cut_off_clone(repo):
    folder = repo.root.parent / "clone"
    repo.git("config", "uploadpack.allowFilter", "true")
    repo.git("clone", "-q", "--filter=blob:none", repo.root.as_uri(), str(folder))
    shutil.rmtree(repo.root)
    return Repo(folder)


def test_a_base_that_cannot_be_fetched_is_an_error_and_never_a_verdict(repo):
    repo.commit({"A.tsx": BAD, "B.tsx": GOOD})
    repo.commit({"A.tsx": f"{BAD}// Edited.\n", "B.tsx": f"{GOOD}// Edited.\n"})
    done = cut_off_clone(repo).gate("run", "--base", "HEAD~")
    assert (done.returncode, done.stdout) == (2, "")
    assert "partial clone" in done.stderr and "internal error" not in done.stderr


def test_a_release_that_cannot_be_fetched_does_not_stop_a_commit(repo):
    shell_app(repo)
    repo.commit({"src/main.js": script(11)})
    clone = cut_off_clone(repo)
    clone.stage({"src/lazy.js": script(20)})
    report = clone.report()
    assert (report["verdict"], report["bundle"]["status"]) == ("pass", "not-measured")
    assert "partial clone" in report["bundle"]["summary"]
