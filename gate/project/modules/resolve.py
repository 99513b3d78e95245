"""Finds the first-party file that an import names, with no `node_modules`."""

from collections.abc import Iterator

from gate.project.modules.bundlers import bundled_folder, bundler_settings
from gate.project.modules.files import file_at
from gate.project.modules.manifests import entries, package_folders
from gate.project.modules.packages import package_entries, targets, with_sources
from gate.project.modules.paths import best_match, folder_of, folders_above, join
from gate.project.modules.stubs import built_in_neighbour
from gate.project.modules.tsconfig import compiler_options, config_for, nearest_config
from gate.project.project import Project, memoized
from gate.project.supplied.files import is_supplied


def resolve(project: Project, importer: str, specifier: str) -> str | None:
    """None for a third-party package, and for a file that is not there."""
    specifier = specifier.partition("?")[0]
    if is_supplied(importer):
        return built_in_neighbour(importer, specifier) if specifier.startswith(".") else None
    if specifier.startswith("."):
        return file_at(project, join(folder_of(importer), specifier))
    return _bare(project, specifier, *project.remember(("settings", importer), lambda: _settings(project, importer)))


def _settings(project: Project, importer: str) -> tuple[str, str, str]:
    return config_for(project, importer), *_homes(project, folder_of(importer))


@memoized
def _homes(project: Project, folder: str) -> tuple[str, str]:
    """The package that a folder lies in, and where its bundler is run."""
    package = next((above for above in folders_above(folder) if above in package_folders(project)), "")
    return package, bundled_folder(project, folder)


@memoized
def _bare(project: Project, specifier: str, tsconfig: str, package: str, bundled: str) -> str | None:
    candidates = _Importer(project, tsconfig, package, bundled).candidates(specifier)
    return next(filter(None, (file_at(project, path) for path in candidates)), None)


class _Importer:
    """Any file that these settings govern."""

    def __init__(self, project: Project, tsconfig: str, package: str, bundled: str) -> None:
        self._project, self._package = project, package
        self._home = max(package, folder_of(tsconfig), bundled, key=len)
        self._compiler, self._bundler = compiler_options(project, tsconfig), bundler_settings(project, bundled)
        self._conditions = (*self._compiler.conditions, *self._bundler.conditions)

    def candidates(self, specifier: str) -> Iterator[str]:
        paths = self._compiler.paths
        if match := best_match(paths, specifier):
            yield from (join("", target.replace("*", match[1])) for target in paths[match[0]])
        is_aliased = False
        for alias in self._bundler.aliases:
            if (replaced := alias.applied_to(specifier)) is not None:
                is_aliased = True
                yield from [join("", replaced)] if alias.is_path else self._unaliased(replaced)
        if not is_aliased:
            yield from self._unaliased(specifier)
            if specifier.startswith(("@/", "~/")) and not paths:
                # No settings speak of it, so a framework or a plugin defines it. They all mean one of these.
                yield from (join(self._home, f"{folder}/{specifier[2:]}") for folder in ("src", "."))

    def _unaliased(self, specifier: str) -> Iterator[str]:
        for folder in (self._compiler.base_url, *self._bundler.modules):
            if folder is not None:
                yield join(folder, specifier)
        if not specifier.startswith("#"):
            yield from self._in_workspace(specifier)
            return
        for folder in folders_above(self._package):
            for target in targets(entries(self._project, folder).imports, specifier, self._conditions):
                yield from self._in_package(folder, [target]) if target[:1] == "." else self._in_workspace(target)

    def _in_workspace(self, specifier: str) -> Iterator[str]:
        if (found := package_entries(self._project, specifier, self._conditions)) is not None:
            folder, paths = found
            # An app may be named after a library that it uses. Only `exports` lets a package import itself.
            if folder != self._package or specifier.startswith("@") or entries(self._project, folder).exports:
                yield from self._in_package(folder, paths)

    def _in_package(self, folder: str, paths: list[str]) -> Iterator[str]:
        options = compiler_options(self._project, nearest_config(self._project, folder))
        return with_sources(folder, paths, options.built_from)
