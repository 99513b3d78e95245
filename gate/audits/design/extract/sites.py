"""Tells a site that has no React in it, such as a repository's static docs, from the app beside it."""

from gate.core.errors import Unreadable
from gate.project.modules.importers import WHOLE, files_importing
from gate.project.modules.manifests import dependencies
from gate.project.modules.paths import folders_above
from gate.project.project import Project, memoized

_PAGES = (".html", ".astro", ".vue", ".svelte", ".njk", ".liquid", ".hbs", ".ejs", ".erb", ".php", ".twig")
_COMPONENTS = (".tsx", ".jsx")


def is_outside_react(project: Project, path: str) -> bool:
    site = _site_around(project, path.rpartition("/")[0])
    return bool(site) and all(user.startswith(site) for user in files_importing(project, path, WHOLE))


@memoized
def _site_around(project: Project, folder: str) -> str:
    """The widest folder, with its slash, that has pages and no components. Empty if there is none."""
    site = ""
    for above in filter(None, folders_above(folder)):
        if above in _folders_with(project, _COMPONENTS):
            break
        if above in _folders_with(project, _PAGES):
            if _uses_react(project, above):
                return ""
            site = f"{above}/"
    return site


def _folders_with(project: Project, endings: tuple[str, ...]) -> set[str]:
    def gather() -> set[str]:
        folders = {path.rpartition("/")[0] for path in project.paths_ending(*endings)}
        return {above for folder in folders for above in folders_above(folder)}

    return project.remember(("folders with", endings), gather)


@memoized
def _uses_react(project: Project, folder: str) -> bool:
    """Components may also be written in `.js` files."""
    if project.exists(f"{folder}/package.json") and "react" in dependencies(project, folder):
        return True
    scripts = (path for path in project.paths_ending(".js") if path.startswith(f"{folder}/"))
    return any(_has_markup(project, path) for path in scripts)


def _has_markup(project: Project, path: str) -> bool:
    try:
        return "/>" in project.text(path) and bool(project.facts(path).elements)
    except Unreadable:
        return False
