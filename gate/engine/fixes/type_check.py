"""Runs the project's own TypeScript on patches that are still in memory. The hook never does."""

import json
import os
import posixpath
import re
import tempfile
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from gate.core.links import make_link
from gate.core.patch import Edit
from gate.core.process import output_of
from gate.core.progress import announce
from gate.core.text import position
from gate.engine.patches.patch import Edited, offset_of
from gate.engine.workspace import Workspace
from gate.project.modules.importers import WHOLE, files_importing
from gate.project.modules.paths import folder_of, folders_above
from gate.project.modules.tsconfig import config_including
from gate.project.project import Project
from gate.vcs.snapshot import Snapshot

_TYPED = (".ts", ".tsx", ".mts", ".cts")
_ERROR = re.compile(r"^(?:(.+)\((\d+),\d+\): )?error (TS\d+: .*?)\r?$", re.MULTILINE)
# Every version prints this once it has checked, even if it found nothing.
_FINISHED = re.compile(r"^Total time:", re.MULTILINE)
_OPTIONS = {"noEmit": True, "emitDeclarationOnly": False, "skipLibCheck": True, "composite": False}
_OPTIONS |= {"incremental": False, "diagnostics": True, "pretty": False}
_SETTINGS = "tsconfig.gate.json"


class _TypeError(NamedTuple):
    path: str
    line: int
    message: str


class TypeChecker:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._root = workspace, workspace.repository.root
        # Why each tsconfig that could not be checked was not. One with no TypeScript installed is not listed.
        self.unchecked: dict[str, str] = {}

    def errors_added(self, project: Project, patches: Sequence[Sequence[Edit]]) -> dict[int, str]:
        """The patches to take back, by index, each with the error that it adds. The rest add none together."""
        refused: dict[int, str] = {}
        for config, paths in self._programs(project, [edit for edits in patches for edit in edits]).items():
            earlier = None
            while kept := {index: edits for index, edits in enumerate(patches) if index not in refused}:
                edited = Edited(project, [edit for edits in kept.values() for edit in edits])
                errors = self._errors(edited.after.snapshot, config, paths)
                if errors and earlier is None:
                    earlier = self._errors(project.snapshot, config, paths)
                if not (added := _added(earlier or [], errors)):
                    break
                refused |= _blamed(edited, kept, added)
        return refused

    def _programs(self, project: Project, edits: list[Edit]) -> dict[str, set[str]]:
        """The files to check under each tsconfig: those edited, and their importers if an edit is not in markup."""
        programs: dict[str, set[str]] = {}
        for edit in edits if self._workspace.may_run_code else ():
            if edit.path.endswith(_TYPED) and self._compiler(folder_of(edit.path)):
                at = offset_of(project.text(edit.path), edit.line, edit.column)
                is_markup = any(jsx.start <= at < jsx.close for jsx in project.facts(edit.path).elements)
                for path in (edit.path, *([] if is_markup else files_importing(project, edit.path, WHOLE))):
                    if path.endswith(_TYPED) and (config := config_including(project, path)):
                        programs.setdefault(config, set()).add(path)
        return programs

    def _compiler(self, folder: str) -> Path | None:
        found = (self._root / above / "node_modules/.bin/tsc" for above in folders_above(folder))
        return next((path for path in found if path.exists()), None)

    def _errors(self, snapshot: Snapshot, config: str, paths: Collection[str]) -> list[_TypeError]:
        folder = folder_of(config)
        if config in self.unchecked or (compiler := self._compiler(folder)) is None:
            return []
        announce(f"type-checking under {config}")
        differing = snapshot.changed_paths(Snapshot.of_work_tree(snapshot.repository)) & snapshot.files.keys()
        contents = {path: snapshot.read(path) for path in differing}
        contents[posixpath.join(folder, _SETTINGS)] = _settings(config, paths)
        with tempfile.TemporaryDirectory(prefix="gate-types-") as name:
            mirror = Path(name).resolve()
            _mirror(self._root, mirror, contents)
            command = (compiler, "--project", posixpath.join(folder, _SETTINGS))
            output = output_of(command, mirror, os.environ).decode(errors="replace").replace(str(mirror), "")
        errors = [_TypeError(path, int(line or 0), message) for path, line, message in _ERROR.findall(output)]
        # With a fault in its settings, TypeScript checks no code.
        fault = next((error.message for error in errors if not error.path or error.path.endswith(".json")), "")
        if fault or not _FINISHED.search(output):
            self.unchecked[config] = fault or output.strip().partition("\n")[0] or "tsc did not run"
            return []
        return errors


def _settings(config: str, paths: Collection[str]) -> bytes:
    settings = {
        "extends": f"./{os.path.basename(config)}",
        "compilerOptions": _OPTIONS | {"tsBuildInfoFile": None},
        "files": sorted(os.path.relpath(path, folder_of(config) or ".") for path in paths),
        "include": ["**/*.d.ts"],
    }
    return json.dumps(settings).encode()


def _mirror(root: Path, mirror: Path, contents: dict[str, bytes]) -> None:
    """Real files for `contents`, and links to all the rest, so that the work tree is not touched."""
    folders = {folder for path in contents for folder in folders_above(folder_of(path))}
    for folder in sorted(folders):
        (mirror / folder).mkdir(exist_ok=True)
        for entry in (root / folder).iterdir() if (root / folder).is_dir() else ():
            if (path := entry.relative_to(root).as_posix()) not in folders and path not in contents:
                make_link(str(mirror / path), entry)
    for path, content in contents.items():
        (mirror / path).write_bytes(content)


def _added(old: list[_TypeError], new: list[_TypeError]) -> list[list[_TypeError]]:
    """The possible places of each error code that a file has more of. An old message may quote an edited type."""

    def kind(error: _TypeError) -> tuple[str, str]:
        return error.path, error.message.partition(":")[0]

    more = Counter(map(kind, new)) - Counter(map(kind, old))
    known = {(error.path, error.message) for error in old}
    by_kind = ([error for error in new if kind(error) == each] for each in more)
    return [[error for error in errors if (error.path, error.message) not in known] or errors for errors in by_kind]


def _blamed(edited: Edited, patches: dict[int, Sequence[Edit]], added: list[list[_TypeError]]) -> dict[int, str]:
    """For each error, the patch with the nearest edit, or else one to a file that the error's file imports."""

    def suspects(error: _TypeError) -> Iterator[tuple[tuple[int, int], int, _TypeError]]:
        for index, edits in patches.items():
            for edit in edits:
                if edit.path == error.path:
                    at = edited.moved(edit.path, offset_of(edited.before.text(edit.path), edit.line, edit.column))
                    yield (0, abs(position(edited.after.text(edit.path), at)[0] - error.line)), index, error
                else:
                    yield (1, error.path not in files_importing(edited.before, edit.path, WHOLE)), index, error

    nearest = (min(suspect for error in places for suspect in suspects(error)) for places in added)
    return {index: f"{error.path}:{error.line}: {error.message}" for _, index, error in nearest}
