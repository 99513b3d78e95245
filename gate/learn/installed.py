"""Finds the installed package, and installs gate's own tools for rendering it, outside the project."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from gate.audits.bundle.commands import Deadline, run
from gate.audits.bundle.errors import NotMeasured
from gate.core.cache import digest
from gate.core.errors import GateError
from gate.core.files import user_cache
from gate.core.locks import locked
from gate.core.progress import announce
from gate.syntax.manifest import Manifest, read_manifest

SCRIPTS = Path(__file__).parent / "node"
_INSTALLERS = {"pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun"}


class Installed(NamedTuple):
    name: str
    # The project's folder from which it is imported.
    home: Path
    manifest: Manifest

    @property
    def version(self) -> str:
        return str(self.manifest.get("version", "0")).partition("\n")[0]

    @property
    def subpaths(self) -> list[str]:
        exports = self.manifest.get("exports")
        keys = [key for key in exports if key.startswith("./")] if isinstance(exports, dict) else []
        return [self.name + key[1:] for key in keys if "*" not in key and not Path(key).suffix]


def find_installed(package: str, root: Path, homes: Iterable[Path]) -> Installed:
    installer = next((name for file, name in _INSTALLERS.items() if (root / file).exists()), "npm")
    for home in homes:
        if file := _manifest_of(package, home):
            if absent := [name for name in ("react", "react-dom") if not _manifest_of(name, home)]:
                raise GateError(f"{package} needs {absent[0]}, which is not installed. Run `{installer} install`.")
            return Installed(package, home, read_manifest(file.read_text("utf-8-sig", "replace")))
    if (root / ".pnp.cjs").exists():
        raise GateError("`gate learn` needs node_modules. Run `YARN_NODE_LINKER=node-modules yarn install` first.")
    raise GateError(f"{package} is not installed. Check its name, and run `{installer} install`.")


def _manifest_of(package: str, home: Path) -> Path | None:
    files = (folder / "node_modules" / package / "package.json" for folder in (home, *home.parents))
    return next(filter(Path.is_file, files), None)


def toolkit(environment: dict[str, str], deadline: Deadline) -> Path:
    """A folder with esbuild and happy-dom at the locked versions. It is installed once for a user."""
    folder = user_cache().absolute() / "learn" / digest((SCRIPTS / "package-lock.json").read_text("utf-8"))
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with locked(folder / "lock", wait=True):
            if not (folder / "done").exists():
                announce(f"installing esbuild and happy-dom in {folder}, once")
                for name in ("package.json", "package-lock.json"):
                    shutil.copyfile(SCRIPTS / name, folder / name)
                command = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--include=optional"]
                run("`npm ci`", command, folder, environment, deadline)
                (folder / "done").touch()
    except OSError as error:
        raise GateError(
            f"{folder} cannot be written: {error.strerror}. Set XDG_CACHE_HOME to another folder."
        ) from None
    except NotMeasured as failure:
        raise explained("The tools of `gate learn` could not be installed", failure) from None
    return folder


def explained(what: str, failure: NotMeasured) -> GateError:
    return GateError(f"{what}: {failure.explained()}")
