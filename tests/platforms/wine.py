"""Runs pytest with conda-forge's Windows Python and Node, under Wine. Its arguments are pytest's."""

import hashlib
import io
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from tests.platforms import git_bridge
from tests.support.node import installed
from tests.support.repo import FIXTURES, ROOT

HOME = ROOT / ".cache" / "wine"
PROGRAMS = HOME / "programs"
VENV = HOME / f"venv-{hashlib.sha256(bytes(ROOT) + (ROOT / 'pyproject.toml').read_bytes()).hexdigest()[:8]}"
PYTHON = VENV / "Scripts" / "python.exe"


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


def wine(*command):
    """Through pipes, since Windows programs fail on some other kinds of stream that Wine hands them."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(["wine", *command], cwd=ROOT, **pipes) as process:
        process.stdin.close()
        while chunk := process.stdout.read1():
            os.write(1, chunk)
    if process.returncode:
        sys.exit(process.returncode)


def make_git():
    """As pip makes a script into a program: its launcher, the line that names Python, and an archive."""
    with PYTHON.with_name("git.exe").open("wb") as program:
        program.write((VENV / "Lib/site-packages/pip/_vendor/distlib/t64.exe").read_bytes())
        program.write(f'#!"{on_windows(PROGRAMS / "python.exe")}" -IS\n'.encode())
        with zipfile.ZipFile(archive := io.BytesIO(), "w") as files:
            files.write(git_bridge.__file__, "__main__.py")
        program.write(archive.getvalue())


def prepare():
    if not PROGRAMS.exists():
        create = ["micromamba", "create", "--quiet", "--yes", "--prefix", PROGRAMS, "--platform", "win-64"]
        create += ["--override-channels", "--channel", "conda-forge"]
        subprocess.run([*create, "python=3.11", "nodejs=20"], check=True)
    if not (HOME / "prefix").exists():
        subprocess.run(["wine", "winecfg", "-v", "win10"], check=True)
    if not PYTHON.with_name("pytest.exe").exists():
        wine(PROGRAMS / "python.exe", "-m", "venv", on_windows(VENV))
        wine(PYTHON, "-m", "pip", "install", "--quiet", "--no-compile", "--editable", ".[lsp]", "pytest")
    make_git()
    installed(FIXTURES / "apps" / "webpack")


def main():
    HOME.mkdir(parents=True, exist_ok=True)
    os.environ.update(WINEPREFIX=str(HOME / "prefix"), WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml=")
    os.environ["WINEPATH"] = ";".join(map(on_windows, (PROGRAMS, PROGRAMS / "Library" / "bin")))
    try:
        prepare()
        with git_bridge.serving(HOME / "prefix") as variables, tempfile.TemporaryDirectory() as folder:
            os.environ.update(variables)
            wine(PYTHON, "-m", "pytest", f"--basetemp={on_windows(Path(folder, 'tests'))}", *sys.argv[1:])
    finally:
        subprocess.run(["wineserver", "--kill"])


if __name__ == "__main__":
    main()
