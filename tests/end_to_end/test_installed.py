"""gate as its users get it: installed outside this checkout."""

import shutil
import sys

import pytest

from tests.support.commits import BAD, assert_guarded, without_gate
from tests.support.repo import ROOT, Repo


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    source = Repo(tmp_path_factory.mktemp("source"))
    shutil.copytree(ROOT / "gate", source.root / "gate", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore", ".pre-commit-hooks.yaml"):
        shutil.copy(ROOT / name, source.root)
    source.commit()
    return source


@pytest.fixture
def elsewhere():
    return without_gate() | {"PIP_COMPILE": "0"}


def succeed(done):
    assert done.returncode == 0, done.stdout + done.stderr


def test_from_a_wheel(repo, source, tmp_path, elsewhere):
    succeed(source.run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path / "dist"))
    succeed(repo.run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"))
    pip = (sys.executable, "-m", "pip", "--python", tmp_path / "venv/bin/python")
    succeed(repo.run(*pip, "install", *(tmp_path / "dist").glob("*.whl"), env=elsewhere))
    gate = tmp_path / "venv/bin/gate"
    repo.commit({"Old.tsx": BAD})
    succeed(repo.run(gate, "init", env=elsewhere))
    assert_guarded(repo, env=elsewhere)
    assert "<mark>" in repo.run(gate, "run", "--all", "--format", "html", env=elsewhere).stdout


def test_through_pre_commit_from_a_git_url(repo, source, elsewhere):
    repo.commit({".pre-commit-config.yaml": "repos: []\n"})
    succeed(repo.gate("init", "--source", f"{source.root.as_uri()}@{source.git('rev-parse', 'HEAD')}"))
    shutil.rmtree(repo.root / ".git/gate")
    succeed(repo.run(sys.executable, "-m", "pre_commit", "install", "--install-hooks", env=elsewhere))
    assert_guarded(repo, env=elsewhere)
