import pytest
from click.testing import CliRunner

from gate.cli.fix import command
from tests.support.fake_claude import FakeClaude, calls, use, verdict
from tests.support.review import JUDGEMENT, PROVEN, reviewed, reviewed_with

MENDED = PROVEN.replace(" />", ' alt="Ada" />')


def patch(request, index=0, old=" />", new=' alt="Ada" />', path="Photo.tsx"):
    return use("try_patch", finding_id=request.finding_ids[index], edits=[{"path": path, "old": old, "new": new}])


def with_verdict(*patches):
    """The patches and the verdict that cites them, in one turn."""
    return lambda request: calls(*(patch(request, *each) for each in patches), *verdict(patched=True)(request).content)


def test_a_patch_and_the_verdict_take_one_request(repo):
    repo.stage({"Photo.tsx": PROVEN})
    result, requests = reviewed(repo, with_verdict(()))
    assert len(requests) == 1
    assert result.findings[0].diff == f"--- a/Photo.tsx\n+++ b/Photo.tsx\n@@ -1 +1 @@\n-{PROVEN}+{MENDED}"


def test_a_verdict_that_cites_a_patch_refused_in_the_same_turn_comes_back(repo):
    repo.stage({"Photo.tsx": PROVEN})
    result, requests = reviewed(repo, with_verdict((0, " />", " hidden />")), with_verdict(()))
    assert all(answer["is_error"] for answer in requests[1].results)
    assert MENDED in result.findings[0].diff


@pytest.mark.parametrize(
    "steps",
    [
        [verdict(patched=True)],
        [lambda request: calls(patch(request, new=" hidden />")), verdict(patched=True)],
        [lambda request: calls(patch(request)), verdict()],
    ],
    ids=["never tried", "refused", "not cited"],
)
def test_no_other_patch_is_shown(repo, steps):
    repo.stage({"Photo.tsx": PROVEN})
    result, _ = reviewed(repo, *steps)
    assert (result.agent.status, result.findings[0].diff) == ("ran", "")


def test_gate_fix_applies_the_patch_with_no_request_and_keeps_every_other_byte(repo):
    def on_windows(text):
        return f"\ufeff// é\n{text}".replace("\n", "\r\n").encode()

    repo.stage({"Photo.tsx": on_windows(PROVEN)})
    with FakeClaude(with_verdict(())) as claude:
        assert '+export const Photo = () => <img src="ada.png" alt="Ada" />' in repo.gate("run", env=claude.env).stdout
        assert 'alt="Ada"' in repo.gate("fix", "--diff", env=claude.env).stdout
        assert (repo.root / "Photo.tsx").read_bytes() == on_windows(PROVEN)
        for _ in range(2):
            repo.gate("fix", env=claude.env)
            assert (repo.root / "Photo.tsx").read_bytes() == on_windows(MENDED)
    assert repo.git("status", "--porcelain") == "AM Photo.tsx"
    repo.stage()
    assert repo.gate("run").returncode == 0


@pytest.mark.parametrize("is_staged", [False, True])
def test_gate_fix_refuses_where_the_file_has_changed_since(repo, is_staged):
    repo.stage({"Photo.tsx": PROVEN})
    reviewed(repo, with_verdict(()))
    (repo.stage if is_staged else repo.write)({"Photo.tsx": f"{PROVEN}// Later.\n"})
    done = repo.gate("fix")
    assert "changed" in done.stdout + done.stderr
    assert (repo.root / "Photo.tsx").read_text() == f"{PROVEN}// Later.\n"


def test_gate_fix_leaves_out_a_patch_that_clashes_with_another(repo):
    repo.stage({"Photo.tsx": 'export const Photo = () => <img src="ada.png" tabIndex={2} />;\n'})
    steps = with_verdict((0, "<img", '<img alt="Ada"'), (1, "tabIndex={2}", 'alt="Portrait"'))
    with FakeClaude(steps) as claude:
        assert all(finding.diff for finding in reviewed_with(repo, claude.env).findings)
    repo.gate("fix")
    assert (repo.root / "Photo.tsx").read_text().count("alt=") == 1


def test_gate_fix_does_not_apply_a_patch_that_a_later_verdict_left_out(repo):
    repo.stage({"Photo.tsx": PROVEN})
    reviewed(repo, with_verdict(()))
    repo.stage({"CLAUDE.md": "Never guess what a photo shows."})
    reviewed(repo, verdict())
    assert repo.gate("fix").returncode == 0
    assert (repo.root / "Photo.tsx").read_text() == PROVEN


@pytest.mark.parametrize(
    ("later", "options", "is_kept"),
    [
        ({}, [], True),
        ({}, ["--no-agent"], False),
        ({"gate.toml": "[agent]\nwaive = false"}, [], False),
        ({"Backdrop.tsx": f"{JUDGEMENT}// Later.\n"}, [], False),
    ],
)
def test_gate_fix_makes_a_waiver_permanent_even_after_the_commit(repo, monkeypatch, later, options, is_kept):
    monkeypatch.chdir(repo.root)
    repo.stage({"Backdrop.tsx": JUDGEMENT})
    reviewed(repo, verdict("pass", waive_reason="Escape closes it too."))
    repo.commit(later)
    done = CliRunner().invoke(command, ["Backdrop.tsx", *options], catch_exceptions=False)
    comment = "// gate-ignore click-handler: Escape closes it too.\n"
    assert ((repo.root / "Backdrop.tsx").read_text() == comment + JUDGEMENT) is is_kept
    assert ("Backdrop.tsx:1: suppressed click-handler" in done.stdout) is is_kept
