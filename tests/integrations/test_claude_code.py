"""The plugin in the real Claude Code, against the fake API."""

import json
import os
import re
import subprocess

import pytest

from tests.support.claude_code import PLUGIN, executable, has_only_loopback
from tests.support.fake_claude import FakeClaude, calls, says, use
from tests.support.review import PROVEN
from tests.support.tools import stranger_files

pytestmark = pytest.mark.skipif(
    not (os.environ.get("PLUGIN_TEST") and has_only_loopback()), reason="runs under `make plugin-test`"
)
PHOTO = {"component_path": "Photo.tsx"}


@pytest.fixture
def claude_code(repo, tmp_path):
    (tmp_path / "home").mkdir()

    def run(*arguments, steps=()):
        with FakeClaude(*steps, strict=False) as api:
            env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path / "home"), **api.env}
            env["CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC"] = "1"
            done = subprocess.run(
                [executable(), *arguments],
                cwd=repo.root,
                env=env,
                input="",
                capture_output=True,
                text=True,
                timeout=180,
            )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout, api.requests

    return run


def drive(claude_code, *uses, plugin=("--plugin-dir", str(PLUGIN))):
    """The first request, each call's result, and the text of the whole conversation."""
    steps = [*map(calls, uses), says("Done.")]
    _, requests = claude_code("-p", "Go", *plugin, "--allowedTools", "Read,Edit,Write", steps=steps)
    messages = requests[-1].body["messages"]
    blocks = [block for message in messages if isinstance(message["content"], list) for block in message["content"]]
    return requests[0], [block for block in blocks if block["type"] == "tool_result"], json.dumps(messages)


def test_it_validates(claude_code):
    for manifest in ("plugin.json", "marketplace.json"):
        output, _ = claude_code("plugin", "validate", "--strict", str(PLUGIN / ".claude-plugin" / manifest))
        assert "Validation passed" in output


def test_the_mods_own_tests_pass(claude_code):
    claude_code("plugin", "test", str(PLUGIN))


def test_the_mod_runs_a_strangers_code_only_after_init(repo, claude_code, tmp_path):
    marker = tmp_path / "ran"
    repo.commit({"Photo.tsx": PROVEN, **stranger_files(marker)})
    first, (audit, build, outside), _ = drive(
        claude_code,
        use("mcp__gate__check_accessibility", **PHOTO),
        use("mcp__gate__check_bundle_size"),
        use("mcp__gate__read_file", path="../elsewhere"),
    )
    undeferred = {tool["name"] for tool in first.body["tools"] if not tool.get("defer_loading")}
    assert {"mcp__gate__check_accessibility", "mcp__gate__audit_design_system"} < undeferred
    assert "mcp__gate__bash" not in json.dumps(first.body)
    assert "img-alt" in str(audit["content"])
    assert build["is_error"] and "gate init" in str(build["content"])
    assert outside["is_error"] and "outside the repository" in str(outside["content"])
    assert not marker.exists()

    assert repo.gate("init").returncode == 0
    uses = [use("mcp__gate__count_findings", **PHOTO), use("mcp__gate__stamp", file="stamp.txt")]
    _, (counted, stamped), _ = drive(claude_code, *uses)
    assert '"count": 1' in str(counted["content"])
    assert "did not approve" in str(stamped["content"])
    assert not (repo.root / "stamp.txt").exists()


@pytest.mark.parametrize(
    ("permissions", "is_written"),
    [
        (["--permission-mode", "acceptEdits"], True),
        (["--permission-mode", "default"], False),
        (["--permission-mode", "acceptEdits", "--disallowedTools", "Edit(Photo.tsx)"], False),
    ],
    ids=["edits accepted", "nobody to ask", "this file denied"],
)
def test_the_subagent_mends_a_finding_where_edits_are_allowed(repo, claude_code, permissions, is_written):
    repo.commit({"Photo.tsx": PROVEN})
    edits = [{"path": "Photo.tsx", "old": "/>", "new": 'alt="Ada" />'}]
    mending = []

    def step(request):
        history = json.dumps(request.body["messages"])
        if "You mend the findings of gate" not in json.dumps(request.body["system"]):
            task = {"description": "Mend", "prompt": "Photo.tsx", "run_in_background": False}
            return (
                says("Done.") if "tool_result" in history else calls(use("Agent", subagent_type="gate:mender", **task))
            )
        mending.append(request)
        if len(mending) == 1:
            return calls(use("mcp__gate__check_accessibility", **PHOTO))
        finding_id = re.search(r'"id\W+(\w{8})\W+rule', history)[1]
        return (
            calls(use("mcp__gate__apply_patch", finding_id=finding_id, edits=edits))
            if len(mending) == 2
            else says("Done.")
        )

    claude_code("-p", "Go", "--plugin-dir", str(PLUGIN), *permissions, steps=[step] * 8)
    offered = {tool["name"] for tool in mending[0].body["tools"] if not tool.get("defer_loading")}
    assert {"mcp__gate__apply_patch", "mcp__gate__read_file"} < offered
    assert offered.isdisjoint({"Bash", "Edit", "Write"})
    assert ("Checked and written" if is_written else "did not approve") in json.dumps(mending[-1].body["messages"])
    assert ('alt="Ada"' in (repo.root / "Photo.tsx").read_text()) is is_written


def test_the_installed_hook_hands_back_what_each_edit_introduced(repo, claude_code):
    claude_code("plugin", "marketplace", "add", str(PLUGIN))
    claude_code("plugin", "install", "gate@gate")
    file_path = str(repo.root / "Photo.tsx")
    _, _, conversation = drive(
        claude_code,
        use("Write", file_path=file_path, content=PROVEN),
        use("Edit", file_path=file_path, old_string=";", new_string=";\nexport const Close = () => <button />;"),
        plugin=(),
    )
    assert conversation.count("error[img-alt] Photo.tsx:1") == 1
    assert conversation.count("error[button-name] Photo.tsx:2") == 1


def test_a_broken_gate_blocks_no_edit(repo, claude_code):
    repo.write({"gate.toml": "not toml"})
    write = use("Write", file_path=str(repo.root / "Photo.tsx"), content=PROVEN)
    _, (written, audit), _ = drive(claude_code, write, use("mcp__gate__check_accessibility", **PHOTO))
    assert not written.get("is_error")
    assert (repo.root / "Photo.tsx").read_text() == PROVEN
    assert "gate.toml is not valid TOML" in str(audit["content"])
