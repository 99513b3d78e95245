"""Finds the theme that applies to a file."""

from gate.core.errors import GateError
from gate.project.project import Project
from gate.project.tokens import apps
from gate.project.tokens.libraries.lookup import library_notices
from gate.project.tokens.stored_theme import app_notices, app_theme
from gate.project.tokens.theme import Theme


def theme_for(project: Project, path: str) -> Theme:
    return app_theme(project, apps.app_of(project, path))


def check_named_files(project: Project) -> None:
    for path in project.config.design.token_files:
        if not project.exists(path):
            raise GateError(f"The design tokens file {path} does not exist, or is not added to git.")


def theme_notices(project: Project, paths: list[str]) -> list[str]:
    """What could not be read of the themes that apply to these files, each said once."""
    folders = sorted({apps.app_of(project, path) for path in paths})
    notices = (it for folder in folders for it in (*app_notices(project, folder), *library_notices(project, folder)))
    return list(dict.fromkeys(notices))
