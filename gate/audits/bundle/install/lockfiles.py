"""Finds a tree's lockfile, and reads it whichever package manager wrote it."""

from typing import Literal

from gate.audits.bundle.detect.manifests import folder_of, inside, manifest, text_of, upwards
from gate.audits.bundle.errors import NotMeasured
from gate.audits.bundle.install.formats import bun, npm, pnpm, yarn
from gate.audits.bundle.install.formats.lock import Lock
from gate.audits.bundle.install.ranges import workspaces
from gate.core.errors import Unreadable
from gate.vcs.snapshot import Snapshot

Manager = Literal["npm", "pnpm", "yarn", "bun"]

BINARY_LOCKFILE = "bun.lockb"
LOCKFILES: dict[str, Manager] = {
    "pnpm-lock.yaml": "pnpm",
    "bun.lock": "bun",
    "yarn.lock": "yarn",
    "npm-shrinkwrap.json": "npm",
    "package-lock.json": "npm",
    BINARY_LOCKFILE: "bun",
}
# Where each notes what it installed, from the lockfile's folder.
INSTALL_RECORDS: dict[Manager, tuple[str, ...]] = {
    "npm": ("node_modules/.package-lock.json",),
    "pnpm": ("node_modules/.pnpm/lock.yaml",),
    "yarn": ("node_modules/.yarn-integrity", "node_modules/.yarn-state.yml"),
    "bun": (),
}


def find_lockfile(snapshot: Snapshot, app_folder: str) -> str | None:
    """The nearest, unless it is a leftover in a workspace that is installed from further up."""
    found = None
    for folder in upwards(app_folder):
        if names := [name for name in LOCKFILES if inside(folder, name) in snapshot.files]:
            lockfile = inside(folder, names[0] if len(names) == 1 else _in_use(snapshot, folder, names))
            # pnpm alone can give each package of a workspace a lockfile of its own.
            is_final = found and manager_of(found) == manager_of(lockfile) == "pnpm"
            if found is None or (not is_final and folder_of(found) in workspaces(snapshot, folder)):
                found = lockfile
    return found


def manager_of(lockfile: str) -> Manager:
    return LOCKFILES[lockfile.rpartition("/")[2]]


def read_lock(snapshot: Snapshot, lockfile: str) -> Lock:
    reader = {"npm": npm, "pnpm": pnpm, "yarn": yarn, "bun": bun}[manager_of(lockfile)]
    try:
        lock: Lock = reader.read(text_of(snapshot, lockfile), folder_of(lockfile), snapshot)
    except (ValueError, LookupError, AttributeError, TypeError, Unreadable):
        raise NotMeasured(f"{lockfile} cannot be read", advice="Install the dependencies to write it again.") from None
    return lock


def _in_use(snapshot: Snapshot, folder: str, names: list[str]) -> str:
    """Of several lockfiles, that of the manager which `package.json` names, or else of the one that installed."""
    named = str(manifest(snapshot, folder).get("packageManager")).partition("@")[0]
    on_disk = snapshot.repository.root / folder
    installers = {manager for manager, files in INSTALL_RECORDS.items() if any((on_disk / f).exists() for f in files)}
    # bun alone leaves no record.
    if not installers and (on_disk / "node_modules").is_dir():
        installers = {"bun"}
    return min(names, key=lambda name: (LOCKFILES[name] != named, LOCKFILES[name] not in installers))
