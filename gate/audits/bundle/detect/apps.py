"""Finds the apps in a snapshot, and the bundler of each, by reading alone."""

import posixpath
import re
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from gate.audits.bundle.detect.manifests import Command, build_commands, folder_of, inside, manifest, text_of
from gate.core.config import CONFIG_PATH, Config
from gate.core.errors import GateError
from gate.core.globs import matches
from gate.core.settings.bundle import BuildSettings
from gate.syntax.manifest import declared
from gate.vcs.snapshot import Snapshot

Bundler = Literal[
    "Vite",
    "React Router",
    "Remix",
    "TanStack Start",
    "Next.js",
    "webpack",
    "Rsbuild",
    "Create React App",
    "craco",
    "esbuild",
    "command",
]

CONFIG_SUFFIXES = ("js", "mjs", "ts", "cjs", "mts", "cts")
# Only an app is built with one of these commands.
_APP_COMMANDS: dict[Bundler, tuple[str, str]] = {
    "React Router": ("react-router", "build"),
    "Remix": ("remix", "vite:build"),
    "Rsbuild": ("rsbuild", "build"),
    "Create React App": ("react-scripts", "build"),
    "craco": ("craco", "build"),
}
_PROGRAMS = {"Vite": "vite", "TanStack Start": "vite", "Next.js": "next", "webpack": "webpack", "esbuild": "esbuild"}
_PROGRAMS |= {bundler: program for bundler, (program, _) in _APP_COMMANDS.items()}
_NOT_SHIPPED = re.compile(
    r"(?:^|/)(?:node_modules|_*(?:examples?|fixtures?|tests?|templates?|playgrounds?)_*|e2e|vendor|\.[^/]+)/"
)
_FOR_NODE = re.compile(r"""\b(?:target|platform)["']?\s*[:=]\s*["']?(?:node|electron-main)\b|packages\W+external""")
_LIBRARY_FIELDS = ("exports", "module", "types", "typings", "peerDependencies")
# gate sets these itself, or they would keep the bundler running. Each may be followed by a value.
_REPLACED_OPTION = re.compile(
    r"--(?:watch|sourcemap(?:Client|Server)?|source-map|manifest|metafile|json|devtool|stats|analyze|serve)(?:=|$)|-w$"
)


class App(Struct, frozen=True):
    path: str
    bundler: Bundler
    # From the project's build script, such as `--config`. For esbuild's JavaScript API, "node" and the script.
    arguments: tuple[str, ...]
    settings: BuildSettings

    @property
    def in_words(self) -> str:
        """A prefix for messages; nothing for an app at the root."""
        return "" if self.path == "." else f"{self.path}: "


def find_apps(snapshot: Snapshot, config: Config) -> list[App]:
    """Those that the settings name, or else every one that is detected."""
    settings = config.bundle
    shared = BuildSettings(settings.command, settings.output, settings.prepare, settings.copy, settings.env)
    if settings.apps:
        folders = {_checked_folder(app.path): _combined(shared, app) for app in settings.apps}
    elif settings.command:
        folders = {".": shared}
    else:
        folders = dict.fromkeys(package_folders(snapshot, config), shared)
    apps = []
    for folder, build in folders.items():
        if not build.command:
            data = manifest(snapshot, folder)
            commands = list(build_commands(data))
            if detected := _detect(snapshot, folder, data, [command.words for command in commands]):
                apps.append(App(folder, *detected, replace(build, env=_variables(commands, *detected) | build.env)))
        elif folder == "." or any(path.startswith(f"{folder}/") for path in snapshot.files):
            apps.append(App(folder, "command", (), build))
    return apps


def audited_apps(snapshot: Snapshot, config: Config) -> list[App]:
    """As `find_apps`, for the tree that the settings came from, where every app that they name must exist."""
    apps = find_apps(snapshot, config)
    for named in config.bundle.apps:
        if _checked_folder(named.path) not in {app.path for app in apps}:
            raise GateError(
                f"{CONFIG_PATH}: no app was found at `{named.path}`, in `bundle.apps`. "
                "Mend the path, or name the app's `command` and `output`."
            )
    return apps


def package_folders(snapshot: Snapshot, config: Config) -> list[str]:
    """Those in which an app is looked for."""
    manifests = sorted(path for path in snapshot.files if path.endswith("package.json"))
    shipped = (path for path in manifests if not _NOT_SHIPPED.search(path) and not matches(config.exclude, path))
    return [folder_of(path) for path in shipped if posixpath.basename(path) == "package.json"]


def config_file(snapshot: Snapshot, folder: str, stem: str) -> str | None:
    paths = (inside(folder, f"{stem}.{suffix}") for suffix in CONFIG_SUFFIXES)
    return next((path for path in paths if path in snapshot.files), None)


def option(arguments: tuple[str, ...], *names: str) -> str | None:
    for word, following in zip(arguments, (*arguments[1:], ""), strict=False):
        name, equals, value = word.partition("=")
        if name in names:
            return value if equals else following
    return None


def bundler_config(snapshot: Snapshot, folder: str, arguments: tuple[str, ...], stem: str) -> str:
    named = option(arguments, "--config", "-c")
    return text_of(snapshot, inside(folder, named) if named else config_file(snapshot, folder, stem) or "")


