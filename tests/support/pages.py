"""A repository with a built site and the real Lighthouse."""

import json
import shutil

import pytest

from tests.support.node import installed
from tests.support.repo import FIXTURES

SITES = FIXTURES / "lighthouse"


def add_site(repo, settings=""):
    if shutil.which("chromium") is None:
        pytest.skip("Chromium is not installed")
    shutil.copytree(SITES / "steady", repo.root / "dist")
    (repo.root / "node_modules").symlink_to(installed(SITES) / "node_modules")
    repo.commit({".gitignore": "node_modules\ndist\n", "gate.toml": f"[perf]\nfolder = 'dist'\n{settings}"})


def plant_faults(repo):
    shutil.copytree(SITES / "planted", repo.root / "dist", dirs_exist_ok=True)


def perf(repo, *arguments):
    """The exit code, and the result of the first page."""
    done = repo.gate("perf", "--format", "json", *arguments)
    assert done.stdout, done.stderr
    return done.returncode, json.loads(done.stdout)["pages"][0]
