"""`gate fix --claude`, in this process, against a fake Claude that answers by rote."""

import re
import signal
import threading
from collections import Counter

import pytest
from click.testing import CliRunner

from gate.agent.loop import Conversation
from gate.cli.fix import command
from gate.core.errors import GateError
from gate.engine.fixes.type_check import TypeChecker
from tests.support.fake_claude import FakeClaude, Reply, calls, error, says, use
from tests.support.marked import TAILWIND, places, run

PHOTO = "export const Photo = (props) => <img {...props} />;\n"


def page(*rows, top=""):
    return f"{top}export const Page = () => (<>\n" + "".join(f"{row}\n" for row in rows) + "</>);\n"


def images(*names):
    return page(*(f'<img src="{name}" />' for name in names))


def shown(request):
    """The id, path, line and code of each finding in the first message."""
    for finding_id, path, line in re.findall(r'^<finding id="(\w+)".*\n(.+?):(\d+):', request.prompt, re.MULTILINE):
        code = request.prompt.partition(f'<code path="{path}">')[2]
        yield finding_id, path, int(line), re.search(rf"^{line}\|(.*)", code, re.MULTILINE)[1]


def patch(finding_id, path, old, new, line=None):
    return use("try_patch", finding_id=finding_id, edits=[{"path": path, "old": old, "new": new, "line": line}])


def by_rote(request):
    """Mends `Photo` in its wrapper, leaves an image called "unknown", and describes any other."""
    findings = list(shown(request))
    uses = [patch(it[0], "src/Photo.tsx", "<img", '<img alt=""') for it in findings if "<Photo" in it[3]][:1]
    for finding_id, path, line, code in findings:
        if "unknown" in code:
            uses.append(use("leave_finding", finding_id=finding_id, reason="What does it show?"))
        elif "<img" in code:
            uses.append(patch(finding_id, path, "<img", '<img alt="Ada"', line))
    return calls(*uses)


@pytest.fixture
def fix(repo, monkeypatch):
    monkeypatch.chdir(repo.root)

    def invoke(*steps, options=("--all",)):
        with FakeClaude(*steps, counts_tokens=True) as claude:
            return CliRunner().invoke(command, ["--claude", *options], env=claude.env, standalone_mode=False), claude

    # A shell's background job starts with the signal ignored.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield invoke
    signal.signal(signal.SIGINT, handler)


def asked(*claudes):
    return Counter((it[1], it[3]) for claude in claudes for request in claude.requests for it in shown(request))


def test_300_findings_are_interrupted_resumed_and_finished_within_the_limit(repo, fix):
    files = {"src/Photo.tsx": PHOTO, "src/Colors.tsx": page(*['<p className="border-[#1e3a8a]" />'] * 20)}
    for n in range(10):
        photos = (f'<Photo src="{n}-{row}" />' for row in range(20))
        files[f"src/Photos{n}.tsx"] = page(*photos, top='import { Photo } from "./Photo";\n')
        files[f"src/Images{n}.tsx"] = images(*(f"{'unknown' if row % 4 else 'known'}-{n}-{row}" for row in range(8)))
    repo.commit(TAILWIND | files)
    assert len(run(repo, only=("a11y", "design")).findings) == 300
    options = ("--all", "--max-tokens", "50000")

    def press_control_c(_):
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        return error(500)

    stopped, first = fix(by_rote, by_rote, press_control_c, options=options)
    assert stopped.return_value == 130
    assert re.search(r"sending 280 findings \(2 causes, in 20 files\).* roughly [\d,]+ tokens", stopped.stderr)
    assert "gate: 200 mended, 0 left, 80 to go" in stopped.stderr
    assert "Interrupted. Not reached: 60 findings." in stopped.stdout

    first.requests.pop()
    done, second = fix(*[by_rote] * 3, options=options)
    assert done.return_value == 0
    assert "the run that was cut short used" in done.stderr
    assert set(asked(first, second).values()) == {1}
    assert len(asked(first, second)) == 20 + 80
    used = re.search(r"Claude mended 15 findings and left 60 \(3 requests, ([\d,]+) tokens\)", done.stdout)[1]
    assert first.tokens + second.tokens <= int(used.replace(",", "")) <= 50_000
    assert "Left (Claude: What does it show?):\n  src/Images0.tsx:3: img-alt\n" in done.stdout
    left = run(repo, only=("a11y", "design")).findings
    assert len(left) == 60 and all("unknown" in finding.source_line for finding in left)
    assert repo.git("diff", "--cached", "--name-only") == ""


