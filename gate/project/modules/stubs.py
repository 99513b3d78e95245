"""Finds the stubs that stand for an import of a package."""

import re
from collections.abc import Iterator

from msgspec import Struct

from gate.project.modules.manifests import package_folders, wanted_range
from gate.project.modules.paths import folder_of, folders_above, join
from gate.project.project import Project, memoized
from gate.project.supplied.files import (
    BUILT_IN_FOLDER,
    STUB_FOLDERS,
    TEAM_FOLDER,
    built_in_stubs,
    described_stubs,
    is_stub,
)
from gate.syntax.manifest import package_of

# `antd@5.tsx` serves the major versions up to 5, and `antd.tsx` the rest.
_STUB_NAME = re.compile(r"(?P<module>.+?)(?:@(?P<last_major>\d+))?\.tsx")
_NEWEST = 1_000_000


class Stub(Struct, array_like=True):
    path: str
    # For `@mui/material/Button`, which has no stub of its own: the export that its default export is.
    default: str


def stubs_for(project: Project, importer: str, specifier: str) -> list[Stub]:
    """In the order in which they are asked. A stub that imports its own package gets those that come after it."""
    stubs = _stubs_for(project, _package_around(project, folder_of(importer)), specifier)
    paths = [stub.path for stub in stubs]
    return stubs[paths.index(importer) + 1 :] if importer in paths else stubs


def is_described_by_team(project: Project, importer: str, specifier: str) -> bool:
    """Such a package is not looked for among the project's own files."""
    stubs = stubs_for(project, importer, specifier) if _team_has_stubs(project) else ()
    return any(not stub.path.startswith(BUILT_IN_FOLDER) for stub in stubs)


def has_team_stub(project: Project, package: str) -> bool:
    stubs = (_STUB_NAME.fullmatch(path.removeprefix(TEAM_FOLDER)) for path in _team_stubs(project))
    return any(name and package_of(name["module"]) == package for name in stubs)


def built_in_neighbour(importer: str, specifier: str) -> str | None:
    """What a relative import in one of gate's own stubs leads to."""
    path = f"{join(folder_of(importer), specifier)}.tsx"
    return path if path in built_in_stubs() else None


@memoized
def declared_major(project: Project, folder: str, package: str) -> int | None:
    """The major version that the nearest `package.json` asks for, or else any other. None if none says."""
    for home in dict.fromkeys([*folders_above(folder), *package_folders(project)]):
        if (wanted := wanted_range(project, home, package)) is not None:
            majors = re.findall(r"(?:^|@|\|\|)\s*[\^~=v]?\s*(\d+)", wanted)
            return max(map(int, majors), default=None)
    return None


@memoized
def _package_around(project: Project, folder: str) -> str:
    folders = () if is_stub(f"{folder}/") else folders_above(folder)
    return next((above for above in folders if above in package_folders(project)), "")


@memoized
def _team_stubs(project: Project) -> list[str]:
    return [path for path in project.paths_ending(".tsx") if path.startswith(TEAM_FOLDER)]


@memoized
def _team_has_stubs(project: Project) -> bool:
    return bool(project.config.components or _team_stubs(project))


@memoized
def _stubs_for(project: Project, home: str, specifier: str) -> list[Stub]:
    versions = project.remember("stubs", lambda: _by_module(project))
    found = []
    for folder in STUB_FOLDERS:
        module = next((it for it in _with_parents(specifier) if folder + it in versions), None)
        if module is not None:
            paths = versions[folder + module]
            major = declared_major(project, home, package_of(specifier)) if list(paths) != [_NEWEST] else None
            last = min((last for last in paths if last >= (_NEWEST if major is None else major)), default=max(paths))
            name = "default" if module == specifier else specifier.rpartition("/")[2].partition(".")[0]
            found.append(Stub(paths[last], name))
    return found


def _by_module(project: Project) -> dict[str, dict[int, str]]:
    found: dict[str, dict[int, str]] = {}
    for path in (*described_stubs(project.config), *_team_stubs(project), *built_in_stubs()):
        if name := _STUB_NAME.fullmatch(path):
            found.setdefault(name["module"], {})[int(name["last_major"] or _NEWEST)] = path
    return found


def _with_parents(specifier: str) -> Iterator[str]:
    return filter(None, folders_above(specifier))
