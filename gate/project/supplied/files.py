"""Where stubs are. Those that gate supplies have paths in folders that no repository has."""

import os
from functools import cache
from pathlib import Path

from gate.core.cache import digest
from gate.core.config import Config

TEAM_FOLDER = ".gate/stubs/"
DESCRIBED_FOLDER = "<gate.toml>/"
BUILT_IN_FOLDER = "<gate>/"
# The first that has an export wins.
STUB_FOLDERS = (DESCRIBED_FOLDER, TEAM_FOLDER, BUILT_IN_FOLDER)
BUILT_IN_ON_DISK = Path(__file__).parents[2] / "stubs"


def is_stub(path: str) -> bool:
    return path.startswith(STUB_FOLDERS)


def is_supplied(path: str) -> bool:
    return path.startswith((DESCRIBED_FOLDER, BUILT_IN_FOLDER))


@cache
def built_in_stubs() -> list[str]:
    files = (Path(folder, name) for folder, _, names in os.walk(BUILT_IN_ON_DISK) for name in names)
    return sorted(BUILT_IN_FOLDER + file.relative_to(BUILT_IN_ON_DISK).as_posix() for file in files)


def described_stubs(config: Config) -> list[str]:
    return sorted({f"{DESCRIBED_FOLDER}{component.package}.tsx" for component in config.components})


def supplied_id(path: str, config: Config) -> str | None:
    """Stands for its content, within one version of gate."""
    if path.startswith(DESCRIBED_FOLDER):
        return digest(path, repr(config.components))
    return path if path.startswith(BUILT_IN_FOLDER) else None


def supplied_text(path: str, config: Config) -> str:
    if path.startswith(BUILT_IN_FOLDER):
        return (BUILT_IN_ON_DISK / path.removeprefix(BUILT_IN_FOLDER)).read_text("utf-8")
    from gate.project.supplied.described import stub_text

    package = path.removeprefix(DESCRIBED_FOLDER).removesuffix(".tsx")
    return stub_text([component for component in config.components if component.package == package])