def test_an_answer_that_was_not_yet_checked_is_not_asked_for_again(repo, fix, monkeypatch):
    repo.commit({"A.tsx": images("a", "unknown")})
    with monkeypatch.context() as patched:
        patched.setattr(Conversation, "run_tools", lambda *_: signal.raise_signal(signal.SIGINT))
        assert fix(by_rote)[0].return_value == 130
    assert "mended 1 finding and left 1 (0 requests" in fix()[0].stdout
    assert len(fix(by_rote, options=["--all", "--ask-again"])[1].requests) == 1


def test_an_answer_stays_with_its_finding_when_an_identical_one_is_mended(repo, fix):
    repo.commit({"A.tsx": images("a", "a")})

    def step(request):
        first, second = request.finding_ids
        return calls(
            patch(first, "A.tsx", "<img", '<img\nalt="Ada"', 2), use("leave_finding", finding_id=second, reason="No.")
        )

    for steps in ([step], []):
        assert "Left (Claude: No.):\n  A.tsx:4: img-alt" in fix(*steps)[0].stdout


def test_it_stops_before_a_request_that_might_pass_the_limit(repo, fix):
    repo.commit({"A.tsx": images(*(f"unknown-{n}" for n in range(45)))})
    options = ["--all", "--max-tokens", "12000"]
    done, claude = fix(*[by_rote] * 3, options=options)
    assert (done.return_value, len(claude.requests)) == (0, 1)
    assert "limit of 12,000 tokens (--max-tokens). Not reached: 25 findings" in done.stdout
    assert claude.requests[0].body["max_tokens"] + claude.tokens < 12_000
    assert asked(fix(*[by_rote] * 3, options=options)[1]).keys() - asked(claude).keys()


def test_an_outage_keeps_the_patches_so_far(repo, fix):
    repo.commit({"A.tsx": images("a", "unknown")})
    done, _ = fix(lambda request: calls(by_rote(request).content[0]), error(401))
    assert done.return_value == 2
    assert "Claude failed: the API answered 401" in done.stdout
    assert places(run(repo)) == ["A.tsx:3 img-alt"]


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ([Reply([], "refusal")], "Claude gave no answer: it refused"),
        (
            [lambda it: calls(patch(it.finding_ids[0], "A.tsx", "<img", "<img hidden")), says("No."), says("No.")],
            "no patch passed",
        ),
    ],
)
def test_what_comes_to_nothing_is_left_with_its_reason(repo, fix, steps, reason):
    repo.commit({"A.tsx": images("a")})
    for script in (steps, []):
        assert f"Left ({reason}" in fix(*script)[0].stdout
    assert repo.git("status", "--porcelain") == ""


def test_a_patch_that_adds_a_type_error_is_not_written(repo, fix, monkeypatch):
    repo.commit({"A.tsx": images("a", "b")})
    monkeypatch.setattr(TypeChecker, "errors_added", lambda _, __, patches: {0: "TS2322"} if patches else {})
    assert "Left (Claude's patch adds a type error at TS2322):\n  A.tsx:2" in fix(by_rote)[0].stdout
    assert places(run(repo)) == ["A.tsx:2 img-alt"]


def test_a_file_that_the_user_edits_meanwhile_keeps_their_edit(repo, fix):
    repo.commit({"A.tsx": images("a"), "B.tsx": images("b")})

    def step(request):
        repo.write({"A.tsx": images("a") + "// Mine.\n"})
        return by_rote(request)

    assert "A.tsx has changed since it was read" in fix(step)[0].stdout
    assert places(run(repo)) == ["A.tsx:2 img-alt"]
    fix()
    assert (repo.root / "A.tsx").read_text() == images("a").replace("<img", '<img alt="Ada"') + "// Mine.\n"


def test_only_the_changes_own_findings_are_sent_and_none_in_a_withheld_file(repo, fix):
    repo.commit({"A.tsx": images("old"), ".gitignore": "Private.tsx"})
    repo.stage({"A.tsx": images("old", "new"), "Private.tsx": images("private")})
    repo.git("add", "-f", "Private.tsx")
    done, claude = fix(by_rote, options=())
    assert list(asked(claude)) == [("A.tsx", '<img src="new" />')]
    assert "Left (its file is never sent):\n  Private.tsx:2" in done.stdout


def test_a_preview_needs_no_key_and_anything_else_does(repo, fix):
    repo.commit({"A.tsx": images("a")})
    assert "would send 1 finding" in CliRunner().invoke(command, ["--claude", "--all", "--diff"]).stderr
    assert isinstance(CliRunner().invoke(command, ["--claude", "--all"]).exception, GateError)
    assert CliRunner().invoke(command, ["--max-tokens", "1"]).exit_code == 2
    repo.write({"gate.toml": "[agent]\nenabled = false"})
    assert "nothing is sent" in str(fix()[0].exception)
