"""What needs no install. check_npm.py has the rest."""

import json
import re
import shutil
import tomllib

import pytest

from tests.support.commits import install_hook
from tests.support.repo import ROOT

PACKAGE = json.loads((ROOT / "package.json").read_text())
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def test_the_package_has_gates_version_and_extras_and_nothing_to_run_or_fetch():
    assert PACKAGE["version"] == PROJECT["version"]
    assert not {"scripts", "dependencies", "devDependencies"} & PACKAGE.keys()
    extras = re.search(r"source\[(.*)\]", (ROOT / "integrations/npm/install.cjs").read_text())[1]
    assert PROJECT["optional-dependencies"].keys() - {"dev"} <= set(extras.split(","))


def test_nothing_tells_users_to_run_a_command_that_could_fetch_the_registrys_gate():
    files = [ROOT / "README.md", *(ROOT / "docs").glob("*.md"), *(ROOT / "gate").rglob("*.py")]
    fetching = re.compile(r"\b(npx|bunx|pnpx|npm exec|dlx)( -y| --yes)? gate\b")
    assert [file.name for file in files if fetching.search(file.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("programs", "cache", "message"),
    [
        ({}, "cache", "neither is on PATH. Run: "),
        ({"python3": "exit 1"}, "cache", "neither is on PATH. Run: "),
        ({"uv": '[ "$1" = --version ] || { echo No network >&2; exit 1; }'}, "cache", "said:\nNo network"),
        ({}, ".git/HEAD", "Set XDG_CACHE_HOME"),
    ],
)
def test_a_first_run_that_cannot_set_up_says_why_and_leaves_nothing(repo, programs, cache, message):
    for name, script in programs.items():
        install_hook(repo, f"#!/bin/sh\n{script}\n", f"bin/{name}")
    variables = {"PATH": str(repo.root / "bin"), "XDG_CACHE_HOME": str(repo.root / cache)}
    node = repo.run(shutil.which("node"), "--print", "process.execPath").stdout.strip()
    done = repo.run(node, ROOT / PACKAGE["bin"]["gate"], "run", env=variables)
    assert (done.returncode, done.stdout) == (2, "") and message in done.stderr
    assert not list(repo.root.glob("cache/gate/environments/*"))
