import pytest

from tests.support.fake_claude import FakeClaude, calls, error, use, verdict
from tests.support.review import JUDGEMENT, PROVEN, reviewed, reviewed_with
from tests.support.tools import TEAM_FILES

REASON = "Escape closes the dialog too."


def test_a_usual_failure_takes_one_request_that_holds_the_code(repo):
    repo.stage({"Photo.tsx": PROVEN})
    result, [request] = reviewed(repo, verdict(instruction='Add alt="Ada".'))
    assert f"1|{PROVEN}" in request.prompt
    assert request.body["model"] == "claude-sonnet-5-6"
    assert request.body["output_config"] == {"effort": "low"}
    assert {"audit_design_system", "check_accessibility", "check_bundle_size", "read_file"} < set(request.tool_names)
    assert result.blocks
    assert result.findings[0].fix == 'Add alt="Ada".'
    agent = result.agent
    assert (agent.status, agent.requests, agent.input_tokens, agent.output_tokens) == ("ran", 1, 123, 45)


def test_the_first_request_holds_the_imports_the_hooks_and_each_noted_line_once(repo):
    gap = "  // Nothing of interest.\n" * 20
    page = f"""import {{ useLingui }} from "@lingui/react/macro";
import {{ Outer }} from "./Outer";
{gap}export function Page({{ user }}) {{
{gap}  const {{ t }} = useLingui();
  const unrelated = user.name.trim();
{gap}  return <><Outer src="a" /><Outer src="b" /></>;
}}"""
    outer = 'import { Inner } from "./Inner";\nexport const Outer = (props) => <Inner {...props} />;'
    repo.stage({"Page.tsx": page, "Outer.tsx": outer, "Inner.tsx": "export const Inner = (p) => <img {...p} />;"})
    prompt = reviewed(repo, verdict())[1][0].prompt
    for code in ("@lingui/react/macro", "Page({ user })", "= useLingui()", "<Inner {...props} />", "<img {...p} />"):
        assert prompt.count(code) == 1, code
    assert "unrelated" not in prompt


@pytest.mark.parametrize(("width", "is_sent"), [(0, True), (300, False)])
def test_a_warning_is_sent_only_when_there_is_room_and_needs_no_answer(repo, width, is_sent):
    rows = "".join(f"<div onClick={{() => go({n})}}>Row</div>\n" + f"{'x' * width}\n" * 5 for n in range(8))
    settings = '[rules]\nimg-alt = "warning"'
    repo.stage({"Rows.tsx": f"export const Rows = () => <>\n{rows}</>;", "Photo.tsx": PROVEN, "gate.toml": settings})
    waived = [{"id": it.id, "instruction": "", "waive_reason": REASON} for it in reviewed_with(repo, {}).blocking]
    result, [request] = reviewed(repo, calls(use("submit_verdict", verdict="pass", summary="", findings=waived)))
    assert ("## img-alt (not blocking, needs no answer" in request.prompt) is is_sent
    assert not result.blocks


@pytest.mark.parametrize("decision", ["pass", "PASS"])
def test_waiving_every_judgement_passes(repo, decision):
    repo.stage({"Backdrop.tsx": JUDGEMENT})
    result, _ = reviewed(repo, verdict(decision, waive_reason=REASON))
    assert not result.blocks
    assert result.findings[0].waive_reason == REASON


@pytest.mark.parametrize(
    ("files", "step", "reason"),
    [
        ({"Photo.tsx": PROVEN}, verdict("pass", waive_reason=REASON), "img-alt is proven"),
        ({}, verdict("pass"), "did not waive click-handler"),
        ({}, verdict("pass", waive_reason=" \n"), "did not waive click-handler"),
        ({}, calls(use("submit_verdict", verdict="pass", summary="Fine.", findings=[])), "did not waive"),
        ({"gate.toml": "[agent]\nwaive = false"}, verdict("pass", waive_reason=REASON), "`agent.waive` is false"),
        ({}, verdict("block", waive_reason=REASON), ""),
    ],
)
def test_anything_else_blocks(repo, files, step, reason):
    repo.stage({"Backdrop.tsx": JUDGEMENT, **files})
    result, _ = reviewed(repo, step)
    assert result.blocks
    assert result.agent.status == "ran"
    assert reason in result.agent.reason
    assert not any(finding.waive_reason for finding in result.findings if not finding.judgement)


def test_under_strict_a_warning_needs_a_waiver_too(repo):
    repo.stage({"Backdrop.tsx": JUDGEMENT, "gate.toml": '[rules]\nclick-handler = "warning"'})
    assert reviewed(repo)[1] == []
    assert reviewed(repo, verdict("pass"), strict=True)[0].blocks


