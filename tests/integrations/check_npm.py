"""gate as an npm package, with real package managers and real installs. Run it with `make npm-test`."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.support.commits import BAD, IN_BATCHES, assert_guarded, places, try_commit, without_gate
from tests.support.package_managers import put_on_path
from tests.support.processes import is_running, wait_until
from tests.support.repo import ROOT, Repo

UV = ROOT / ".cache/uv/bin"
SETTING_UP = "setting up, once"


def succeed(repo, *command, **options):
    done = repo.run(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    source = Repo(tmp_path_factory.mktemp("source"))
    for name in ("gate", "integrations/npm"):
        shutil.copytree(ROOT / name, source.root / name)
    for name in ("package.json", "pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, source.root)
    source.commit()
    return source


@pytest.fixture(scope="module")
def tarball(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("packed")
    succeed(source, "npm", "pack", "--pack-destination", folder)
    return next(folder.glob("*.tgz"))


@pytest.fixture(scope="module")
def address(source):
    """Over git's own protocol on loopback, since bun and Yarn do not take `git+file`."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    shelf = source.root.with_name("served")
    source.git("clone", "--bare", "-q", ".", shelf / "gate.git")
    command = [Path(source.git("--exec-path"), "git-daemon"), "--export-all", f"--base-path={shelf}"]
    url = f"git://127.0.0.1:{port}/gate.git"
    with subprocess.Popen([*command, "--listen=127.0.0.1", f"--port={port}"]) as daemon:
        try:
            wait_until(lambda: source.run("git", "ls-remote", url).returncode == 0)
            yield f"{url}#{source.git('rev-parse', 'HEAD')}"
        finally:
            daemon.terminate()


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def machine(monkeypatch, cache):
    """It has Node, Python and uv, and no gate."""
    monkeypatch.setenv("PATH", os.pathsep.join([str(UV), without_gate()["PATH"]]))
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache))


def environments(cache):
    return sorted((cache / "gate/environments").iterdir())


def clone(repo, folder):
    teammate = Repo(folder)
    teammate.git("pull", "-q", repo.root)
    return teammate


def launcher(source):
    return ["node", source.root / "integrations/npm/gate.cjs"]


def test_a_teammate_with_only_node_and_python_is_blocked_after_npm_install(repo, source, tmp_path):
    manifest = {"private": True, "scripts": {"prepare": "husky"}, "devDependencies": {"husky": "9.1.7"}}
    repo.commit({"package.json": json.dumps(manifest), ".gitignore": "node_modules\n", ".husky/pre-commit": "true\n"})
    succeed(repo, "npm", "install")
    revision = source.git("rev-parse", "HEAD")
    succeed(repo, "npm", "install", "--save-dev", f"git+{source.root.as_uri()}#{revision}")
    assert "a commit reaches gate." in succeed(repo, "npx", "--no-install", "gate", "init")
    assert revision in (repo.root / "package-lock.json").read_text()
    repo.stage()
    assert try_commit(repo) == []

    teammate = clone(repo, tmp_path / "teammate")
    path = [Path(sys._base_executable).parent, *os.environ["PATH"].split(os.pathsep)]
    without_uv = os.pathsep.join(str(folder) for folder in path if not Path(folder, "uv").exists())
    # Neither of these may keep anything out of gate's environment.
    (tmp_path / ".gitignore").write_text("stubs/\naudits/\n")
    (tmp_path / "msgspec-99.dist-info").mkdir()
    (tmp_path / "msgspec-99.dist-info/METADATA").write_text("Metadata-Version: 2.1\nName: msgspec\nVersion: 99\n")
    theirs = {"PATH": without_uv, "XDG_CACHE_HOME": str(tmp_path / "their cache"), "PYTHONPATH": str(tmp_path)}
    succeed(teammate, "npm", "install", env=theirs)
    assert_guarded(teammate, env=theirs)
    assert teammate.git("status", "--porcelain") == ""
    (environment,) = environments(tmp_path / "their cache")
    assert "uv =" not in (environment / "venv/pyvenv.cfg").read_text()
    succeed(teammate, environment / "venv/bin/python", "-c", "import mcp")


