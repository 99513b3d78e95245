"""Doubts about the user's packages that only a build can raise, since it shows which of them are bundled."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from gate.audits.bundle.detect.manifests import folder_of, is_within, text_of, upwards
from gate.audits.bundle.detect.relevance import IMPORTERS, SCRIPTS, may_ship
from gate.audits.bundle.install.installed import find_package, package_data, version_in
from gate.audits.bundle.install.lockfiles import find_lockfile, manager_of, read_lock
from gate.audits.bundle.install.matching import LeftOut, Mismatch, PackageCheck
from gate.audits.bundle.measurement import Measurement
from gate.core.errors import Unreadable
from gate.syntax.manifest import declared, package_of
from gate.syntax.tree.imports import read_loads
from gate.vcs.snapshot import Snapshot

# Where pnpm and bun hoist packages for other packages to find.
_STORES = ("node_modules/.pnpm", "node_modules/.bun")


def mismatch_in_build(snapshot: Snapshot, app_folder: str, built: Measurement) -> Mismatch | None:
    """For a build with the user's packages, in which `mismatch` had found no fault."""
    lockfile = find_lockfile(snapshot, app_folder)
    if lockfile is None or app_folder not in (lock := read_lock(snapshot, lockfile)).projects:
        return None
    reason = next(_BuildCheck(PackageCheck(snapshot, lockfile, lock, app_folder), built).doubts(), None)
    return Mismatch(reason) if reason else None


class _BuildCheck:
    def __init__(self, check: PackageCheck, built: Measurement) -> None:
        self._check, self._built, self._load = check, built, built.load()
        self._work_tree_lock = text_of(Snapshot.of_work_tree(check.snapshot.repository), check.lockfile)
        self._has_same_lock = self._work_tree_lock == text_of(check.snapshot, check.lockfile)
        self._pinned: dict[str, set[str]] = {}
        for name, version in check.all_pinned:
            self._pinned.setdefault(name, set()).add(version.partition("+")[0])

    def doubts(self) -> Iterator[str]:
        yield from self._check.doubts()
        yield from (f"{missing.name} is not installed" for missing in self._check.left_out if self._matters(missing))
        yield from self._in_hoisted_packages()
        yield from self._in_undeclared_imports()

    def _may_be_bundled(self, name: str) -> bool:
        """Without source maps, any package may be."""
        return name in self._load.packages or not (self._load.packages or self._load.files)

    def _matters(self, missing: LeftOut) -> bool:
        """A build tool may do without an optional package, such as one that would not compile."""
        replaced = missing.user_manifest.get("browser")
        is_not_for_browsers = isinstance(replaced, dict) and replaced.get(missing.name) is False
        is_used = missing.user is None or self._may_be_bundled(missing.user)
        return is_used and not is_not_for_browsers and not self._is_for_a_platform(missing)

    def _is_for_a_platform(self, missing: LeftOut) -> bool:
        lock = self._check.lock
        if not lock.names_platforms:
            # The manager was asked for it, and chose to leave it out.
            if manager_of(self._check.lockfile) == "npm":
                return f'"{missing.name}"' in self._work_tree_lock
            return f'"{missing.name}@' in self._check.install_record and "ignoreOpt" not in self._check.install_record
        return lock.packages[missing.key].is_for_a_platform

    def _in_hoisted_packages(self) -> Iterator[str]:
        """Any bundled file, also of a package, may have imported one that it does not declare."""
        check = self._check
        places = [check.root / folder for folder in check.needed] + [check.root / check.project / s for s in _STORES]
        for name, bundled in self._built.versions.items():
            for found in {self._installed(name, place) for place in places}:
                version = version_in(package_data(found)) if found else None
                if version in bundled and (doubt := self._unless_pinned(name, version)):
                    yield doubt

    def _in_undeclared_imports(self) -> Iterator[str]:
        check, doubt_about = self._check, cache(self._doubt_about)
        for path in check.snapshot.files:
            owner = next((folder for folder in upwards(folder_of(path)) if folder in check.manifests), None)
            if owner not in check.needed or not (path.endswith(IMPORTERS) and may_ship(path)):
                continue
            try:
                loads = read_loads(text_of(check.snapshot, path), path)
            except Unreadable:
                continue
            for load in loads:
                name = package_of(load.specifier.removeprefix("~"))
                # Not every bundler traces CSS to its source.
                is_style = not path.endswith(SCRIPTS) or load.specifier.endswith("css")
                if (self._may_be_bundled(name) or is_style) and (doubt := doubt_about(name, owner)):
                    yield f"{path} imports {name}, which no package.json declares, and {doubt}"

    def _doubt_about(self, name: str, owner: str) -> str | None:
        check = self._check
        if any(name in declared(data) for folder, data in check.manifests.items() if is_within(owner, folder)):
            return None
        # Some managers install a peer dependency, and pin it like any other.
        if name in check.lock.projects[owner].needs:
            return None
        found = None if name.startswith((".", "/")) else self._installed(name, check.root / owner)
        if found is None:
            return None
        version = version_in(package_data(found))
        if found == check.root / check.project / "node_modules" / name and (hoisted := check.lock.hoisted.get(name)):
            return None if hoisted == version else f"it pins {name} {hoisted}, and {version} is installed"
        if len(self._pinned.get(name, ())) > 1 and not self._has_same_lock:
            return f"{check.lockfile} pins several versions of it"
        return self._unless_pinned(name, version)

    def _unless_pinned(self, name: str, version: str | None) -> str | None:
        """A package with no version in the lockfile, or from a folder, was checked where it is asked for."""
        pinned = self._pinned.get(name, set())
        if pinned & {version, ""} or (not pinned and any(name in declared(d) for d in self._check.manifests.values())):
            return None
        return f"it pins {f'{name} {max(pinned)}' if pinned else f'no {name}'}, and {version} is installed"

    def _installed(self, name: str, start: Path) -> Path | None:
        """None also for a link to one of the project's own packages."""
        found = find_package(name, start, self._check.root)
        return found if found and "node_modules" in found.parts else None
