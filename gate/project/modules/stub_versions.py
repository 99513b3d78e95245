"""Tells when a package has moved to another major version than its stub was learned from."""

import re
from collections.abc import Iterable

from gate.core.errors import Unreadable
from gate.project.modules.manifests import dependencies, package_folders
from gate.project.modules.stubs import declared_major, stubs_for
from gate.project.project import Project
from gate.project.supplied.files import TEAM_FOLDER
from gate.syntax.manifest import package_of

LEARNED_FROM = re.compile(r"^// Learned from (?P<module>\S+) (?P<major>\d+)\S*", re.MULTILINE)


def outdated_stub_notices(project: Project, paths: Iterable[str], parents: Iterable[Project] = ()) -> list[str]:
    """Only if a `package.json` is among the paths, and only those that no parent had."""
    if not any(path.rpartition("/")[2] == "package.json" for path in paths):
        return []
    notices = _notices(project)
    old = {notice for parent in parents for notice in _notices(parent)} if notices else ()
    return [notice for notice in notices if notice not in old]


def _notices(project: Project) -> list[str]:
    notices: list[str] = []
    for path in (path for path in project.paths_ending(".tsx") if path.startswith(TEAM_FOLDER)):
        try:
            learned = LEARNED_FROM.search(project.text(path))
        except Unreadable:
            continue
        if learned:
            module, was = learned["module"], int(learned["major"])
            notices += (
                f"{path} was learned from {module} {was}, and the project now has {major}. Run `gate learn {module}`."
                for major in sorted(_majors_served(project, path, module) - {was})
            )
    return notices


def _majors_served(project: Project, path: str, module: str) -> set[int]:
    package = package_of(module)
    users = (folder for folder in package_folders(project) if package in dependencies(project, folder))
    served = (
        it for it in users if any(stub.path == path for stub in stubs_for(project, f"{it}/_".lstrip("/"), module))
    )
    return {major for folder in served if (major := declared_major(project, folder, package)) is not None}
