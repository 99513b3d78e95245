"""Finds the line that brought some growth in."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from msgspec import Struct

from gate.audits.bundle.detect.apps import App
from gate.audits.bundle.detect.manifests import inside, manifest, text_of, upwards
from gate.audits.bundle.detect.relevance import IMPORTERS, added_loads, may_ship
from gate.audits.bundle.errors import NotMeasured
from gate.audits.bundle.install.formats.lock import Lock
from gate.audits.bundle.install.lockfiles import find_lockfile, read_lock
from gate.audits.bundle.measurement import Chunk
from gate.core.config import CONFIG_PATH
from gate.core.errors import Unreadable
from gate.project.modules.resolve import resolve
from gate.project.project import Project
from gate.syntax.manifest import declared, package_of
from gate.syntax.tree.imports import Load, read_loads
from gate.vcs.snapshot import Snapshot

# An import is blamed only if it explains this much of the growth.
_ENOUGH = 0.25
# Of the imports that explain nearly as much as the best, the one that reaches least is the cause.
_NEARLY = 0.8
_MOST_FILES_FOLLOWED = 200


class Cause(Struct, frozen=True, kw_only=True):
    path: str
    start: int = 0
    end: int = 0
    # The package or file, and the growth that it explains with all that it imports. Empty if nothing is known.
    subject: str = ""
    explains: int = 0
    # "imported" or "declared", at the place; empty if the place is the file that grew.
    verb: str = ""
    is_package: bool = False


class Growth(Struct):
    """Of the total, or of one initial load."""

    old: Chunk
    new: Chunk
    is_initial: bool
    # Every file of the project that is anywhere in the new bundle.
    bundled: set[str]

    @property
    def size(self) -> int:
        return self.new.size - self.old.size

    def of_package(self, name: str) -> int:
        return self.new.packages.get(name, 0) - self.old.packages.get(name, 0)

    def of_file(self, path: str) -> int:
        return self.new.files.get(path, 0) - self.old.files.get(path, 0)

    def largest(self) -> list[tuple[int, str, bool]]:
        """The growth and name of each part that grew, and whether it is a package."""
        packages = [(self.of_package(name), name, True) for name in self.new.packages]
        files = [(self.of_file(path), path, False) for path in self.new.files]
        return sorted((part for part in packages + files if part[0] > 0), reverse=True)


class Blame:
    def __init__(self, project: Project, base: Snapshot, app: App, growth: Growth) -> None:
        self._project, self._snapshot, self._base = project, project.snapshot, base
        self._app, self._growth = app, growth
        self._loads: dict[str, list[Load]] = {}
        self._brought: dict[str, set[str]] = {}

    def cause(self) -> Cause:
        added, enough = list(self._added_imports()), self._growth.size * _ENOUGH
        if not (self._growth.new.files or self._growth.new.packages):
            return self._without_source_maps(added)
        direct = self._best([self._of_package(path, load) for path, load, target in added if target is None])
        if direct and direct.explains >= self._growth.size * _NEARLY:
            return direct
        largest = self._growth.largest()
        if largest and not largest[0][2] and largest[0][0] >= self._growth.size * _NEARLY:
            added = [entry for entry in added if entry[2] == largest[0][1]] or added
        own = [(path, load, target) for path, load, target in added if target is not None]
        own.sort(key=lambda entry: -self._growth.of_file(entry[2]))
        best = self._best([self._of_file(*entry) for entry in own[:_MOST_FILES_FOLLOWED]])
        if direct and (best is None or direct.explains >= best.explains * _NEARLY):
            best = direct
        if best and best.explains >= enough and (not largest or best.explains >= largest[0][0] * _NEARLY):
            return best
        if not largest or largest[0][0] < enough:
            return self._unknown()
        size, name, is_package = largest[0]
        if is_package:
            return self._of_old_package(name)
        return Cause(path=name, subject=name, explains=size) if name in self._snapshot.files else self._unknown()

    def _added_imports(self) -> Iterator[tuple[str, Load, str | None]]:
        """Each with the project's file that it names, if any."""
        growth = self._growth
        for path in sorted(self._snapshot.changed_paths(self._base)):
            # A barrel or a server component is in no chunk, and still brings in what it imports.
            is_elsewhere = path in growth.bundled and path not in growth.new.files
            if path in self._snapshot.files and may_ship(path) and not is_elsewhere:
                for load in added_loads(path, text_of(self._base, path), text_of(self._snapshot, path)):
                    if not (load.is_lazy and growth.is_initial):
                        yield path, load, self._resolve(path, load)

    def _best(self, reaches: list[tuple[Cause, int]]) -> Cause | None:
        most = max((cause.explains for cause, _ in reaches), default=0)
        near = [(cause, reach) for cause, reach in reaches if cause.explains >= most * _NEARLY and cause.explains > 0]
        near.sort(key=lambda pair: (pair[0].path not in self._growth.new.files, pair[1], -pair[0].explains))
        return near[0][0] if near else None

    def _of_package(self, path: str, load: Load) -> tuple[Cause, int]:
        name = package_of(load.specifier)
        brought = self._with_dependencies(name)
        return _import(path, load, name, sum(map(self._growth.of_package, brought)), is_package=True), len(brought)

    def _of_file(self, path: str, load: Load, target: str) -> tuple[Cause, int]:
        files, packages, pending = {target}, set(), [target]
        for file in pending:
            for inner in self._loads_of(file):
                if inner.is_lazy and self._growth.is_initial:
                    continue
                if (found := self._resolve(file, inner)) is None:
                    packages |= self._with_dependencies(package_of(inner.specifier))
                elif found not in files:
                    files.add(found)
                    pending.append(found)
        explains = sum(map(self._growth.of_file, files)) + sum(map(self._growth.of_package, packages))
        return _import(path, load, target, explains, is_package=False), len(files) + len(packages)

    def _of_old_package(self, name: str) -> Cause:
        """No import is new, so it was upgraded, or more of it is used."""
        explains = self._growth.of_package(name)
        for folder in upwards(self._app.path):
            now, then = declared(manifest(self._snapshot, folder)), declared(manifest(self._base, folder))
            for changed in sorted(now, key=lambda other: other != name):
                if now[changed] != then.get(changed, now[changed]) and name in self._with_dependencies(changed):
                    path = inside(folder, "package.json")
                    line = re.search(rf'"{re.escape(changed)}"\s*:\s*"[^"]*"', text_of(self._snapshot, path))
                    start, end = line.span() if line else (0, 0)
                    size = sum(map(self._growth.of_package, self._with_dependencies(changed)))
                    return Cause(
                        path=path,
                        start=start,
                        end=end,
                        subject=changed,
                        explains=size,
                        verb="declared",
                        is_package=True,
                    )
        edited = self._snapshot.changed_paths(self._base)
        for path in sorted(self._growth.new.files, key=lambda path: (path not in edited, path)):
            for load in self._loads_of(path):
                if name in self._with_dependencies(package_of(load.specifier)):
                    return _import(path, load, name, explains, is_package=True)
        return Cause(path=self._unknown().path, subject=name, explains=explains, is_package=True)

    def _without_source_maps(self, added: list[tuple[str, Load, str | None]]) -> Cause:
        """The import of a package is the likeliest place, though nothing proves it."""
        path, load, _ = min(added, key=lambda entry: entry[2] is not None, default=("", None, None))
        return self._unknown() if load is None else Cause(path=path, start=load.start, end=load.end)

    def _unknown(self) -> Cause:
        changed = sorted(path for path in self._snapshot.changed_paths(self._base) if may_ship(path))
        present = [path for path in changed if path in self._snapshot.files]
        if self._base.files and present:
            return Cause(path=max(present, key=self._source_growth))
        own_manifest = inside(self._app.path, "package.json")
        return Cause(path=own_manifest if own_manifest in self._snapshot.files else CONFIG_PATH)

    def _source_growth(self, path: str) -> int:
        is_lockfile = path == find_lockfile(self._snapshot, self._app.path)
        return -1 if is_lockfile else len(text_of(self._snapshot, path)) - len(text_of(self._base, path))

    def _resolve(self, path: str, load: Load) -> str | None:
        return resolve(self._project, path, load.specifier.partition("?")[0])

    def _loads_of(self, path: str) -> list[Load]:
        if path not in self._loads:
            self._loads[path] = []
            if path.endswith(IMPORTERS):
                with suppress(Unreadable):
                    self._loads[path] = read_loads(self._snapshot.text(path), path)
        return self._loads[path]

    def _with_dependencies(self, name: str) -> set[str]:
        if name not in self._brought:
            keys = [(name, project.needs[name]) for project in self._lock.projects.values() if name in project.needs]
            self._brought[name] = {name, *(other for other, _ in self._lock.closure(keys))}
        return self._brought[name]

    @cached_property
    def _lock(self) -> Lock:
        lockfile = find_lockfile(self._snapshot, self._app.path)
        with suppress(NotMeasured):
            if lockfile is not None:
                return read_lock(self._snapshot, lockfile)
        return Lock({}, {})


def _import(path: str, load: Load, subject: str, explains: int, *, is_package: bool) -> Cause:
    return Cause(
        path=path,
        start=load.start,
        end=load.end,
        subject=subject,
        explains=explains,
        verb="imported",
        is_package=is_package,
    )
