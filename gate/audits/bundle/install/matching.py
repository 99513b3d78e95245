"""Shows that the installed packages are a snapshot's own, or says why that cannot be shown."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec import Struct

from gate.audits.bundle.detect.manifests import folder_of, inside, is_within, manifest, upwards
from gate.audits.bundle.install.formats.lock import Lock, Pinned
from gate.audits.bundle.install.installed import find_package, package_data, version_in
from gate.audits.bundle.install.lockfiles import BINARY_LOCKFILE, INSTALL_RECORDS, find_lockfile, manager_of, read_lock
from gate.audits.bundle.install.patches import patch_calls
from gate.audits.bundle.install.ranges import allows, catalogs_of, overrides_of, used_folders, workspaces
from gate.core.text import decode
from gate.syntax.manifest import declared
from gate.syntax.workspace_settings import through_catalogs
from gate.vcs.snapshot import Snapshot

_COMMIT_LOCKFILE = "Commit a lockfile of npm, pnpm, Yarn or bun, from which gate can install a release's dependencies."
_CONVERT = "`bun install --save-text-lockfile --frozen-lockfile --lockfile-only` writes a bun.lock to replace it."
_FOLDER_PROTOCOLS = ("file:", "link:", "portal:")


class Mismatch(Struct):
    reason: str
    advice: str = ""
    # Whether installing from the lockfile would give the snapshot its own packages.
    is_installable: bool = True


def mismatch(snapshot: Snapshot, app_folder: str) -> Mismatch | None:
    """The first doubt. None only if Node would load exactly what the snapshot pins."""
    lockfile = find_lockfile(snapshot, app_folder)
    if lockfile is None:
        return _unpinned(snapshot, app_folder, "it has no lockfile")
    if lockfile.endswith(BINARY_LOCKFILE):
        return Mismatch(f"{lockfile} is binary, so gate cannot tell which versions it pins", _CONVERT)
    lock = read_lock(snapshot, lockfile)
    reason = next(PackageCheck(snapshot, lockfile, lock, app_folder).doubts(), None)
    is_covered = app_folder in lock.projects or not declared(manifest(snapshot, app_folder))
    if is_covered:
        return Mismatch(reason) if reason else None
    cause = f"{lockfile} does not cover {app_folder}"
    if reason:
        return Mismatch(f"{reason}, and {cause}", _COMMIT_LOCKFILE, is_installable=False)
    return _unpinned(snapshot, app_folder, cause)


class LeftOut(Struct):
    """An optional package that is not installed."""

    name: str
    key: str
    # The package that would use it, and its manifest. None for one of the project's own.
    user: str | None
    user_manifest: dict[str, object]


class PackageCheck:
    def __init__(self, snapshot: Snapshot, lockfile: str, lock: Lock, app_folder: str) -> None:
        self.snapshot, self.lockfile, self.lock, self._app_folder = snapshot, lockfile, lock, app_folder
        self.root, self.project = snapshot.repository.root, folder_of(lockfile)
        # Known once `doubts` has run. Whether they matter shows only in a build.
        self.left_out: list[LeftOut] = []

    def doubts(self) -> Iterator[str]:
        yield from self._in_manifests()
        yield from self._in_packages()
        yield from self._in_patches()

    def _in_manifests(self) -> Iterator[str]:
        """All that they ask for must be pinned, or be a folder."""
        catalogs, overrides = catalogs_of(self.snapshot, self.project), overrides_of(self.snapshot, self.project)
        for folder, own in self.lock.projects.items():
            for name, wanted in through_catalogs(declared(self.manifests[folder]), catalogs).items():
                pinned = self.lock.packages.get(own.needs[name]) if name in own.needs else None
                if wanted.startswith(_FOLDER_PROTOCOLS):
                    yield from self._in_folder(name, folder, inside(folder, wanted.partition(":")[2]))
                elif name in self._own_folders and (pinned is None or wanted.startswith("workspace:")):
                    yield from self._in_folder(name, folder, self._own_folders[name])
                elif wanted.startswith("workspace:") or (pinned is None and name in own.optional):
                    continue
                elif pinned is None:
                    if not any(other.startswith((*_FOLDER_PROTOCOLS, "-")) for other in overrides.get(name, ())):
                        yield f"{self.lockfile} does not pin {name} {wanted}"
                elif own.ranges.get(name) != wanted and name not in overrides and not allows(wanted, pinned.version):
                    yield f"it asks for {name} {wanted}, and {self.lockfile} pins {pinned.version or 'another'}"

    def _in_folder(self, name: str, user: str, folder: str) -> Iterator[str]:
        """A link to the folder will lead to the exported one. Anything else must hold the snapshot's files."""
        found = find_package(name, self.root / user, self.root)
        if found is None and user in self.needed and inside(folder, "package.json") in self.snapshot.files:
            yield f"{name} is not installed"
        if found is None or found == (self.root / folder).resolve():
            return
        for path in self.snapshot.files:
            copy = found / path.removeprefix(f"{folder}/")
            if is_within(path, folder) and copy.is_file() and copy.read_bytes() != self.snapshot.read(path):
                yield f"the installed {name} is a copy with another {path}"

    def _in_packages(self) -> Iterator[str]:
        pending: list[tuple[str | None, Path, dict[str, str], frozenset[str]]] = []
        for place, own in self.lock.projects.items():
            optional = own.optional if place in self.needed else frozenset(own.needs)
            pending.append((None, self.root / place, own.needs, optional))
        seen, unused = set(), {self.root / place for place in self.lock.projects if place not in self.needed}
        for user, folder, needs, optional in pending:
            for name, key in needs.items():
                found, pinned = find_package(name, folder, self.root), self.lock.packages.get(key)
                if found is None or pinned is None:
                    if name not in optional:
                        yield f"{name} is not installed" if pinned else f"{self.lockfile} does not pin {name}"
                    elif pinned and folder not in unused:
                        self.left_out.append(LeftOut(name, key, user, package_data(folder)))
                elif (found, key) not in seen:
                    data = package_data(found)
                    if name in optional and self._was_skipped(name, pinned, data):
                        continue
                    seen.add((found, key))
                    yield from self._in_package(name, pinned, found, version_in(data))
                    pending.append((name, found, _not_bundled(pinned.needs, data), pinned.optional))

    def _was_skipped(self, name: str, pinned: Pinned, found: dict[str, object]) -> bool:
        """Where a package for another platform was left out, Node finds the version that is pinned for someone else."""
        version = version_in(found)
        is_for_a_platform = bool(found.keys() & {"os", "cpu", "libc"})
        return is_for_a_platform and version != pinned.version and (name, version) in self.all_pinned

    @cached_property
    def all_pinned(self) -> set[tuple[str, str]]:
        return self.lock.closure(need for own in self.lock.projects.values() for need in own.needs.items())

    def _in_package(self, name: str, pinned: Pinned, found: Path, version: str) -> Iterator[str]:
        if pinned.version[:1].isdigit() and version != pinned.version.partition("+")[0]:
            yield f"it pins {name} {pinned.version}, and {version} is installed"
        elif not pinned.origin and "node_modules" not in found.parts:
            yield f"the installed {name} is a link to {found}"
        elif pinned.origin and pinned.origin not in (_text(found / ".bun-tag") or self.install_record):
            yield f"nothing shows that the installed {name} is the one that {self.lockfile} pins"

    def _in_patches(self) -> Iterator[str]:
        """A patch changes a package and leaves its version as it was."""
        named = {call.patches for call in patch_calls(self.snapshot, self.needed)}
        for folder in sorted({inside(self.project, "patches"), inside(self.project, ".yarn/patches"), *named}):
            paths = (path for path in self.snapshot.files if is_within(path, folder) and path.endswith(".patch"))
            own = {path: decode(self.snapshot.read(path)) for path in paths}
            yours = {
                file.relative_to(self.root).as_posix(): _text(file) for file in (self.root / folder).rglob("*.patch")
            }
            for path, _ in sorted(own.items() ^ yours.items()):
                yield f"its {path} differs from yours"

    @cached_property
    def manifests(self) -> dict[str, dict[str, Any]]:
        return {folder: manifest(self.snapshot, folder) for folder in self.lock.projects}

    @cached_property
    def _own_folders(self) -> dict[str, str]:
        """The workspace's packages by name."""
        return {str(data["name"]): folder for folder, data in self.manifests.items() if "name" in data}

    @cached_property
    def needed(self) -> list[str]:
        return used_folders(self.manifests, self._app_folder)

    @cached_property
    def install_record(self) -> str:
        """bun keeps none, so the lockfile in the work tree stands in."""
        files = [inside(self.project, name) for name in INSTALL_RECORDS[manager_of(self.lockfile)]]
        return "\n".join(_text(self.root / file) for file in files or [self.lockfile])


