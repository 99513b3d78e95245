"""The real command, in a process of its own."""

import sys

import pytest

from gate.agent.credentials import has_credentials
from tests.support.fake_claude import FakeClaude, Raw, verdict
from tests.support.repo import GATE
from tests.support.review import JUDGEMENT, PROVEN

WATCHED_GATE = """
import atexit, sys
network = ("socket.connect", "socket.getaddrinfo")
sys.addaudithook(lambda event, _: event in network and print("NETWORK", file=sys.stderr))
atexit.register(lambda: "anthropic" in sys.modules and print("IMPORTED", file=sys.stderr))
from gate.cli.main import main
main()
"""


@pytest.mark.parametrize(
    ("files", "options", "has_key", "code"),
    [
        ({"Photo.tsx": PROVEN.replace("/>", 'alt="Ada" />')}, [], True, 0),
        ({"Photo.tsx": PROVEN, "gate.toml": '[rules]\nimg-alt = "warning"'}, [], True, 0),
        ({"Photo.tsx": PROVEN}, ["--no-agent"], True, 1),
        ({"Photo.tsx": PROVEN, "gate.toml": "[agent]\nenabled = false"}, [], True, 1),
        ({"Photo.tsx": PROVEN}, [], False, 1),
    ],
    ids=["clean", "warning", "no-agent", "disabled", "no-key"],
)
def test_anthropic_is_not_imported_and_no_connection_is_opened(repo, files, options, has_key, code):
    repo.stage(files)
    with FakeClaude() as claude:
        env = claude.env | ({} if has_key else {"ANTHROPIC_API_KEY": ""})
        done = repo.run(sys.executable, "-c", WATCHED_GATE, "run", *options, env=env)
    assert (done.returncode, claude.connections) == (code, 0)
    assert "NETWORK" not in done.stderr
    assert "IMPORTED" not in done.stderr
    assert ("ANTHROPIC_API_KEY" in done.stdout) is not has_key


def test_the_watch_sees_a_blocked_commit_do_both(repo):
    repo.stage({"Photo.tsx": PROVEN})
    with FakeClaude(verdict(instruction="Describe Ada.")) as claude:
        done = repo.run(sys.executable, "-c", WATCHED_GATE, "run", env=claude.env)
    assert done.returncode == 1
    assert "NETWORK" in done.stderr
    assert "IMPORTED" in done.stderr
    assert "fix: Describe Ada." in done.stdout


def test_a_waiver_lets_a_real_commit_through_and_says_how_to_keep_it(repo):
    repo.stage({"Backdrop.tsx": JUDGEMENT})
    (repo.root / ".git/hooks/pre-commit").write_text(f'#!/bin/sh\nexec "{GATE}" run\n')
    (repo.root / ".git/hooks/pre-commit").chmod(0o755)
    with FakeClaude(verdict("pass", waive_reason="Escape closes it too.")) as claude:
        done = repo.run("git", "commit", "-m", "Add a backdrop", env=claude.env)
    assert done.returncode == 0
    assert "gate-ignore click-handler: Escape closes it too." in done.stderr
    assert "123 tokens in, 45 out" in done.stderr


def test_the_user_is_told_that_code_is_sent_and_how_to_stop_it(repo):
    repo.stage({"Photo.tsx": PROVEN})
    with FakeClaude(verdict()) as claude:
        stopped = repo.gate("run", env=claude.env | {"GATE_NO_AGENT": "1"})
        assert (stopped.returncode, stopped.stderr, claude.connections) == (1, "", 0)
        said = repo.gate("run", env=claude.env).stderr
    assert "code to Anthropic" in said and "GATE_NO_AGENT=1" in said


def test_the_repository_cannot_set_the_address(repo):
    repo.stage({"Photo.tsx": PROVEN, "gate.toml": '[agent]\nbase_url = "http://127.0.0.1"'})
    done = repo.gate("run")
    assert done.returncode == 2
    assert "Unknown setting `base_url`" in done.stderr


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ([], False),
        (["BASE_URL"], False),
        (["API_KEY"], True),
        (["AUTH_TOKEN"], True),
        (["PROFILE"], True),
        (["FEDERATION_RULE_ID", "ORGANIZATION_ID"], False),
        (["FEDERATION_RULE_ID", "ORGANIZATION_ID", "IDENTITY_TOKEN_FILE"], True),
    ],
)
def test_credentials_in_the_environment(monkeypatch, names, expected):
    for name in names:
        monkeypatch.setenv(f"ANTHROPIC_{name}", "dummy")
    assert has_credentials() is expected


def test_a_profile_on_disk(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / ".config/anthropic/configs").mkdir(parents=True)
    assert not has_credentials()
    (tmp_path / ".config/anthropic/configs/default.json").write_text("{}")
    assert has_credentials()


def test_a_deadline_that_falls_during_the_import_ends_cleanly(repo):
    repo.stage({"Photo.tsx": PROVEN, "gate.toml": "[agent]\ndeadline_seconds = 0.3"})
    with FakeClaude(Raw(" " * 100_000, drip_seconds=0.05)) as claude:
        done = repo.gate("run", env=claude.env)
    assert done.returncode == 1
    assert "deadline of 0.3 s" in done.stdout
    assert "Traceback" not in done.stderr
