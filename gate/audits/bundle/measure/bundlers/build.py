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
from gate.core.process import temporary_variables
from gate.vcs.export import EXPORT_TIME
from gate.vcs.snapshot import Snapshot

# The scripts that run inside a build's Node processes.
NODE_SCRIPTS = Path(__file__).parents[1] / "node"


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

    @property
    def own_folder(self) -> Path:
        """It holds the export and the scratch folder, and is removed afterwards."""
        return self.scratch.parent

    def run(self, what: str, *command: str | Path, **variables: str) -> None:
        self.log = run(what, command, self.folder, self.environment | variables, self.deadline)

    def run_confined(self, what: str, *command: str | Path, preload: Iterable[str] = (), **variables: str) -> None:
        """Node may write only in the build's own folder. `preload` names some of the `NODE_SCRIPTS`."""
        temporary = self.own_folder / "tmp"
        temporary.mkdir(exist_ok=True)
        # Each holds only paths, since any other value would be masked in the log.
        variables |= {"GATE_SCRATCH": str(self.scratch)} | temporary_variables(temporary)
        variables["GATE_CACHES"] = os.pathsep.join([str(temporary), *_cache_folders(self.environment)])
        scripts = (json.dumps(str(NODE_SCRIPTS / name), ensure_ascii=False) for name in ("confine.cjs", *preload))
        variables["NODE_OPTIONS"] = " --require ".join([self.environment.get("NODE_OPTIONS", ""), *scripts]).strip()
        try:
            self.run(what, *command, **variables)
        except BuildFailed as failure:
            # Tools try places such as their own settings, and carry on if they cannot write there.
            fatal = [file for file in self.records("refused") if file in failure.log or "EROFS" in failure.log]
            raise (refused(what, fatal[-1], failure.log) if fatal else failure) from None

    def run_package(self, package: str, *arguments: str | Path, preload: Iterable[str] = (), **variables: str) -> None:
        """Run a package's own program, without a package manager."""
        folder = self.package(package)
        programs = package_data(folder).get("bin")
        program = folder / str(next(iter(programs.values())) if isinstance(programs, dict) else programs)
        with program.open("rb") as file:
            # esbuild's install script swaps its launcher for the native program.
            launcher = ["node"] if file.read(2) == b"#!" else []
        self.run_confined(f"the {self.app.bundler} build", *launcher, program, *arguments, preload=preload, **variables)

    def records(self, kind: str) -> list[Any]:
        """What the `NODE_SCRIPTS` recorded, in order."""
        return [self.read_json(file) for file in sorted(self.scratch.glob(f"{kind}-*.json"))]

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
        return Path(os.path.relpath(self.folder / name.partition("?")[0], self.export)).as_posix()


def refused(what: str, file: str | Path, log: str = "") -> BuildFailed:
    advice = (
        "Make that path relative to the project, or change it for gate's builds with `env` under [bundle] in gate.toml."
    )
    return BuildFailed(f"{what} was kept from changing {file}, which is outside its export", advice=advice, log=log)


def _cache_folders(environment: dict[str, str]) -> list[str]:
    """Where tools keep what they download or could make again."""
    named = [environment.get(name) for name in ("XDG_CACHE_HOME", "npm_config_cache", "NPM_CONFIG_CACHE")]
    usual = [
        os.path.expanduser(folder) for folder in ("~/.cache", "~/Library/Caches", "~/.npm", "~/AppData/Local/npm-cache")
    ]
    return [os.path.realpath(folder) for folder in (*named, *usual) if folder]


def reachable(start: str, following: Callable[[str], Iterable[str]]) -> list[str]:
    found = [start]
    for name in found:
        found += [other for other in dict.fromkeys(following(name)) if other not in found]
    return found
