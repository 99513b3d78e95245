"""Node packages for tests, installed once from the committed lockfiles."""

import hashlib
import shutil
import subprocess
from pathlib import Path

from gate.core.locks import locked
from tests.support.repo import ROOT


def installed(project: Path) -> Path:
    """A folder that holds the `node_modules` of a folder with a `package-lock.json`. Treat it as read-only."""
    lock = (project / "package-lock.json").read_bytes()
    folder = ROOT / ".cache" / "node" / f"{project.name}-{hashlib.sha256(lock).hexdigest()[:12]}"
    folder.mkdir(parents=True, exist_ok=True)
    with locked(folder / "installing", wait=True):
        if not (folder / "done").exists():
            for name in ("package.json", "package-lock.json"):
                shutil.copy(project / name, folder)
            subprocess.run(
                [shutil.which("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=folder, check=True
            )
            (folder / "done").touch()
    return folder
