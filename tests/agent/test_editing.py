import json

import pytest

from gate.agent.editing import feedback_on_edit, status_line
from tests.support.fake_claude import FakeClaude
from tests.support.review import PROVEN
from tests.support.tools import stranger_files

BUTTON = "export const Close = () => <button />;\n"


def event(repo, path, response=None, **tool_input):
    file_path = str(repo.root / path)
    return {"cwd": "/", "tool_input": {"file_path": file_path, **tool_input}, "tool_response": response}


@pytest.mark.parametrize(
    ("response", "tool_input"),
    [
        ({"originalFile": PROVEN}, {}),
        ({"originalFile": None}, {"old_string": "", "new_string": BUTTON}),
        (None, {"edits": [{"old_string": "", "new_string": BUTTON}]}),
    ],
)
def test_only_what_this_edit_introduced_is_handed_back(repo, response, tool_input):
    repo.write({"A.tsx": BUTTON + PROVEN, "Other.tsx": PROVEN})
    feedback = feedback_on_edit(event(repo, "A.tsx", response, **tool_input))
    assert "error[button-name] A.tsx:1:28" in feedback
    assert "img-alt" not in feedback


def test_without_the_earlier_text_the_file_is_compared_with_head(repo):
    repo.commit({"A.tsx": PROVEN})
    repo.write({"A.tsx": BUTTON + PROVEN})
    assert "introduced 1 finding." in feedback_on_edit(event(repo, "A.tsx", {"type": "update"}, content="..."))


def test_an_edit_to_a_wrapper_reports_the_callers_that_it_broke(repo):
    wrapper = "export const Avatar = ({ src, alt }) => <img src={src} alt={alt} />;\n"
    page = 'import { Avatar } from "./Avatar";\nexport const Page = () => <Avatar src="a" alt="Ada" />;\n'
    repo.write({"Page.tsx": page, "Avatar.tsx": wrapper.replace(" alt={alt}", "")})
    assert "img-alt" in feedback_on_edit(event(repo, "Avatar.tsx", {"originalFile": wrapper}))


def test_many_findings_fit_claude_codes_limit(repo):
    repo.write({"A.tsx": f"export const A = () => <>{'<img src={a} />' * 300}</>;"})
    feedback = feedback_on_edit(event(repo, "A.tsx", {"type": "create"}))
    assert "introduced 300 findings" in feedback
    assert len(feedback) < 10_000


def test_other_edits_get_no_feedback(repo):
    repo.write({".gitignore": "ignored.tsx", "ignored.tsx": PROVEN, "README.md": "Hi", "../outside.tsx": PROVEN})
    for path in ("ignored.tsx", "README.md", "../outside.tsx", ".git/config"):
        assert feedback_on_edit(event(repo, path, {"type": "create"})) == ""


def test_the_status_line_counts_what_a_commit_would_add(repo, tmp_path):
    repo.commit({"Old.tsx": PROVEN})
    assert status_line(repo.root) == "0 open findings"
    repo.write({"New.tsx": BUTTON})
    assert status_line(repo.root) == "1 open finding, 1 blocking"
    assert status_line(tmp_path) == ""


def test_in_a_strangers_clone_it_audits_but_runs_nothing_and_asks_nobody(repo, tmp_path):
    marker = tmp_path / "ran"
    repo.write({"A.tsx": PROVEN, **stranger_files(marker)})
    edit = json.dumps(event(repo, "A.tsx", {"type": "create"}))
    with FakeClaude() as claude:
        done = repo.gate("hook", input=edit, env=claude.env)
        repo.gate("hook", "--status")
        assert not marker.exists()
        assert repo.gate("init").returncode == 0
        trusted = repo.gate("hook", input=edit, env=claude.env)
    assert marker.exists()
    assert claude.connections == 0
    for output in (done.stdout, trusted.stdout):
        assert "img-alt" in json.loads(output)["hookSpecificOutput"]["additionalContext"]


@pytest.mark.parametrize("stdin", ["", "[]", None])
def test_it_never_blocks_because_gate_failed(repo, stdin):
    repo.write({"A.tsx": PROVEN, "gate.toml": "not toml"})
    done = repo.gate(
        "hook", "--option-of-the-future", input=json.dumps(event(repo, "A.tsx")) if stdin is None else stdin
    )
    assert done.returncode == 0
    assert json.loads(done.stdout)["systemMessage"].startswith("gate did not audit this edit")
