"""What a bundler is given, and what it gives back."""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct

from gate.audits.bundle.commands import Deadline, run
from gate.audits.bundle.detect.apps import App
from gate.audits.bundle.errors import BuildFailed
from gate.audits.bundle.install.installed import find_package, package_data
from gate.vcs.export import EXPORT_TIME
from gate.vcs.snapshot import Snapshot


class Output(Struct, kw_only=True):
    # Everything that is sent to browsers.
    files: list[Path]
    # What each route or entry point loads at once.
    entries: dict[str, list[Path]] = {}
    # Chunk names that outlast a hash, where the bundler has them.
    names: dict[Path, str] = {}
    # Bytes by source, where the bundler counts them itself.
    sources: dict[Path, dict[str, int]] = {}


class Build(Struct):
    app: App
    snapshot: Snapshot
    export: Path
    # An empty folder outside the export.
    scratch: Path
    environment: dict[str, str]
    deadline: Deadline
    # The end of the last command's output.
    log: str = ""

    @property
    def folder(self) -> Path:
        return self.export / self.app.path

    def run(self, what: str, *command: str | Path, **variables: str) -> None:
        self.log = run(what, command, self.folder, self.environment | variables, self.deadline)

    def run_package(self, package: str, *arguments: str | Path, **variables: str) -> None:
        """Run a package's own program, without a package manager."""
        folder = self.package(package)
        programs = package_data(folder).get("bin")
        program = folder / str(programs.get(package) if isinstance(programs, dict) else programs)
        with program.open("rb") as file:
            # esbuild's install script swaps its launcher for the native program.
            launcher = ["node"] if file.read(2) == b"#!" else []
        self.run(f"the {self.app.bundler} build", *launcher, program, *arguments, **variables)

    def package(self, name: str) -> Path:
        folder = find_package(name, self.folder, self.export)
        if folder is None:
            raise BuildFailed(f"{name} is not installed", advice="Install it, and commit the lockfile.")
        return folder

    def version_of(self, package: str) -> tuple[int, ...]:
        version = str(package_data(self.package(package)).get("version"))
        return tuple(int(number) for number in version.split(".")[:2] if number.isdigit())

    def written(self, folder: Path) -> Iterator[Path]:
        """The files in a folder that this build wrote, and so none of a committed `dist/`."""
        for parent, folders, names in os.walk(folder):
            folders[:] = [name for name in folders if name not in ("node_modules", ".git")]
            files = (Path(parent, name) for name in names)
            yield from (file for file in files if file.is_file() and file.stat().st_mtime != EXPORT_TIME)

    def read_json(self, file: Path) -> Any:
        try:
            return json.loads(file.read_bytes())
        except (OSError, ValueError):
            raise BuildFailed(f"the {self.app.bundler} build wrote no {file.name}", log=self.log) from None

    def source_path(self, name: str) -> str:
        """A path from the app's folder, as one from the repository's root."""
        return os.path.relpath(self.folder / name.partition("?")[0], self.export)


def with_preload(environment: dict[str, str], script: Path) -> str:
    """A value of NODE_OPTIONS that also loads a script into every Node process."""
    return f"{environment.get('NODE_OPTIONS', '')} --require {json.dumps(str(script), ensure_ascii=False)}".strip()


def reachable(start: str, following: Callable[[str], Iterable[str]]) -> list[str]:
    found = [start]
    for name in found:
        found += [other for other in dict.fromkeys(following(name)) if other not in found]
    return found