@pytest.mark.parametrize(
    ("manager", "linker", "is_packed"),
    [
        ("npm", "", True),
        *((manager, "", is_packed) for manager in ("pnpm", "yarn", "bun") for is_packed in (False, True)),
        ("yarn-berry", "pnp", False),
        ("yarn-berry", "node-modules", True),
    ],
)
def test_each_package_manager(repo, address, tarball, source, cache, tmp_path, monkeypatch, manager, linker, is_packed):
    if manager != "npm":
        put_on_path(manager, tmp_path, monkeypatch)
    program = manager.removesuffix("-berry")
    repo.write({"package.json": '{"name": "shop", "private": true}', ".gitignore": "node_modules\n.yarn\n.pnp.*\n"})
    if linker:
        repo.write({".yarnrc.yml": f"nodeLinker: {linker}\napprovedGitRepositories: ['**']\n", "yarn.lock": ""})
    repo.write({"gate.tgz": tarball.read_bytes()})
    succeed(repo, program, "add", "-D", "gate@file:./gate.tgz" if is_packed else f"gate@{address}")
    gate = {"npm": ("npx", "--no-install"), "pnpm": ("pnpm", "exec"), "yarn": ("yarn", "run"), "bun": ("bun", "run")}
    repo.git("config", "core.hooksPath", ".githooks")
    assert "a commit reaches gate." in succeed(repo, *gate[program], "gate", "init", "--ci", "gitlab")
    repo.commit()
    # So every file arrived, and unchanged.
    succeed(repo, *launcher(source), "--version")
    assert len(environments(cache)) == 1

    teammate = clone(repo, tmp_path / "teammate")
    teammate.git("config", "core.hooksPath", ".githooks")
    teammate.stage({"A.tsx": BAD})
    assert f"Install it: {program} install" in teammate.run("git", "commit", "-m", "Change").stderr
    job = yaml.safe_load((repo.root / ".gitlab-ci.yml").read_text())["gate"]
    succeed(teammate, "sh", "-c", job["before_script"][-1].removeprefix("npm install --global bun && "))
    assert try_commit(teammate) == ["A.tsx:1"]
    assert places(teammate.run("sh", "-c", job["script"][-1])) == ["A.tsx:1"]


def test_under_pre_commit_a_project_in_a_folder_runs_its_own_gate_once(repo, tarball):
    repo.write({"the web/package.json": "{}", ".gitignore": "node_modules\n", ".pre-commit-config.yaml": "repos: []\n"})
    succeed(repo, "npm", "install", "--save-dev", tarball, cwd="the web")
    succeed(repo, sys.executable, "-m", "pre_commit", "install")
    assert "a commit reaches gate." in succeed(repo, "npx", "--no-install", "gate", "init", cwd="the web")
    (repo.root / ".git/gate/bin/gate").unlink()
    repo.commit({"Old.tsx": BAD} | IN_BATCHES)
    done = repo.run(sys.executable, "-m", "pre_commit", "run", "--all-files")
    assert (places(done), done.stdout.count(" found, ")) == (["Old.tsx:1"], 1)


def test_two_first_runs_at_once_then_a_change_then_a_lost_python(source, tmp_path, monkeypatch):
    package = Repo(shutil.copytree(source.root, tmp_path / "package", ignore=shutil.ignore_patterns(".git")))
    monkeypatch.setenv("UV_CACHE_DIR", str(Path(os.environ["XDG_CACHE_HOME"], "uv")))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    version = [*launcher(package), "--version"]
    runs = [subprocess.Popen(version, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    assert all(run.communicate()[0].startswith("gate, version") and run.returncode == 0 for run in runs)
    assert SETTING_UP not in succeed(package, *version)

    old = environments(tmp_path)
    for folder in old:
        os.utime(folder, (0, 0))
    package.write({"gate/__main__.py": "print('Changed')"})
    assert "Changed" in succeed(package, *version)
    (new,) = environments(tmp_path)
    assert new not in old

    (new / "venv/bin/python").unlink()
    assert SETTING_UP in succeed(package, *version)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_gate_stops_with_its_launcher(repo, source, stop):
    plugin = "import os, time\nprint(os.getpid(), flush=True)\ntime.sleep(600)\n"
    repo.stage({"gate.toml": 'plugins = ["slow.py"]\n', "slow.py": plugin, "click.py": "raise SystemExit(9)"})
    succeed(repo, *launcher(source), "--version")
    with subprocess.Popen([*launcher(source), "run"], cwd=repo.root, stderr=subprocess.PIPE, text=True) as run:
        gate = int(run.stderr.readline())
        run.send_signal(stop)
        assert run.wait() == 130
    assert not is_running(gate)
