"""What differs between systems. These run unchanged on Linux, macOS and Windows, and under Wine."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from gate.audits.bundle.commands import Deadline
from gate.audits.bundle.install.build_folders import claimed, sweep
from gate.audits.bundle.install.mirror import Mirror
from gate.core.links import is_link, make_link
from gate.core.locks import locked
from gate.core.process import output_of, started, wait_for
from gate.tools.limits import OutOfTime, time_limit
from tests.support.apps import released_app
from tests.support.commits import BAD, GOOD, assert_guarded, without_gate
from tests.support.processes import wait_until
from tests.support.repo import GATE, ROOT

IS_WINE = "WINE_GIT_BRIDGE" in os.environ
# A program whose child holds the lock that it is given, for as long as it lives.
HOLDER = """
import sys, time
from pathlib import Path
from gate.core.locks import locked

with locked(Path(sys.argv[1]), wait=True):
    print(flush=True)
    time.sleep(600)
"""
FAMILY = [
    sys.executable,
    "-c",
    f"import subprocess, sys; subprocess.run([sys.executable, '-c', {HOLDER!r}, sys.argv[1]])",
]
STARTER = """
import os, sys, time
from gate.core.process import started

with started(sys.argv[1:], ".", os.environ) as child:
    child.stdout.readline()
    print(os.getpid(), flush=True)
    time.sleep(600)
"""


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def is_free(lock):
    with locked(lock) as is_held:
        return is_held


def test_a_program_is_stopped_with_its_children(tmp_path):
    with started([*FAMILY, tmp_path / "lock"], tmp_path, os.environ) as process:
        process.stdout.readline()
        assert not is_free(tmp_path / "lock")
    wait_until(lambda: is_free(tmp_path / "lock"))


def test_a_program_and_its_children_end_with_a_killed_gate(tmp_path):
    with subprocess.Popen([sys.executable, "-c", STARTER, *FAMILY, tmp_path / "lock"], stdout=subprocess.PIPE) as gate:
        pid = int(gate.stdout.readline())
        try:
            assert not is_free(tmp_path / "lock")
        finally:
            os.kill(pid, 9)
    wait_until(lambda: is_free(tmp_path / "lock"))


def test_npm_is_found_and_not_in_the_working_folder(tmp_path):
    (tmp_path / "npm.cmd").write_text("@echo planted")
    output = output_of(["npm", "config", "get", "tag", "--tag=a&b (c)"], tmp_path, os.environ)
    assert output.splitlines()[-1] == b"a&b (c)"


def wait_for_a_program():
    with started([sys.executable, "-c", "import time; time.sleep(600)"], ROOT, os.environ) as process:
        wait_for(process)


@pytest.mark.parametrize("work", [lambda: time.sleep(600), lambda: re.match("(a+)+b", "a" * 99), wait_for_a_program])
def test_a_time_limit_stops(work):
    with pytest.raises(OutOfTime), time_limit(0.5):
        work()


def test_a_build_folder_has_one_run_and_is_removed_with_its_read_only_files(tmp_path):
    with claimed(tmp_path / "repo", ".") as (first, run), claimed(tmp_path / "repo", ".") as (second, _):
        assert first.path != second.path
        (run / "object").touch(0o444)
        sweep(first.path.parent)
        assert (run / "object").exists()
    assert list(first.path.parent.iterdir()) == []


@pytest.mark.skipif(IS_WINE, reason="Wine makes no junctions")
def test_a_link_to_a_workspace_leads_into_the_export(tmp_path):
    root, export = tmp_path / "repo", tmp_path / "export"
    for folder in (root / "ui", root / "node_modules/z", export / "ui"):
        folder.mkdir(parents=True)
    for name, end in (("ui", root / "ui"), ("a", root / "node_modules/z")):
        make_link(str(root / "node_modules" / name), end)
    Mirror(root, export, tmp_path / "outside", Deadline(600)).add("node_modules")
    assert is_link(export / "node_modules/ui") and (export / "node_modules/ui").resolve() == export / "ui"
    assert (export / "node_modules/a").resolve() == export / "node_modules/z"


def test_a_change_is_judged_and_reported_in_utf8_with_forward_slashes(repo):
    repo.git("config", "core.autocrlf", "true")
    repo.commit({"app/i/Old.tsx": BAD.replace("\n", "\r\n")})
    repo.stage({"app/[id]/Old.tsx": BAD.replace("b.png", "日本.png").replace("Logo", "Map").replace("\n", "\r\n")})
    for arguments in ((), (str(Path("app/[id]/Old.tsx")),)):
        done = subprocess.run([GATE, "run", *arguments], cwd=repo.root, capture_output=True)
        text = done.stdout.decode()
        assert (done.returncode, re.findall(r"--> (.*):\d+:\d+", text)) == (1, ["app/[id]/Old.tsx"]), done.stderr
        assert "日本" in text and "\r" not in text


def test_a_damaged_cache_is_replaced(repo):
    repo.stage({"A.tsx": GOOD, ".git/gate/cache.db": "damaged" * 100})
    assert repo.findings() == repo.findings() == []
    assert (repo.root / ".git/gate/cache.db").read_bytes().startswith(b"SQLite")


def test_many_files_are_audited_by_workers_of_the_real_command(repo):
    repo.stage({f"src/P{number}.tsx": BAD for number in range(600)})
    assert len(repo.findings("--all", "--only", "a11y")) == 600


def test_a_staged_import_is_built_and_blamed(repo):
    released_app(repo, "webpack", {"gate.toml": "[bundle]\nhook_seconds = 900\n"})
    repo.stage({"src/chart.js": 'import _ from "lodash";\nexport const chart = (sales) => _.sum(sales);\n'})
    report = repo.report("--only", "bundle")
    assert [(it["path"], it["line"]) for it in report["findings"]] == [("src/chart.js", 1)], report["bundle"]
    assert "lodash" in json.dumps(report["findings"])


def test_init_leaves_a_gate_for_the_hook_to_find(repo):
    repo.gate("init")
    assert "gate run" in (repo.root / ".git/hooks/pre-commit").read_text()
    assert repo.run(repo.root / ".git/gate/bin/gate", "--version").stdout.startswith("gate, version")


@pytest.mark.skipif(IS_WINE, reason="it needs Git for Windows and its shell")
def test_the_hook_blocks_a_commit_in_a_worktree(repo, tmp_path):
    repo.commit()
    assert "a commit reaches gate" in repo.gate("init").stdout
    repo.git("worktree", "add", "--detach", tmp_path / "work tree")
    repo.root = tmp_path / "work tree"
    assert_guarded(repo, env=without_gate())


def test_the_npm_launcher_sets_up_once_and_passes_on_the_verdict(repo):
    repo.stage({"A.tsx": BAD})
    runs = [repo.run("node", ROOT / "integrations/npm/gate.cjs", "run") for _ in range(2)]
    assert [(run.returncode, "setting up" in run.stderr) for run in runs] == [(1, True), (1, False)], runs[0].stderr
    assert "A.tsx:1" in runs[1].stdout
