"""Whether the packages installed in the work tree are the ones that a snapshot pins."""

import os
import re
from pathlib import Path

from gate.audits.bundle.detect.manifests import declared, inside, is_within, json_object, manifest
from gate.audits.bundle.install.lockfiles import Lock, Pinned, find_lockfile, read_lock
from gate.core.text import decode
from gate.vcs.snapshot import Snapshot


def mismatch(snapshot: Snapshot, app_folder: str) -> str | None:
    """The first difference, in words. None if Node would load exactly the pinned versions."""
    lockfile = find_lockfile(snapshot, app_folder)
    if lockfile is None:
        return _unpinned_mismatch(snapshot, app_folder)
    return _pinned_mismatch(read_lock(snapshot, lockfile), snapshot.repository.root, app_folder)


def find_package(name: str, start: Path, root: Path) -> Path | None:
    """Where Node finds a package from a folder, looking no higher than `root`."""
    for folder in (start, *start.parents):
        candidate = f"{folder}/node_modules/{name}"
        if os.path.isfile(f"{candidate}/package.json"):
            return Path(os.path.realpath(candidate))
        if folder == root:
            break
    return None


def package_data(folder: Path) -> dict[str, object]:
    try:
        return json_object(decode((folder / "package.json").read_bytes()))
    except OSError:
        return {}


def _pinned_mismatch(lock: Lock, root: Path, app_folder: str) -> str | None:
    # A filtered install leaves out the workspace's other packages.
    pending = [
        (root / place, Pinned("", own.needs, own.optional if is_within(app_folder, place) else frozenset(own.needs)))
        for place, own in lock.projects.items()
    ]
    seen = set()
    for folder, parent in pending:
        for name, key in parent.needs.items():
            if (pinned := lock.packages.get(key)) is None:
                continue
            found = find_package(name, folder, root)
            if found is None:
                if name not in parent.optional:
                    return f"{name} is not installed"
            elif (found, key) not in seen:
                seen.add((found, key))
                version = str(package_data(found).get("version", "")).lstrip("v=").partition("+")[0]
                # A package from git or a folder is pinned by something other than its version.
                if re.match(r"\d+\.\d+\.\d+", pinned.version) and version != pinned.version.partition("+")[0]:
                    return f"it pins {name} {pinned.version}, and {version} is installed"
                pending.append((found, pinned))
    return None


def _unpinned_mismatch(snapshot: Snapshot, app_folder: str) -> str | None:
    """With no lockfile, what is installed can stand only for the ranges that the work tree asks for."""
    root = snapshot.repository.root
    on_disk = declared(package_data(root / app_folder))
    for name, wanted in declared(manifest(snapshot, app_folder)).items():
        if on_disk.get(name, wanted) != wanted:
            return f"its {inside(app_folder, 'package.json')} asks for {name} {wanted}, and yours for {on_disk[name]}"
    return None
