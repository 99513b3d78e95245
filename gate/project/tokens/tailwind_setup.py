"""Finds where an app's Tailwind comes from: its own files, or those of another package."""

import posixpath
import re
from typing import NamedTuple

from gate.project.modules.manifests import dependencies
from gate.project.modules.paths import folders_above
from gate.project.modules.resolve import resolve
from gate.project.project import Project
from gate.project.selection import STYLESHEETS
from gate.project.tokens import apps
from gate.project.tokens.apps import CONFIG_NAMES
from gate.project.tokens.stylesheets import read_sheet, with_imports
from gate.project.tokens.tailwind_config import read_tailwind_config


class TailwindSetup(NamedTuple):
    version: int = 0
    config: str | None = None
    entries: tuple[str, ...] = ()


def find_setup(project: Project, folder: str, named: list[str]) -> tuple[TailwindSetup, list[str]]:
    """An app's Tailwind, and the other apps whose stylesheets apply to it."""
    own = own_setup(project, folder, named)
    users = [app for app in apps.apps_using(project, folder) if own_setup(project, app).version]
    users.sort(key=lambda app: "react-native" in dependencies(project, app))
    if own.version:
        return own, users[:1] if own.version == 3 else []
    if users:
        return own_setup(project, users[0]), users
    declared = apps.declared_tailwind(project, folder)
    for package in apps.packages_used_by(project, folder):
        shared = own_setup(project, package)
        if shared.version == 4 and (declared or _has_postcss(project, folder)):
            return shared, [package]
    for above in list(folders_above(folder))[1:]:
        outer = own_setup(project, above) if above in apps.app_folders(project) else TailwindSetup()
        if outer.version and (declared or not dependencies(project, folder) or _scans(project, outer, folder)):
            return outer, [above]
    return TailwindSetup(4 if declared < 0 else declared), []


def own_setup(project: Project, folder: str, named: list[str] | None = None) -> TailwindSetup:
    def find() -> TailwindSetup:
        config = next((path for path in named or () if path.endswith(CONFIG_NAMES)), apps.config_in(project, folder))
        candidates = [*(path for path in named or () if path.endswith(STYLESHEETS)), *apps.own_sheets(project, folder)]
        closures = {path: with_imports(project, [path]) for path in candidates}
        versions = {path: max(read_sheet(project, p).tailwind for p in closure) for path, closure in closures.items()}
        imported = {inner for path, closure in closures.items() for inner in closure if inner != path}
        entries = [path for path, version in versions.items() if version and path not in imported]
        entries = entries or [path for path, version in versions.items() if version]
        sheets = [(path, read_sheet(project, path)) for entry in entries for path in closures[entry]]
        linked = next(filter(None, (resolve(project, path, c) for path, sheet in sheets for c in sheet.configs)), None)
        version = max(versions.values(), default=0)
        if version == 4 or (apps.declared_tailwind(project, folder) == 4 and entries):
            return TailwindSetup(4, linked, tuple(entries))
        return TailwindSetup(3, linked or config, tuple(entries)) if linked or config or version else TailwindSetup()

    return project.remember(("tailwind setup", folder, *(named or ())), find)


def _has_postcss(project: Project, folder: str) -> bool:
    """An app whose PostCSS config comes from the shared package need not depend on Tailwind itself."""
    return any(project.exists(posixpath.join(folder, f"postcss.config.{ending}")) for ending in ("mjs", "js", "cjs"))


def _scans(project: Project, setup: TailwindSetup, folder: str) -> bool:
    if setup.config is None:
        return False
    starts = content_starts(setup.config, read_tailwind_config(project, setup.config).content)
    return any(f"{folder}/".startswith(start) or start.startswith(f"{folder}/") for start in starts)


def content_starts(config: str, globs: list[str]) -> list[str]:
    starts = (
        re.split(r"[*{(\[]", posixpath.normpath(posixpath.join(posixpath.dirname(config), glob)))[0] for glob in globs
    )
    return list(starts)
