"""Finds the first-party file that an import names, with no `node_modules`."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from gate.core.errors import Unreadable
from gate.project.memo import keys
from gate.project.project import Project, memoized
from gate.syntax.jsonc import read_jsonc

_ENDINGS = tuple(
    f"{folder}{extension}"
    for folder in ("", "/index")
    for extension in (".tsx", ".ts", ".jsx", ".js", ".mjs", ".mts", ".cjs", ".cts")
)
_SCRIPT_EXTENSION = re.compile(r"(?:\.d)?\.[cm]?[jt]sx?$")
_BUILD_FOLDER = re.compile(r"^(?:dist|build|lib|out|esm?|cjs)(?:/(?:esm?|cjs|types|dev|prod|src))*(?:/|$)")
_SETTINGS_FILE = re.compile(r"(?:^|/)[jt]sconfig[\w.]*\.json$")
_CONDITIONS = ("source", "development", "browser", "import", "module", "default", "require", "types")


class _Aliases(NamedTuple):
    # Patterns with their targets, both from the root.
    paths: dict[str, list[str]]
    base: str | None


def resolve(project: Project, importer: str, specifier: str) -> str | None:
    """None for a third-party package, and for a file that is not there."""
    folder = importer.rpartition("/")[0]
    if specifier.startswith("."):
        return _file(project, _join(folder, specifier.partition("?")[0]))
    return _bare(project, _settings_folder(project, folder), specifier.partition("?")[0])


def package_name(specifier: str) -> str:
    return "/".join(specifier.split("/")[: 2 if specifier.startswith("@") else 1])


def folders_above(folder: str) -> Iterator[str]:
    """The folder itself, then each above it. The root is ""."""
    while folder:
        yield folder
        folder = folder.rpartition("/")[0]
    yield ""


def workspace_packages(project: Project) -> dict[str, str]:
    """The folder of each package in the repository, by name."""

    def search() -> dict[str, str]:
        deepest_first = sorted(project.paths_ending("package.json"), key=lambda path: -path.count("/"))
        names = ((project.json(path).get("name"), posixpath.dirname(path)) for path in deepest_first)
        return {name: folder for name, folder in names if isinstance(name, str)}

    return project.remember("workspace packages", search)


def _join(folder: str, path: str) -> str:
    joined = posixpath.normpath(f"{folder}/{path}" if folder else path)
    return "" if joined == "." else joined


def _file(project: Project, path: str) -> str | None:
    files = project.snapshot.files
    project.reads.add(keys.existence(path))
    if path in files:
        return path
    # TypeScript imports `a.ts` as `./a.js`.
    stem = _SCRIPT_EXTENSION.sub("", path)
    for ending in _ENDINGS:
        if (candidate := (stem + ending).lstrip("/")) in files:
            return candidate
    return f"{path}.json" if f"{path}.json" in files else None


@memoized
def _settings_folder(project: Project, folder: str) -> str:
    names = ("tsconfig.json", "jsconfig.json", "package.json")
    homes = project.remember("homes", lambda: set(map(posixpath.dirname, project.paths_ending(*names))))
    return next((above for above in folders_above(folder) if above in homes), "")


@memoized
def _bare(project: Project, home: str, specifier: str) -> str | None:
    return next(filter(None, (_file(project, path) for path in _candidates(project, home, specifier))), None)


def _candidates(project: Project, home: str, specifier: str) -> Iterator[str]:
    aliases = project.remember(("aliases", home), lambda: _aliases(project, home))
    yield from _substitute(aliases.paths, specifier)
    if aliases.base is not None:
        yield _join(aliases.base, specifier)
    if specifier.startswith("#"):
        for folder in folders_above(home):
            imports = _table(project.json(_join(folder, "package.json")), "imports")
            yield from (_join(folder, target) for target in _substitute(imports, specifier))
    elif specifier.startswith(("@/", "~/")) and not aliases.paths:
        # An alias set only in the bundler's own config nearly always means one of these.
        yield from (_join(home, f"{folder}/{specifier[2:]}") for folder in ("src", "."))
    else:
        yield from _package_files(project, home, specifier)


def _substitute(patterns: dict[str, Any], specifier: str) -> Iterator[str]:
    """The targets of the pattern that matches best, as in `paths` and `exports`."""
    if specifier in patterns:
        yield from _targets(patterns[specifier])
        return
    for pattern in sorted(patterns, key=lambda pattern: -pattern.find("*")):
        prefix, star, suffix = pattern.partition("*")
        if star and specifier.startswith(prefix) and specifier.endswith(suffix):
            matched = specifier[len(prefix) : len(specifier) - len(suffix)]
            yield from (target.replace("*", matched) for target in _targets(patterns[pattern]))
            return


def _targets(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _targets(item)
    elif isinstance(value, dict):
        yield from _targets([value.get(condition) for condition in _CONDITIONS])


def _package_files(project: Project, home: str, specifier: str) -> Iterator[str]:
    name = package_name(specifier)
    folder = workspace_packages(project).get(name)
    if folder is None or (folder == home and not name.startswith("@")):
        return
    manifest, subpath = project.json(_join(folder, "package.json")), "." + specifier[len(name) :]
    exports = manifest.get("exports")
    if not isinstance(exports, dict) or not any(key.startswith(".") for key in exports):
        exports = {".": exports}
    entries = list(_substitute(exports, subpath))
    if subpath == ".":
        entries += _targets([manifest.get(key) for key in ("source", "module", "main")])
    for entry in (*entries, subpath):
        # An entry in a build folder stands for the source that it is built from.
        source = _BUILD_FOLDER.sub("", posixpath.normpath(entry))
        is_built = source != posixpath.normpath(entry)
        yield from (_join(folder, path) for path in (entry, f"src/{source}", source)[is_built:])
        if is_built:
            yield _join(folder, entry)


def _aliases(project: Project, home: str) -> _Aliases:
    for folder in folders_above(home):
        for name in ("tsconfig.json", "jsconfig.json"):
            if project.exists(path := _join(folder, name)):
                return _aliases_of(project, path)
    return _Aliases({}, None)


def _aliases_of(project: Project, path: str) -> _Aliases:
    # Vite's template keeps its paths in a referenced file.
    references = project.json(path).get("references")
    referenced = (
        [item.get("path") for item in references if isinstance(item, dict)] if isinstance(references, list) else []
    )
    siblings = [_join(posixpath.dirname(path), name) for name in _targets(referenced) if name.endswith(".json")]
    found = [_compiler_paths(project, config, posixpath.dirname(path)) for config in (path, *siblings)]
    return next((aliases for aliases in found if aliases.paths or aliases.base is not None), found[0])


def _compiler_paths(project: Project, path: str, config_folder: str) -> _Aliases:
    def located(folder: str, target: str) -> str:
        own = target.removeprefix("${configDir}")
        return _join(folder, target) if own == target else _join(config_folder, f".{own}")

    base, paths, paths_folder = None, {}, ""
    for config in _extension_chain(project, path, ()):
        options, folder = _table(project.json(config), "compilerOptions"), posixpath.dirname(config)
        if isinstance(options.get("baseUrl"), str):
            base = located(folder, options["baseUrl"])
        if "paths" in options:
            paths, paths_folder = _table(options, "paths"), folder
    origin = paths_folder if base is None else base
    return _Aliases(
        {key: [located(origin, target) for target in _targets(value)] for key, value in paths.items()}, base
    )


def _extension_chain(project: Project, path: str, seen: tuple[str, ...]) -> Iterator[str]:
    """The files that a config extends, farthest first, and then the config."""
    for parent in _targets(project.json(path).get("extends")):
        if parent.startswith("."):
            target = _join(posixpath.dirname(path), parent)
        elif (folder := workspace_packages(project).get(name := package_name(parent))) is not None:
            target = _join(folder, "." + parent[len(name) :])
        else:
            continue
        config = next((p for p in (target, f"{target}.json", f"{target}/tsconfig.json") if project.exists(p)), None)
        if config is not None and config not in (*seen, path):
            yield from _extension_chain(project, config, (*seen, path))
    yield path


def _table(document: dict[str, Any], key: str) -> dict[str, Any]:
    value = document.get(key)
    return value if isinstance(value, dict) else {}


def settings_notices(project: Project, paths: Iterable[str]) -> Iterator[str]:
    """For each of these that is a tsconfig which cannot be read, why its aliases are not followed."""
    for path in sorted(path for path in paths if _SETTINGS_FILE.search(path) and path in project.snapshot.files):
        try:
            read_jsonc(project.text(path))
        except Unreadable as error:
            yield f"Import aliases in {path} are not followed, because {error}."
