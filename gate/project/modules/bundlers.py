"""Which bundler's settings govern a folder."""

import re
from collections.abc import Iterable, Iterator

from gate.core.errors import Unreadable
from gate.project.modules.bundler_settings import BundlerSettings
from gate.project.modules.manifests import package_folders
from gate.project.modules.paths import folder_of, folders_above
from gate.project.project import Project, memoized
from gate.project.selection import SCRIPTS

_CONFIG = re.compile(
    r"(?:(?:vite|rsbuild|craco|next)(?:\.[\w-]+)?\.config|webpack|rspack|config-overrides)(?:\.[\w-]+)*\.[cm]?[jt]s"
)
_WEBPACK_FOLDER = re.compile(r"(?:^|/)\.?webpack/[^/]+$")


def bundled_folder(project: Project, folder: str) -> str:
    """The nearest folder in which a bundler is run; the root if there is none."""
    return next((above for above in folders_above(folder) if above in _configs(project)), "")


@memoized
def bundler_settings(project: Project, folder: str) -> BundlerSettings:
    found = [_read(project, path, folder)[0] for path in _configs(project).get(folder, ())]
    return BundlerSettings(
        [alias for settings in found for alias in settings.aliases],
        [path for settings in found for path in settings.modules],
        [name for settings in found for name in settings.conditions],
    )


def bundler_notices(project: Project, paths: Iterable[str]) -> Iterator[str]:
    """For each of these that holds settings which cannot be read, why its aliases are not followed."""
    folders = {path: folder for folder, configs in _configs(project).items() for path in configs}
    for path in sorted(folders.keys() & set(paths)):
        if problem := _read(project, path, folders[path])[1]:
            yield f"Import aliases in {path} are not followed, because {problem}."


@memoized
def _configs(project: Project) -> dict[str, list[str]]:
    """By the folder in which each is run. That of webpack's is its package, since they often lie in `config/`."""
    packages, found = {"", *package_folders(project)}, dict[str, list[str]]()
    scripts = (path for path in project.paths_ending(*SCRIPTS) if "config" in path or "pack" in path)
    # The plain name comes before its variants, such as `vite.config.test.ts`.
    for path in sorted(scripts, key=len):
        folder, _, name = path.rpartition("/")
        if _CONFIG.fullmatch(name) or _WEBPACK_FOLDER.search(path):
            if "pack" in name or _WEBPACK_FOLDER.search(path):
                folder = next(above for above in folders_above(folder_of(path)) if above in packages)
            found.setdefault(folder, []).append(path)
    return found


@memoized
def _read(project: Project, path: str, folder: str) -> tuple[BundlerSettings, str]:
    """The settings, or why they could not be read."""
    from gate.project.modules.bundler_config import read_settings

    try:
        return read_settings(project, path, folder), ""
    except Unreadable as error:
        return BundlerSettings(), str(error)
    except RecursionError:
        return BundlerSettings(), "it is nested too deeply"
