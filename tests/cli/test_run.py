import json
import os
import pty
import subprocess

import pytest

from tests.support.commits import BAD, GOOD
from tests.support.repo import GATE


def test_the_json_report_has_the_documented_shape(repo):
    repo.stage({"src/A.tsx": BAD})
    report = repo.report()
    assert (report["verdict"], report["unchecked"], report["bundle"]) == ("block", [], None)
    assert report["agent"]["status"] == "skipped"
    (finding,) = report["findings"]
    place = {"rule": "img-alt", "audit": "a11y", "severity": "error", "path": "src/A.tsx", "line": 1, "column": 27}
    assert finding.items() >= place.items()
    assert all(finding[key] for key in ("id", "message", "fix"))


def test_only_and_strict_decide_what_blocks(repo):
    repo.stage({"A.tsx": BAD, "gate.toml": '[rules]\nimg-alt = "warning"\n'})
    runs = [(), ("--strict",), ("--strict", "--only", "design,custom")]
    assert [repo.gate("run", *options).returncode for options in runs] == [0, 1, 0]


def test_one_run_writes_several_formats(repo):
    repo.stage({"A.tsx": BAD})
    outputs = [f"--output={name}=out/{name}" for name in ("sarif", "gitlab", "html", "markdown", "text")]
    assert repo.report(*outputs)["verdict"] == "block"
    written = {file.name: file.read_text() for file in (repo.root / "out").iterdir()}
    assert json.loads(written["sarif"])["runs"][0]["results"][0]["ruleId"] == "img-alt"
    assert json.loads(written["gitlab"])[0]["check_name"] == "img-alt"
    assert all("A.tsx:1" in written[name] for name in ("html", "markdown", "text"))


def test_no_cache_writes_nothing(repo):
    repo.stage({"A.tsx": BAD})
    assert repo.findings("--no-cache") == ["A.tsx:1 img-alt"]
    assert not (repo.root / ".git/gate").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--only", "desgin"), "Did you mean `design`?"),
        (("--all", "--base", "main"), "only one of"),
        (("--base", ""), "--base is empty"),
        (("--output", "report.html"), "FORMAT=FILE"),
        (("--output", "json=A.tsx/report"), "cannot be written"),
        (("Missing.tsx",), "does not exist"),
    ],
)
def test_a_mistake_gets_one_message_and_exit_2(repo, arguments, message):
    repo.commit({"A.tsx": BAD})
    done = repo.gate("run", *arguments)
    assert done.returncode == 2
    assert message in done.stderr


@pytest.mark.parametrize(("variables", "is_coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_gets_colour_unless_it_declines(repo, variables, is_coloured):
    repo.stage({"A.tsx": BAD})
    screen, terminal = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | variables
    subprocess.run([GATE, "run"], cwd=repo.root, env=environment, stdout=terminal)
    assert (b"\x1b[" in os.read(screen, 4096)) == is_coloured
    os.close(screen)
    os.close(terminal)


def test_a_reader_that_leaves_early_does_not_change_the_verdict(repo):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([GATE, "run"], cwd=repo.root, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("closed", [">&-", "2>&-", "<&- >&- 2>&-"])
def test_the_verdict_stands_when_a_stream_is_closed(repo, closed):
    for source, code in ((GOOD, 0), (BAD, 1)):
        repo.stage({"A.tsx": source})
        done = repo.run("sh", "-c", f"gate run {closed}")
        assert (done.returncode, done.stderr) == (code, "")
