import json
import sys

import pytest
import yaml

from tests.support.commits import BAD
from tests.support.fake_github import TOKEN, fake_github
from tests.support.repo import ROOT

FOLDER = ROOT / "integrations/github-action"
STEPS = {step.get("id"): step for step in yaml.safe_load((FOLDER / "action.yml").read_text())["runs"]["steps"]}
PERSON = {"login": "someone", "type": "User"}


@pytest.fixture
def github():
    with fake_github() as server:
        yield server


@pytest.fixture
def run_step(repo, tmp_path, github):
    (tmp_path / "gate").symlink_to(sys.prefix)
    (tmp_path / "event.json").write_text(json.dumps({"pull_request": {"number": 7, "head": {"sha": "abc123"}}}))
    runner = {
        "RUNNER_TEMP": str(tmp_path),
        "GITHUB_OUTPUT": str(tmp_path / "output"),
        "GITHUB_ACTION_PATH": str(FOLDER),
        "GITHUB_EVENT_PATH": str(tmp_path / "event.json"),
        "GITHUB_API_URL": github.url,
        "GITHUB_REPOSITORY": "acme/shop",
        "TOKEN": TOKEN,
        "no_proxy": "127.0.0.1",
    }

    def run_step(name, **inputs):
        env = dict.fromkeys(STEPS[name]["env"], "") | runner | inputs
        return repo.run("bash", "-eo", "pipefail", "-c", STEPS[name]["run"], env=env)

    return run_step


def test_one_comment_follows_the_pull_request(repo, github, run_step):
    repo.commit({"README.md": "A shop"})
    repo.commit({"Logo.tsx": f"// gate-ignore img-alt: ask @someone\n{BAD}"})
    for _ in range(120):
        github.add("Looks good.", PERSON)
    assert run_step("run", BASE="HEAD~", COMMENT="true").returncode == run_step("comment").returncode == 0
    (own,) = github.comments[120:]
    assert "1 loosening of the gate" in own["body"] and "ask @&#8203;someone" in own["body"]

    assert run_step("run", BASE="no-such-branch", COMMENT="true").returncode == 2
    run_step("comment")
    assert github.comments[120:] == [own]
    assert "gate could not run" in own["body"] and "Passed" not in own["body"]

    run_step("comment", ONLY="bundle")
    assert len(github.comments) == 122


@pytest.mark.parametrize("user", [None, {"login": "release-account", "type": "User"}])
def test_a_copy_by_someone_else_is_left_alone(github, run_step, user):
    github.user = user or github.user
    run_step("comment")
    github.comments[0]["user"] = PERSON
    run_step("comment")
    run_step("comment")
    assert [comment["user"] for comment in github.comments] == [PERSON, github.user]


def test_a_long_report_is_cut_at_a_line(github, run_step, tmp_path):
    (tmp_path / "gate-comment.md").write_text("| a row |\n" * 9000)
    run_step("comment")
    assert "| a row |\n\nThe rest does not fit" in github.comments[0]["body"]


def test_a_token_that_cannot_write_only_warns(github, run_step):
    github.is_read_only = True
    done = run_step("comment")
    assert (done.returncode, github.comments) == (0, [])
    assert done.stdout.startswith("::warning") and "pull-requests: write" in done.stdout


def test_a_push_gets_no_comment(github, run_step, tmp_path):
    (tmp_path / "event.json").write_text("{}")
    done = run_step("comment")
    assert (done.returncode, done.stdout, github.comments) == (0, "", [])
