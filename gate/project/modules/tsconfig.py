"""Which `tsconfig.json` governs a file, and what it says about imports."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from gate.core.errors import Unreadable
from gate.core.globs import whole_path_pattern
from gate.project.modules.packages import package_entries
from gate.project.modules.paths import folder_of, folders_above, join, strings
from gate.project.project import Project, memoized
from gate.syntax.jsonc import read_jsonc

_NAMES = ("tsconfig.json", "jsconfig.json")
_ANY_NAME = re.compile(r"(?:^|/)[jt]sconfig[\w.-]*\.json$")


class CompilerOptions(Struct, array_like=True):
    """Every path is from the repository's root."""

    paths: dict[str, list[str]] = {}
    base_url: str | None = None
    conditions: list[str] = []
    # `outDir` and `rootDir`, if both are set.
    built_from: tuple[str, str] | None = None


class _Reference(Struct, array_like=True):
    config: str
    files: list[str]
    include: list[str]
    exclude: list[str]

    def covers(self, path: str) -> bool:
        return path in self.files or (_matches(self.include, path) and not _matches(self.exclude, path))


def config_for(project: Project, path: str) -> str:
    """The nearest, unless it refers to one that includes the file. Empty if there is none."""
    nearest = nearest_config(project, folder_of(path))
    return next((it.config for it in _references(project, nearest) if it.covers(path)), nearest)


def config_including(project: Project, path: str) -> str:
    """The one under which TypeScript checks a file. Empty if neither the nearest nor any that it refers to has it."""
    configs = _with_references(project, nearest_config(project, folder_of(path)))
    return next((config for config in configs if _reference(project, config).covers(path)), "")


@memoized
def nearest_config(project: Project, folder: str) -> str:
    configs = (join(above, name) for above in folders_above(folder) for name in _NAMES)
    return next(filter(project.exists, configs), "")


@memoized
def compiler_options(project: Project, config: str) -> CompilerOptions:
    if not config:
        return CompilerOptions()
    settings = _Settings(project, config)
    base, output, source = (next(iter(settings.paths(key)), None) for key in ("baseUrl", "outDir", "rootDir"))
    patterns, defined_in = settings.get("paths")
    origin = defined_in if base is None else base
    return CompilerOptions(
        {key: settings.located(origin, targets) for key, targets in _table(patterns).items()},
        base,
        strings(settings.get("customConditions")[0]),
        None if output is None or source is None else (output, source),
    )


@memoized
def _references(project: Project, config: str) -> list[_Reference]:
    """Those at any depth that have something to say about imports."""
    options = ((path, compiler_options(project, path)) for path in _with_references(project, config)[1:])
    return [_reference(project, path) for path, it in options if it.paths or it.conditions or it.base_url is not None]


def _with_references(project: Project, config: str) -> list[str]:
    found = [config] if config else []
    for path in found:
        listed = project.json(path).get("references")
        for name in strings([_table(item).get("path") for item in listed] if isinstance(listed, list) else []):
            target = _config_at(project, join(folder_of(path), name.replace("\\", "/")))
            if target is not None and target not in found:
                found.append(target)
    return found


def _reference(project: Project, config: str) -> _Reference:
    settings = _Settings(project, config)
    lists_nothing = settings.get("files")[0] is None and settings.get("include")[0] is None
    include = [folder_of(config)] if lists_nothing else settings.paths("include")
    return _Reference(config, settings.paths("files"), include, settings.paths("exclude"))


def _matches(globs: list[str], path: str) -> bool:
    """A folder stands for all that is in it. To TypeScript, brackets are plain characters."""
    patterns = (it.replace("[", r"\[") for glob in globs for it in (glob, join(glob, "**")))
    return any(whole_path_pattern(pattern).fullmatch(path) for pattern in patterns)


class _Settings:
    """A config's compiler options and lists of files, with those that it inherits."""

    def __init__(self, project: Project, config: str) -> None:
        self._folder = folder_of(config)
        self._values: dict[str, tuple[Any, str]] = {}
        for path in _extension_chain(project, config, ()):
            content = project.json(path)
            own = content | _table(content.get("compilerOptions"))
            self._values |= {key: (value, folder_of(path)) for key, value in own.items()}

    def get(self, key: str) -> tuple[Any, str]:
        """The value, and the folder of the file that sets it."""
        return self._values.get(key, (None, ""))

    def paths(self, key: str) -> list[str]:
        value, folder = self.get(key)
        return self.located(folder, value)

    def located(self, folder: str, value: object) -> list[str]:
        paths = (path.replace("\\", "/").rpartition("${configDir}") for path in strings(value))
        return [join(self._folder, f".{path}") if is_own else join(folder, path) for _, is_own, path in paths]


def _extension_chain(project: Project, path: str, seen: tuple[str, ...]) -> Iterator[str]:
    """The files that a config extends, farthest first, and then the config."""
    for parent in strings(project.json(path).get("extends")):
        if parent.startswith("."):
            folder, names = folder_of(path), [parent.replace("\\", "/")]
        else:
            folder, names = package_entries(project, parent, ()) or ("", [])
        config = next(filter(None, (_config_at(project, join(folder, name)) for name in names)), None)
        if config is not None and config not in (*seen, path):
            yield from _extension_chain(project, config, (*seen, path))
    yield path


def _config_at(project: Project, path: str) -> str | None:
    candidates = (path, f"{path}.json", join(path, "tsconfig.json"))
    return next((it for it in candidates if it.endswith(".json") and project.exists(it)), None)


def _table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def settings_notices(project: Project, paths: Iterable[str]) -> Iterator[str]:
    """For each of these that is a tsconfig which cannot be read, why its aliases are not followed."""
    for path in sorted(path for path in paths if _ANY_NAME.search(path) and project.exists(path)):
        try:
            read_jsonc(project.text(path))
        except Unreadable as error:
            yield f"Import aliases in {path} are not followed, because {error}."
