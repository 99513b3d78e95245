"""Node packages for tests, installed once from the committed lockfiles."""

import fcntl
import hashlib
import shutil
import subprocess
from pathlib import Path

from tests.support.repo import ROOT


def installed(project: Path) -> Path:
    """A folder that holds the `node_modules` of a folder with a `package-lock.json`. Treat it as read-only."""
    lock = (project / "package-lock.json").read_bytes()
    folder = ROOT / ".cache" / "node" / f"{project.name}-{hashlib.sha256(lock).hexdigest()[:12]}"
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / "installing", "w") as guard:
        fcntl.flock(guard, fcntl.LOCK_EX)
        if not (folder / "done").exists():
            for name in ("package.json", "package-lock.json"):
                shutil.copy(project / name, folder)
            subprocess.run(["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"], cwd=folder, check=True)
            (folder / "done").touch()
    return folder
