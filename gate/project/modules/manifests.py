"""What the project's `package.json` files say. Each answer is small, so that a version bump changes none."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from gate.core.errors import Unreadable
from gate.project.modules.paths import folder_of, folders_above, join, strings
from gate.project.project import Project, memoized
from gate.syntax.manifest import Manifest, importable, read_manifest
from gate.syntax.workspace_settings import Catalogs, catalogs_in, through_catalogs, workspace_settings


class Target(Struct, array_like=True):
    path: str
    # All of these must hold.
    conditions: list[str]


class Entries(Struct, array_like=True):
    """Where imports lead in one package. Targets are in their written order, and relative to it."""

    main: list[str]
    exports: dict[str, list[Target]]
    imports: dict[str, list[Target]]


def manifest_in(project: Project, folder: str) -> Manifest:
    """Call it only inside a `memoized` function, or every edit of the file audits its readers again."""
    return read_manifest(_text_in(project, folder, "package.json"))


def wanted_range(project: Project, folder: str, package: str) -> str | None:
    """What a folder's `package.json` asks for, through the nearest catalog that has it. See `manifest_in`."""
    wanted = importable(manifest_in(project, folder)).get(package)
    for root in folders_above(folder):
        if wanted is not None and wanted.startswith("catalog:"):
            wanted = through_catalogs({package: wanted}, _catalogs(project, root))[package]
    return wanted


@memoized
def _catalogs(project: Project, root: str) -> Catalogs:
    return catalogs_in(*workspace_settings(partial(_text_in, project, root)))


def _text_in(project: Project, folder: str, name: str) -> str:
    try:
        return project.text(join(folder, name))
    except Unreadable:
        return ""


@memoized
def package_folders(project: Project) -> list[str]:
    return [folder_of(path) for path in project.paths_ending("package.json")]


@memoized
def workspace_packages(project: Project) -> dict[str, str]:
    """The folder of each package in the repository, by name."""
    deepest_first = sorted(package_folders(project), key=lambda folder: -join(folder, "package.json").count("/"))
    names = ((manifest_in(project, folder).get("name"), folder) for folder in deepest_first)
    return {name: folder for name, folder in names if isinstance(name, str)}


@memoized
def dependencies(project: Project, folder: str) -> list[str]:
    return list(importable(manifest_in(project, folder)))


@memoized
def entries(project: Project, folder: str) -> Entries:
    manifest = manifest_in(project, folder)
    exports, imports = manifest.get("exports"), manifest.get("imports")
    if not isinstance(exports, dict) or not any(key.startswith(".") for key in exports):
        exports = {".": exports} if exports else {}
    return Entries(
        strings([manifest.get(key) for key in ("source", "browser", "module", "main")]),
        {key: list(_targets(value, [])) for key, value in exports.items()},
        {key: list(_targets(value, [])) for key, value in imports.items()} if isinstance(imports, dict) else {},
    )


def _targets(value: object, conditions: list[str]) -> Iterator[Target]:
    if isinstance(value, str):
        yield Target(value, conditions)
    elif isinstance(value, list):
        for item in value:
            yield from _targets(item, conditions)
    elif isinstance(value, dict):
        for condition, item in value.items():
            yield from _targets(item, [*conditions, condition])
