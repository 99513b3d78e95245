import pytest
from click.testing import CliRunner

from gate.cli.ask import command
from gate.core.errors import GateError
from tests.support.fake_claude import FakeClaude, Reply, calls, error, says, text, use
from tests.support.review import PROVEN
from tests.support.tools import TEAM_FILES


@pytest.fixture
def ask(repo, monkeypatch):
    monkeypatch.chdir(repo.root)

    def run(arguments, *steps, stdin=""):
        with FakeClaude(*steps) as claude:
            return CliRunner().invoke(command, arguments, input=stdin, env=claude.env), claude.requests

    return run


def test_a_prompt_from_a_pipe_gets_the_answer_alone_on_stdout(repo):
    repo.write({"web/Photo.tsx": PROVEN, "CLAUDE.md": "Answer in French.", **TEAM_FILES})
    steps = [calls(text("Let me look."), use("count_findings", component_path="Photo.tsx")), says("Une image.")]
    with FakeClaude(*steps) as claude:
        done = repo.gate("ask", "--debug", input="Audit Photo.tsx\n", env=claude.env, cwd="web")
    assert (done.returncode, done.stdout) == (0, "Une image.\n")
    assert 'count_findings {"component_path": "Photo.tsx"}' in done.stderr
    assert "Answer in French." in claude.requests[0].body["system"]
    assert '"count": 1, "task": "Audit Photo.tsx"' in claude.requests[1].results[0]["content"]


@pytest.mark.parametrize(
    ("flags", "offered"),
    [([], set()), (["--allow-write"], {"write_file", "stamp"}), (["--allow-bash"], {"bash"})],
)
def test_tools_that_change_things_exist_only_with_their_flag(repo, ask, flags, offered):
    repo.write(TEAM_FILES)
    uses = [use("write_file", path="write_file", content=""), use("bash", command=">bash"), use("stamp", file="stamp")]
    done, requests = ask([*flags, "Go"], calls(*uses), says("Done."))
    changing = {"write_file", "bash", "stamp"}
    assert set(requests[0].tool_names) & changing == offered
    assert {name for name in changing if (repo.root / name).exists()} == offered
    assert {name in requests[0].tool_names for name in ("edit_file", "apply_patch")} == {"--allow-write" in flags}
    assert "submit_verdict" not in requests[0].tool_names
    assert "write_file" not in done.stderr


def test_an_audit_sees_what_was_just_written(ask):
    uses = [use("write_file", path="Photo.tsx", content=PROVEN), use("check_accessibility", component_path="Photo.tsx")]
    _, requests = ask(["--allow-write", "Go"], calls(*uses), says("Done."))
    assert "img-alt" in requests[1].results[1]["content"]


def test_a_dash_stands_for_stdin(ask):
    _, [request] = ask(["Explain:", "-"], says("Done."), stdin="a log")
    assert request.prompt.split() == ["Explain:", "a", "log"]


def test_an_answer_is_joined_across_a_pause_and_cannot_move_the_cursor(ask):
    done, _ = ask(["Go"], Reply([text("One, ")], "pause_turn"), says("two\x1b[2J"))
    assert done.stdout == "One, two\\x1b[2J\n"


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ([error(401)], "answered 401"),
        ([Reply([]), Reply([])], "without an answer"),
        ([calls(use("list_files")), calls(use("write_file", path="late", content=""))], "limit of 2 turns"),
    ],
)
def test_a_failure_prints_no_answer(repo, ask, steps, reason):
    done, _ = ask(["--max-turns", "2", "--allow-write", "Go"], *steps)
    assert isinstance(done.exception, GateError)
    assert reason in str(done.exception)
    assert done.stdout == ""
    assert not (repo.root / "late").exists()


@pytest.mark.parametrize(("prompt", "message"), [("Hello", "ANTHROPIC_API_KEY"), (" ", "prompt is empty")])
def test_without_a_key_or_a_prompt_it_cannot_run(repo, prompt, message):
    done = repo.gate("ask", input=prompt)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
