"""Divides a repository into apps, and finds the files that may hold each one's tokens."""

import posixpath
import re
from collections.abc import Iterator

from gate.project.modules.manifests import dependencies, manifest_in, workspace_packages
from gate.project.modules.paths import folders_above
from gate.project.project import Project, memoized
from gate.project.selection import STYLESHEETS, conventional_reasons
from gate.syntax.manifest import importable

CONFIG_NAMES = tuple(f"tailwind.config.{ending}" for ending in ("js", "cjs", "mjs", "ts", "cts", "mts"))
_MARKERS = ("package.json", "project.json", *CONFIG_NAMES)


def app_folders(project: Project) -> set[str]:
    return project.remember("app folders", lambda: {"", *map(posixpath.dirname, project.paths_ending(*_MARKERS))})


def app_of(project: Project, path: str) -> str:
    return _app_around(project, path.rpartition("/")[0])


@memoized
def _app_around(project: Project, folder: str) -> str:
    folders = app_folders(project)
    return next(above for above in folders_above(folder) if above in folders)


def own_files(project: Project, folder: str, paths: list[str]) -> list[str]:
    """Those that are one app's source. Excluding a file from the audit does not stop it from holding tokens."""
    inside = (path for path in paths if path.startswith(folder) and app_of(project, path) == folder)
    return [path for path in inside if not any(conventional_reasons(path[len(folder) :].lstrip("/")))]


@memoized
def own_sheets(project: Project, folder: str) -> list[str]:
    return own_files(project, folder, project.paths_ending(*STYLESHEETS))


def config_in(project: Project, folder: str) -> str | None:
    configs = [path for path in project.paths_ending(*_MARKERS) if path.endswith(CONFIG_NAMES)]
    return next((path for path in configs if posixpath.dirname(path) == folder), None)


@memoized
def declared_tailwind(project: Project, folder: str) -> int:
    """The major version that an app's `package.json` asks for: 0 for none, and -1 when it does not say which."""
    names = importable(manifest_in(project, folder))
    if "@tailwindcss/vite" in names or "@tailwindcss/postcss" in names:
        return 4
    if "tailwindcss" not in names:
        return 0
    major = re.match(r"(?:npm:tailwindcss@)?[\^~>=v\s]*(\d+)", names["tailwindcss"])
    return -1 if major is None else 4 if int(major[1]) >= 4 else 3


@memoized
def packages_used_by(project: Project, folder: str) -> list[str]:
    packages = workspace_packages(project)
    return [packages[name] for name in dependencies(project, folder) if packages.get(name, folder) != folder]


def apps_using(project: Project, folder: str) -> Iterator[str]:
    """The packages that depend on this one, nearest first."""
    found = [folder]
    for used in found:
        for other in sorted(app_folders(project)):
            if other not in found and used in packages_used_by(project, other):
                found.append(other)
                yield other