def _not_bundled(needs: dict[str, str], data: dict[str, object]) -> dict[str, str]:
    """What comes inside a package's own archive is pinned with it."""
    bundled = data.get("bundleDependencies") or data.get("bundledDependencies") or []
    return {name: key for name, key in needs.items() if isinstance(bundled, list) and name not in bundled}


def _text(file: Path) -> str:
    with suppress(OSError):
        return decode(file.read_bytes())
    return ""


def _unpinned(snapshot: Snapshot, app_folder: str, cause: str) -> Mismatch | None:
    reason = next(_unpinned_doubts(snapshot, app_folder), None)
    return Mismatch(f"{reason}, and {cause}", _COMMIT_LOCKFILE, is_installable=False) if reason else None


def _unpinned_doubts(snapshot: Snapshot, app_folder: str) -> Iterator[str]:
    """With nothing pinned, what is installed can stand only for what the work tree asks for."""
    root, work_tree = snapshot.repository.root, Snapshot.of_work_tree(snapshot.repository)
    for top in upwards(app_folder):
        if overrides_of(snapshot, top) != overrides_of(work_tree, top):
            yield "its overrides differ from yours"
        catalogs = [(tree, catalogs_of(tree, top)) for tree in (snapshot, work_tree)]
        for folder in workspaces(snapshot, top):
            own, yours = (through_catalogs(declared(manifest(tree, folder)), tables) for tree, tables in catalogs)
            for name, wanted in own.items():
                if found := find_package(name, root / folder, root):
                    version = version_in(package_data(found))
                    fits = allows(wanted, version)
                    asks = f"its {inside(folder, 'package.json')} asks for {name} {wanted}"
                    if yours.get(name) != wanted and (name in yours or not fits):
                        yield f"{asks}, and yours for {yours.get(name, 'none')}"
                    elif fits is False and name not in overrides_of(snapshot, top):
                        yield f"{asks}, but {version} is installed"
