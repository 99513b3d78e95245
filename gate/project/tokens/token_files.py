"""The files, other than stylesheets and Tailwind's config, from which an app's tokens are read."""

import re
from typing import NamedTuple

from gate.project.modules.importers import files_importing_package
from gate.project.modules.manifests import dependencies
from gate.project.modules.paths import folders_above
from gate.project.project import Project, memoized
from gate.project.selection import STYLESHEETS
from gate.project.tokens import apps

_STEMS = ("theme", "themes", "tokens", "design-tokens", "lightTheme", "darkTheme", "defaultTheme", "depths", "zIndex")
_OBJECT_NAMES = tuple(f"{name}.{ending}" for name in _STEMS for ending in ("ts", "tsx", "js", "jsx"))
_STYLED_PACKAGES = ("styled-components", "@emotion/styled", "@emotion/react")
_TOKEN_JSON = re.compile(r"(?:^|[/._-])tokens(?:\.json|/.*\.json|[.-][\w.-]+\.json)$|\.tokens$")


class Sources(NamedTuple):
    # From `[design] tokens`.
    named: list[str]
    # Scripts that may render a `ThemeProvider`, and scripts that may export a theme.
    providers: list[str]
    objects: list[str]
    json: list[str]


@memoized
def find_sources(project: Project, folder: str) -> Sources:
    named = [path for path in project.config.design.token_files if project.exists(path)]
    folders = [folder, *apps.packages_used_by(project, folder)]
    documents = [path for path in project.paths_ending(".json", ".tokens") if _TOKEN_JSON.search(path)]
    documents = [path for app in dict.fromkeys((*folders, "")) for path in apps.own_files(project, app, documents)]
    providers: list[str] = []
    objects: list[str] = []
    if any(name in _STYLED_PACKAGES for above in folders_above(folder) for name in dependencies(project, above)):
        users = {it for name in _STYLED_PACKAGES for it in files_importing_package(project, name, "ThemeProvider")}
        providers = apps.own_files(project, folder, sorted(users))
        candidates = [*project.paths_ending(*_OBJECT_NAMES), *_theme_indexes(project)]
        objects = [path for app in folders for path in apps.own_files(project, app, candidates)]
    documents += (path for path in named if path.endswith((".json", ".tokens")))
    objects += (
        path for path in named if path not in documents and not path.endswith(STYLESHEETS) and "tailwind" not in path
    )
    return Sources(named, providers, list(dict.fromkeys(objects)), list(dict.fromkeys(documents)))


def _theme_indexes(project: Project) -> list[str]:
    names = ("index.ts", "index.tsx", "index.js")
    return [path for path in project.paths_ending(*names) if re.search(r"(?:^|/)themes?/index\.\w+$", path)]
