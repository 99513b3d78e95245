"""Finds the theme that applies to a file, and the files that a change to a theme reaches."""

from msgspec.structs import replace

from gate.core.errors import GateError
from gate.project.project import Project
from gate.project.selection import STYLESHEETS, is_audited
from gate.project.tokens import apps
from gate.project.tokens.listing import CONFIG_NAMES, files_named
from gate.project.tokens.sources import find_sources
from gate.project.tokens.stored import stored
from gate.project.tokens.tailwind_config import read_tailwind_config
from gate.project.tokens.theme import Theme


def theme_for(project: Project, path: str) -> Theme:
    folder = path.rpartition("/")[0]
    return project.remember(("theme for", folder), lambda: app_theme(project, apps.app_of(project, path)))


def app_theme(project: Project, folder: str) -> Theme:
    def load() -> Theme:
        sources = find_sources(project, folder)
        listed = (sorted(apps.app_folders(project)), files_named(project, (*STYLESHEETS, *CONFIG_NAMES)))

        def build() -> Theme:
            from gate.project.tokens.build import build_theme

            return build_theme(project, folder, sources)

        return stored(project, f"theme {folder} {sources} {listed}", Theme, build)

    return project.remember(("theme", folder), load)


def check_named_files(project: Project) -> None:
    for path in project.config.design.token_files:
        if not project.exists(path):
            raise GateError(f"The design tokens file {path} does not exist, or is not added to git.")


def theme_notices(project: Project, paths: list[str]) -> list[str]:
    """What could not be read of the themes that apply to these files, each said once."""
    folders = sorted({apps.app_of(project, path) for path in paths})
    return list(dict.fromkeys(notice for folder in folders for notice in app_theme(project, folder).notices))


def theme_dependents(before: Project, after: Project, changed: set[str]) -> set[str]:
    """The audited files whose classes and variables may come to something else after the change."""
    if not any(path.endswith((*STYLESHEETS, *CONFIG_NAMES, "package.json")) for path in changed):
        with after.recording() as read:
            for config in files_named(after, CONFIG_NAMES):
                read_tailwind_config(after, config)
        if read.isdisjoint(changed):
            return set()
    folders = apps.app_folders(after)
    differing = {
        folder for folder in folders if _differs(theme_for(before, f"{folder}/_".lstrip("/")), app_theme(after, folder))
    }
    paths = after.snapshot.files if differing else ()
    return {path for path in paths if is_audited(path, after.config) and apps.app_of(after, path) in differing}


def _differs(old: Theme, new: Theme) -> bool:
    def meaning(theme: Theme) -> object:
        scales = {
            scale: [replace(token, line=0) for token in tokens.values()] for scale, tokens in theme.scales.items()
        }
        variables = {name: value for name, value in theme.variables.items() if not name.startswith("$")}
        return (
            theme.tailwind,
            theme.prefix,
            scales,
            theme.open_scales,
            variables,
            theme.dark_variables,
            theme.page,
            theme.rem,
        )

    lost_classes = any(old.parse(name).value for name in old.classes - new.classes)
    return meaning(old) != meaning(new) or not old.declared <= new.declared or lost_classes
