"""The gate that a project has among its npm packages, which its lockfile pins for the whole team."""

import re
from pathlib import Path
from typing import NamedTuple

from gate.audits.bundle.detect.manifests import folder_of, inside, manifest, text_of, upwards
from gate.audits.bundle.install.lockfiles import find_lockfile, manager_of
from gate.cli._setup.source import Source
from gate.syntax.manifest import declared
from gate.vcs.snapshot import Snapshot

# The folder is written into shell scripts and YAML, so it may hold nothing that either would act on.
_PLAIN_FOLDER = re.compile(r"[\w ./@+-]+")


class OwnGate(NamedTuple):
    """Shell text for the repository's root. None of it can fetch the registry's `gate`, which is a stranger's."""

    # A file that exists once the packages are installed.
    mark: str
    program: str
    install: str
    # Exactly what the lockfile pins, as a CI job does it.
    locked_install: str


# Where teammates and CI get gate from.
Supply = OwnGate | Source | None


def find_own_gate(snapshot: Snapshot) -> OwnGate | None:
    manifests = (path for path in snapshot.files if f"/{path}".endswith("/package.json"))
    for folder in sorted(map(folder_of, manifests), key=lambda folder: (folder != ".", folder.count("/"), folder)):
        if _PLAIN_FOLDER.fullmatch(folder) and "node_modules" not in folder.split("/") and _has_gate(snapshot, folder):
            return _own_gate(snapshot, folder)
    return None


def _has_gate(snapshot: Snapshot, folder: str) -> bool:
    wanted, root = declared(manifest(snapshot, folder)).get("gate", ""), snapshot.repository.root
    if wanted and (home := _nearest(root, folder, "node_modules/gate/package.json")):
        return (root / home / "node_modules/gate/gate/__main__.py").exists()
    # An address or a file, and so no version of the registry's package.
    return re.search(r"[:/]|\.tgz$", wanted) is not None


def _own_gate(snapshot: Snapshot, folder: str) -> OwnGate:
    root, lockfile = snapshot.repository.root, find_lockfile(snapshot, folder)
    manager, project = (manager_of(lockfile), folder_of(lockfile)) if lockfile else ("npm", folder)
    is_berry = lockfile is not None and "\n__metadata:" in text_of(snapshot, lockfile)
    install = f"{manager} install"
    locked = "npm ci" if manager == "npm" else f"{install} {'--immutable' if is_berry else '--frozen-lockfile'}"
    if manager == "bun":
        locked = f"npm install --global bun && {locked}"
    installs = [_in_folder(project, command) for command in (install, locked if lockfile else install)]
    linker = text_of(snapshot, inside(project, ".yarnrc.yml"))
    if is_berry and not re.search(r"^nodeLinker:\W*(node-modules|pnpm)\b", linker, re.MULTILINE):
        yarn = "yarn" if folder == "." else f"yarn --cwd {_escaped(folder)}"
        return OwnGate(_escaped(inside(project, ".pnp.cjs")), f"{yarn} exec gate", *installs)
    # In a workspace, all but pnpm move packages up beside the lockfile.
    home = _nearest(root, folder, "node_modules/gate") or (folder if manager == "pnpm" else project)
    programs = inside(home, "node_modules/.bin")
    return OwnGate(_escaped(f"{programs}/gate"), f"PATH={_escaped(programs)}:$PATH gate", *installs)


def _nearest(root: Path, folder: str, name: str) -> str | None:
    return next((place for place in upwards(folder) if (root / place / name).exists()), None)


def _in_folder(folder: str, command: str) -> str:
    return command if folder == "." else f"(cd {_escaped(folder)} && {command})"


def _escaped(path: str) -> str:
    """With no quotes, so that it can stand inside any."""
    return path.replace(" ", "\\ ")