def _checked_folder(path: str) -> str:
    folder = posixpath.normpath(path)
    if folder.split("/")[0] in ("", ".."):
        raise GateError(f"{CONFIG_PATH}: `{path}`, in `bundle.apps`, must be a folder from the repository's root.")
    return folder


def _combined(shared: BuildSettings, own: BuildSettings) -> BuildSettings:
    command = own if own.command else shared
    prepare = own.prepare or shared.prepare
    return BuildSettings(command.command, command.output, prepare, shared.copy + own.copy, shared.env | own.env)


def _variables(commands: list[Command], bundler: Bundler, arguments: tuple[str, ...]) -> dict[str, str]:
    """What the build script sets for the bundler."""
    program = "node" if arguments[:1] == ("node",) else _PROGRAMS[bundler]
    calls = (command for command in commands if command.words[0] == program and {*arguments} <= {*command.words})
    return next((command.variables for command in calls), {})


def _detect(
    snapshot: Snapshot, folder: str, data: dict[str, Any], commands: list[list[str]]
) -> tuple[Bundler, tuple[str, ...]] | None:
    if (arguments := _next(snapshot, folder, data, commands)) is not None:
        return "Next.js", arguments
    for bundler, start in _APP_COMMANDS.items():
        if (arguments := _arguments(commands, *start)) is not None:
            return bundler, arguments
    if (arguments := _vite(snapshot, folder, data, commands)) is not None:
        return "TanStack Start" if "@tanstack/react-start" in declared(data) else "Vite", arguments
    if is_library(snapshot, folder, data):
        return None
    if (arguments := _webpack(snapshot, folder, data, commands)) is not None:
        return "webpack", arguments
    if (arguments := _esbuild(snapshot, folder, commands)) is not None:
        return "esbuild", arguments
    return None


def is_library(snapshot: Snapshot, folder: str, data: dict[str, Any]) -> bool:
    return any(field in data for field in _LIBRARY_FIELDS) and not has_page(snapshot, folder)


def has_page(snapshot: Snapshot, folder: str) -> bool:
    return any(inside(folder, f"{place}/index.html") in snapshot.files for place in (".", "src", "public"))


def _arguments(commands: list[list[str]], *start: str) -> tuple[str, ...] | None:
    """What follows `start` in the first command that is for browsers."""
    for words in commands:
        if tuple(words[: len(start)]) == start and "--ssr" not in words and not _FOR_NODE.search(" ".join(words)):
            kept, is_value = [], False
            for word in words[len(start) :]:
                if _REPLACED_OPTION.match(word):
                    # esbuild's options never take a separate word.
                    is_value = "=" not in word and start[0] != "esbuild" and word not in ("-w", "--watch")
                    continue
                if word.startswith("-") or not is_value:
                    kept.append(word)
                is_value = False
            return tuple(kept)
    return None


def _next(snapshot: Snapshot, folder: str, data: dict[str, Any], commands: list[list[str]]) -> tuple[str, ...] | None:
    arguments = _arguments(commands, "next", "build")
    if arguments is None and "next" in declared(data) and config_file(snapshot, folder, "next.config"):
        return ()
    return arguments


def _vite(snapshot: Snapshot, folder: str, data: dict[str, Any], commands: list[list[str]]) -> tuple[str, ...] | None:
    arguments = _arguments(commands, "vite", "build")
    has_index = inside(folder, "index.html") in snapshot.files
    if arguments is None:
        # Without a page, a Vite config may be there only for tests.
        return () if has_index and (config_file(snapshot, folder, "vite.config") or "vite" in declared(data)) else None
    builds_library = re.search(r"\blib\s*:", bundler_config(snapshot, folder, arguments, "vite.config"))
    return None if builds_library and not has_index else arguments


def _webpack(
    snapshot: Snapshot, folder: str, data: dict[str, Any], commands: list[list[str]]
) -> tuple[str, ...] | None:
    arguments = _arguments(commands, "webpack")
    if arguments is None:
        if commands or not config_file(snapshot, folder, "webpack.config") or "webpack" not in declared(data):
            return None
        arguments = ()
    text = bundler_config(snapshot, folder, arguments, "webpack.config")
    return None if _FOR_NODE.search(text) and not re.search(r"""["']web["']|[Hh]tml""", text) else arguments


def _esbuild(snapshot: Snapshot, folder: str, commands: list[list[str]]) -> tuple[str, ...] | None:
    arguments = _arguments([words for words in commands if "--bundle" in words], "esbuild")
    if arguments is not None:
        return arguments
    scripts = [tuple(words) for words in commands if words[0] == "node" and words[1:] and "--watch" not in words]
    if path := config_file(snapshot, folder, "esbuild.config"):
        scripts.append(("node", posixpath.basename(path)))
    for script in scripts:
        text = text_of(snapshot, inside(folder, script[1])) if script[1].endswith("js") else ""
        if re.search(r"""["']esbuild["']""", text) and re.search(r"\bbundle\s*:\s*true", text):
            return None if _FOR_NODE.search(text) else script
    return None
