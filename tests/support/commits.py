"""Real commits through a real hook."""

import os
import re
import shutil

GOOD = 'export const Photo = () => <img src="a.png" alt="A lake" />;\n'
BAD = 'export const Logo = () => <img src="b.png" />;\n'
# Names that do not fit on one command line.
IN_BATCHES = {f"{'/'.join(['m' * 200] * 4)}/{number}.ts": "" for number in range(400)}


def install_hook(repo, script="#!/bin/sh\nexec gate run\n", path=".git/hooks/pre-commit"):
    repo.write({path: script})
    (repo.root / path).chmod(0o755)


def without_gate():
    """Variables under which this checkout's gate is not on PATH."""
    folders = [folder for folder in os.environ["PATH"].split(os.pathsep) if not shutil.which("gate", path=folder)]
    return {"PATH": os.pathsep.join(folders)}


def places(done):
    """The `path:line` of each finding that a process printed."""
    return re.findall(r"--> (.*:\d+):\d+", done.stdout + done.stderr)


def try_commit(repo, *arguments, **options):
    """The places for which `git commit` was blocked; none when it went through."""
    done = repo.run("git", "commit", "-m", "Change", *arguments, **options)
    verdict = "Blocked: " if done.returncode else "Passed: "
    assert (done.stdout + done.stderr).count(verdict) == 1, done.stdout + done.stderr
    return places(done)


def assert_guarded(repo, **options):
    """A bad commit is blocked, and passes once it is mended."""
    repo.stage({"src/New.tsx": BAD})
    assert try_commit(repo, **options) == ["src/New.tsx:1"]
    repo.stage({"src/New.tsx": GOOD})
    assert try_commit(repo, **options) == []
