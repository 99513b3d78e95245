"""Ctrl-C and a kill leave no process, no temporary folder and an untouched repository."""

import os
import signal
import subprocess
import time

import pytest

from tests.support.commits import BAD
from tests.support.repo import GATE

# A rule of the team's own, which tells when the audit is under way and then holds it there.
WAITING_RULE = '''
import os, pathlib, time
from gate.sdk import Element, rule

@rule()
def waits(element: Element):
    """Never ends."""
    pathlib.Path(os.environ["STARTED"]).touch()
    time.sleep(600)
    yield from ()
'''


def processes_in(session):
    listed = subprocess.run(["ps", "-o", "stat=,args=", "-s", str(session)], capture_output=True, text=True).stdout
    return [line for line in listed.splitlines() if not line.startswith("Z")]


@pytest.mark.parametrize("files", [1, 600], ids=["a commit", "all cores"])
@pytest.mark.parametrize(
    ("send", "number", "code"),
    [(os.killpg, signal.SIGINT, 130), (os.kill, signal.SIGTERM, 130), (os.kill, signal.SIGKILL, -signal.SIGKILL)],
)
def test_an_interrupted_audit_leaves_nothing(repo, tmp_path, files, send, number, code):
    repo.commit({"gate.toml": 'plugins = ["rules.py"]\n', "rules.py": WAITING_RULE})
    repo.stage({f"src/F{count}.tsx": f"{BAD}// {count}\n" for count in range(files)})
    status = repo.git("status", "--porcelain", "--ignored")
    index = (repo.root / ".git/index").read_bytes()
    started, temporary = tmp_path / "started", tmp_path / "tmp"
    temporary.mkdir()
    environment = os.environ | {"STARTED": str(started), "TMPDIR": str(temporary)}
    with subprocess.Popen(
        [GATE, "run"], cwd=repo.root, env=environment, start_new_session=True, stderr=subprocess.PIPE, text=True
    ) as process:
        while not started.exists():
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.02)
        send(process.pid, number)
        try:
            errors = process.communicate(timeout=60)[1]
        finally:
            left = processes_in(process.pid)
            if left:
                os.killpg(process.pid, signal.SIGKILL)
    assert (process.returncode, left, list(temporary.iterdir())) == (code, [], [])
    assert "Traceback" not in errors
    assert (repo.root / ".git/index").read_bytes() == index
    assert repo.git("status", "--porcelain", "--ignored") == status
