"""Finds the aliases in the settings of Vite, webpack, Rspack, Rsbuild, craco and Next."""

import posixpath
import re
from collections.abc import Iterator
from functools import reduce

from gate.project.modules.bundler_settings import Alias, BundlerSettings
from gate.project.modules.config_values import ROOT, ConfigReader, Value, either, member
from gate.project.modules.paths import strings
from gate.project.project import Project
from gate.syntax.tree.code import Code

_ALIASES = (
    *("resolve.alias", "source.alias", "webpack.alias", "webpack.configure.resolve.alias"),
    *("turbopack.resolveAlias", "experimental.turbo.resolveAlias", "tools.rspack.resolve.alias"),
)
_MODULES = ("resolve.modules", "webpack.configure.resolve.modules")
_CONDITIONS = ("resolve.conditions", "resolve.conditionNames")


def read_settings(project: Project, path: str, folder: str) -> BundlerSettings:
    """`folder` is where the bundler is run."""
    reader = ConfigReader(project, folder)
    exported = reader.result(reader.exported(path, "default"))
    config = either(map(reader.result, exported)) if isinstance(exported, list) else exported

    def setting(places: tuple[str, ...]) -> list[Value]:
        # What is written later overrides what was there, and the first alias that matches wins.
        written = [value for place in places for value in _written_to(reader, place)]
        return [*reversed(written), *(reduce(member, place.split("."), config) for place in places)]

    root = member(config, "root")
    site = posixpath.join(ROOT, folder, root if isinstance(root, str) else "")
    modules = [name for value in setting(_MODULES) for name in strings(value) if "node_modules" not in name]
    return BundlerSettings(
        [
            _alias(pattern, target, folder, site)
            for value in setting(_ALIASES)
            for pattern, targets in _pairs(value)
            for target in targets
        ],
        [_from_root(posixpath.join(ROOT, folder, name)) for name in modules],
        [name for value in setting(_CONDITIONS) for name in strings(value)],
    )


def _written_to(reader: ConfigReader, place: str) -> Iterator[Value]:
    """What a hook such as Next's `webpack(config)` puts into the settings that it is given."""
    owner, _, name = place.rpartition(".")
    if owner != "resolve":
        return
    for source in list(reader.sources.values()):
        for code in source.root.search(rf"\bresolve[!?]?\s*\.{name}\b", "member_expression"):
            yield _written_at(reader, code)
        for code in source.root.search(r"\.resolve\s*=(?!=)", "assignment_expression"):
            yield member(reader.value(code["right"], {}), name)


def _written_at(reader: ConfigReader, code: Code) -> Value:
    parent = code.parent
    if parent["left"] is code:
        return reader.value(parent["right"], {})
    if parent.kind == "arguments" and parent.part(0) is code and parent.parent["function"].text == "Object.assign":
        return reader.value(parent.parent, {})
    if parent["object"] is not code:
        return None
    key, outer = parent["property"].text or reader.value(parent["index"], {}), parent.parent
    if outer["left"] is parent and isinstance(key, str):
        return {key: reader.value(outer["right"], {})}
    return [reader.value(item, {}) for item in outer["arguments"].parts] if key in ("push", "unshift") else None


def _pairs(aliases: Value) -> Iterator[tuple[str, list[str]]]:
    """Each alias as a regular expression, with its replacements."""
    if isinstance(aliases, dict):
        yield from (_pair(name, strings(targets)) for name, targets in aliases.items())
    for item in aliases if isinstance(aliases, list) else ():
        name = member(item, "find") or member(item, "name")
        targets = strings(member(item, "replacement") or member(item, "alias"))
        if isinstance(name, re.Pattern):
            yield name.pattern, targets
        elif isinstance(name, str):
            yield _pair(name, targets)


def _pair(name: str, targets: list[str]) -> tuple[str, list[str]]:
    prefix, star, suffix = name.partition("*")
    if star:
        return f"^{re.escape(prefix)}(.*){re.escape(suffix)}$", [target.replace("*", "$1") for target in targets]
    # To webpack, a last `$` asks for an exact match.
    if name.endswith("$") and name != "$":
        return f"^{re.escape(name[:-1])}$", targets
    return f"^{re.escape(name.removesuffix('/'))}(?=/|$)", targets


def _alias(pattern: str, target: str, folder: str, site: str) -> Alias:
    if not target.startswith(("/", ".")):
        return Alias(pattern, target, is_path=False)
    if target.startswith("."):
        target = posixpath.join(ROOT, folder, target)
    elif not f"{target}/".startswith(f"{ROOT}/"):
        # To Vite, "/src" starts at the site's root.
        target = site + target
    return Alias(pattern, _from_root(target), is_path=True)


def _from_root(absolute: str) -> str:
    return posixpath.relpath(absolute, ROOT) + "/" * absolute.endswith("/")
