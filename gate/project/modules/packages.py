"""Where an import of a workspace package leads, and one of a package's own `#imports`."""

import posixpath
import re
from collections.abc import Collection, Iterator

from gate.project.modules.manifests import Target, entries, workspace_packages
from gate.project.modules.paths import best_match, join
from gate.project.project import Project
from gate.syntax.manifest import package_of

_IN_A_BROWSER = frozenset({"source", "development", "browser", "import", "module", "default"})
_BUILD_FOLDER = re.compile(r"^(?:dist|build|lib|out|esm?|cjs)(?:/(?:esm?|cjs|types|dev|prod|src))*(?:/|$)")
_OUTPUT_EXTENSION = re.compile(r"\.(?:d\.[cm]?ts|[cm]?js)$")


def targets(table: dict[str, list[Target]], specifier: str, conditions: Collection[str]) -> list[str]:
    """Those that a bundler would try, in its order, and then those for CommonJS and for types."""
    match = best_match(table, specifier)
    if match is None:
        return []
    active = _IN_A_BROWSER.union(conditions)
    found = (
        target.path.replace("*", match[1])
        for allowed in (active, active | {"require"}, active | {"types"})
        for target in table[match[0]]
        if allowed.issuperset(target.conditions)
    )
    return list(dict.fromkeys(found))


def package_entries(project: Project, specifier: str, conditions: Collection[str]) -> tuple[str, list[str]] | None:
    """The folder of the workspace package that is named, and the paths in it that may be meant."""
    name = package_of(specifier)
    folder = workspace_packages(project).get(name)
    if folder is None:
        return None
    own, subpath = entries(project, folder), "." + specifier[len(name) :]
    found = targets(own.exports, subpath, conditions)
    if subpath == ".":
        found += own.main
    return folder, found if own.exports else [*found, subpath]


def with_sources(folder: str, paths: list[str], built_from: tuple[str, str] | None) -> Iterator[str]:
    """An entry that is built stands for its source. `built_from` is the package's `outDir` and `rootDir`."""
    for entry in map(posixpath.normpath, paths):
        whole = join(folder, entry)
        if entry.endswith((".tsx", ".ts", ".jsx")) and not entry.endswith(".d.ts"):
            yield whole
        if built_from and whole.startswith(f"{built_from[0]}/"):
            yield join(built_from[1], _OUTPUT_EXTENSION.sub("", whole[len(built_from[0]) + 1 :]))
        if (source := _BUILD_FOLDER.sub("", entry)) != entry:
            source = _OUTPUT_EXTENSION.sub("", source)
            yield from (join(folder, f"src/{source}"), join(folder, source))
        yield whole