def test_hundreds_of_findings_are_grouped_and_bounded_and_the_rest_still_block(repo):
    rows = "\n".join(f"<div onClick={{() => pick({n})}}>Row {n} {'x' * 2000}</div>" for n in range(300))
    repo.stage({"Rows.tsx": f"export const Rows = () => <>\n{rows}\n</>;\n", "Zoo.tsx": PROVEN})
    every_id = [finding.id for finding in reviewed_with(repo, {}).findings]
    entries = [{"id": id, "instruction": "Claude's.", "waive_reason": REASON} for id in every_id]
    result, [request] = reviewed(repo, calls(use("submit_verdict", verdict="pass", summary="", findings=entries)))
    shown = len(request.finding_ids)
    assert len(request.prompt) < 64_000
    assert f"## click-handler (blocking, {shown - 1} of 300 shown)" in request.prompt
    assert "## img-alt (blocking, 1 of 1 shown)" in request.prompt
    assert sum(finding.fix == "Claude's." for finding in result.findings) == shown <= 30
    assert sum(bool(finding.waive_reason) for finding in result.findings) == shown - 1
    assert result.blocks


def test_the_same_change_gets_the_same_verdict_from_the_cache(repo):
    repo.stage({"Backdrop.tsx": JUDGEMENT})
    with FakeClaude(error(400), verdict("pass", waive_reason=REASON), verdict(), verdict()) as claude:
        failed, first, again = (reviewed_with(repo, claude.env) for _ in range(3))
        assert len(claude.requests) == 2
        assert (failed.agent.status, first.agent.cached, again.agent.cached) == ("failed", False, True)
        assert again.findings == first.findings
        assert not again.blocks
        for other in ({"notes.md": "Claude may read this."}, {"gate.toml": '[agent]\nmodel = "claude-haiku-5-5"'}):
            repo.stage(other)
            assert reviewed_with(repo, claude.env).blocks
        assert claude.requests[-1].body["model"] == "claude-haiku-5-5"


def test_tools_read_the_staged_content(repo):
    repo.stage({"Photo.tsx": PROVEN})
    repo.write({"Photo.tsx": "// unstaged", "untracked.ts": "// untracked"})
    reads = calls(use("read_file", path="Photo.tsx"), use("read_file", path="untracked.ts"))
    staged, untracked = reviewed(repo, reads, verdict())[1][1].results
    assert staged["content"] == f"1|{PROVEN.strip()}"
    assert untracked["is_error"]


def test_the_loop_gets_the_teams_tools_but_none_that_writes(repo):
    repo.stage({"Photo.tsx": PROVEN, **TEAM_FILES})
    uses = [use("count_findings", component_path="Photo.tsx"), use("stamp", file="x"), use("bash", command="touch x")]
    _, requests = reviewed(repo, calls(*uses), verdict())
    assert not {"stamp", "bash", "write_file", "edit_file", "apply_patch"} & set(requests[0].tool_names)
    counted, *refused = requests[1].results
    assert (
        counted["content"] == '{"count": 1, "task": "Review the findings in the staged change.", "known": ["img-alt"]}'
    )
    assert all(result["is_error"] for result in refused)
    assert not (repo.root / "x").exists()


def test_the_loop_starts_no_build_and_no_browser(repo):
    repo.stage({"Photo.tsx": PROVEN})
    _, requests = reviewed(repo, calls(use("check_bundle_size")), verdict())
    assert "starts no build" in requests[1].results[0]["content"]
    assert "check_performance" not in requests[0].tool_names


def test_a_finding_in_an_ignored_file_is_not_sent(repo):
    repo.write({".gitignore": "Private.tsx", "Private.tsx": PROVEN})
    repo.git("add", "-f", "Private.tsx")
    result, requests = reviewed(repo)
    assert (requests, result.agent.status, result.blocks) == ([], "skipped", True)


def test_claude_md_is_followed_through_links_imports_and_folders(repo, tmp_path):
    (tmp_path / "outside.md").write_text("OUTSIDE")
    (repo.root / "CLAUDE.md").symlink_to("AGENTS.md")
    repo.stage(
        {
            "AGENTS.md": "ROOT RULE. See @docs/style.md, @.env, @../outside.md and `@docs/code.md`.",
            "docs/style.md": "IMPORTED RULE @../AGENTS.md",
            "docs/code.md": "QUOTED",
            ".env": "HUSH",
            "web/CLAUDE.md": "FOLDER RULE",
            "api/CLAUDE.md": "ELSEWHERE",
            "web/Photo.tsx": PROVEN,
        }
    )
    system = reviewed(repo, verdict())[1][0].body["system"]
    assert [system.count(f"{kind} RULE") for kind in ("ROOT", "IMPORTED", "FOLDER")] == [1, 1, 1]
    assert not any(word in system for word in ("OUTSIDE", "QUOTED", "HUSH", "ELSEWHERE"))
