"""With no arguments, a CI job compares with the right base or fails."""

import json

import pytest

from tests.support.commits import BAD, GOOD, install_hook, places, try_commit
from tests.support.repo import Repo

ZEROS = "0" * 40


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    """`main` moved on after `feature` left it; `merged` is what a pull request checks out."""
    origin = Repo(tmp_path_factory.mktemp("origin"))
    origin.commit({"Old.tsx": BAD})
    origin.git("switch", "-qc", "feature")
    origin.commit({"First.tsx": BAD.replace("b.png", "1.png")})
    origin.commit({"Second.tsx": BAD.replace("b.png", "2.png")})
    origin.git("switch", "-q", "main")
    origin.commit({"Main.tsx": BAD.replace("b.png", "3.png")})
    origin.git("switch", "-qc", "merged")
    origin.git("merge", "-q", "--no-edit", "feature")
    origin.git("switch", "-qc", "updated", "feature")
    origin.git("merge", "-q", "--no-edit", "main")
    origin.commit({"Third.tsx": BAD.replace("b.png", "4.png")})
    origin.git("switch", "-qc", "rebased", "feature")
    origin.git("rebase", "-q", "main")
    return origin


@pytest.fixture
def job(origin, tmp_path):
    """Runs gate in a fresh clone. `@REF` in a value stands for that commit's id."""

    def resolved(value):
        if isinstance(value, dict):
            return {key: resolved(inner) for key, inner in value.items()}
        return origin.git("rev-parse", value[1:]) if value.startswith("@") else value

    def run(branch, variables, event=None, depth=None):
        options = [f"--depth={depth}"] if depth else []
        origin.git("clone", "-q", "-b", branch, *options, origin.root.as_uri(), tmp_path / "clone")
        (tmp_path / "event.json").write_text(json.dumps(resolved(event or {})))
        files = {"GITHUB_EVENT_PATH": str(tmp_path / "event.json"), "GITHUB_STEP_SUMMARY": str(tmp_path / "summary")}
        return origin.gate("run", cwd=tmp_path / "clone", env={"CI": "true"} | files | resolved(variables))

    return run


def github(event_name, **variables):
    return {"GITHUB_ACTIONS": "true", "GITHUB_EVENT_NAME": event_name, "ANTHROPIC_API_KEY": ""} | variables


def gitlab(**variables):
    return {"GITLAB_CI": "true", "CI_DEFAULT_BRANCH": "main", "CI_MERGE_REQUEST_TARGET_BRANCH_SHA": ""} | variables


PULL = github("pull_request", GITHUB_BASE_REF="main")
PULL_EVENT = {"pull_request": {"base": {"sha": "@main~1"}, "head": {"sha": "@feature"}}}
PUSH = github("push", GITHUB_REF="refs/heads/feature", GITHUB_BASE_REF="")
DEFAULT = {"repository": {"default_branch": "main"}}
MERGE_REQUEST = gitlab(CI_PIPELINE_SOURCE="merge_request_event", CI_MERGE_REQUEST_DIFF_BASE_SHA="@main~1")
BOTH = ["First.tsx:1", "Second.tsx:1"]
FOUND = {
    "pull request whose base moved on": (("merged", PULL, PULL_EVENT), BOTH),
    "pull request at depth 2": (("merged", PULL, PULL_EVENT, 2), BOTH),
    "pull request's own head": (("feature", PULL), BOTH),
    "merge queue": (("merged", github("merge_group"), {"merge_group": {"base_sha": "@main"}}), BOTH),
    "push": (("feature", PUSH, {"before": "@feature~1"} | DEFAULT), ["Second.tsx:1"]),
    "push of a new branch": (("feature", PUSH, {"before": ZEROS} | DEFAULT), BOTH),
    "forced push": (("feature", PUSH, {"before": "a" * 40} | DEFAULT), BOTH),
    "push that merges main in": (("updated", PUSH, {"before": "@feature"} | DEFAULT), ["Third.tsx:1"]),
    "push of a rebase": (("rebased", PUSH, {"before": "@feature"} | DEFAULT), BOTH),
    "push of a merge to main": (
        ("merged", PUSH | {"GITHUB_REF": "refs/heads/main"}, {"before": "@main"} | DEFAULT),
        BOTH,
    ),
    "merge request": (("feature", MERGE_REQUEST), BOTH),
    "merged result": (("merged", MERGE_REQUEST | {"CI_MERGE_REQUEST_TARGET_BRANCH_SHA": "@main"}), BOTH),
    "GitLab branch": (("feature", gitlab(CI_COMMIT_BRANCH="feature", CI_COMMIT_BEFORE_SHA="@feature~1")), BOTH),
    "GitLab default branch": (
        ("main", gitlab(CI_COMMIT_BRANCH="main", CI_COMMIT_BEFORE_SHA="@main~1")),
        ["Main.tsx:1"],
    ),
}
REFUSED = {
    "shallow pull request": (("merged", PULL, PULL_EVENT, 1), "fetch-depth: 0"),
    "shallow push that merges main in": (("updated", PUSH, {"before": "@feature"} | DEFAULT, 3), "fetch-depth: 0"),
    "shallow merge request": (("feature", MERGE_REQUEST, None, 1), "GIT_DEPTH: 0"),
    "the base is checked out": (("main", PULL, PULL_EVENT), "--base"),
    "first push": (("main", github("push", GITHUB_REF="refs/heads/main"), {"before": ZEROS} | DEFAULT), "--all"),
    "schedule": (("main", github("schedule")), "--all"),
    "another CI": (("feature", {}), "--base"),
}


@pytest.mark.parametrize(("arguments", "expected"), FOUND.values(), ids=FOUND)
def test_the_base_is_found(job, arguments, expected):
    done = job(*arguments)
    assert (done.returncode, places(done)) == (1, expected), done.stderr


@pytest.mark.parametrize(("arguments", "advice"), REFUSED.values(), ids=REFUSED)
def test_a_job_that_would_see_nothing_fails_and_names_the_setting(job, arguments, advice):
    done = job(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert advice in done.stderr


def test_actions_get_annotations_and_a_summary_by_default(job, tmp_path):
    (tmp_path / "summary").write_text("Earlier.\n")
    assert "\n::error file=First.tsx,line=1," in job("merged", PULL, PULL_EVENT).stdout
    summary = (tmp_path / "summary").read_text()
    assert summary.startswith("Earlier.\n")
    assert "| First.tsx:1 |" in summary


def test_a_commit_made_in_a_job_is_judged_as_a_commit(repo):
    repo.commit({"A.tsx": GOOD})
    install_hook(repo)
    repo.stage({"A.tsx": BAD})
    assert try_commit(repo, env=PULL) == places(repo.gate("run", env={"CI": "true"})) == ["A.tsx:1"]
