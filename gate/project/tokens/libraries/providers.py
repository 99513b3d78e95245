"""Finds what an app gives a library's provider."""

import posixpath
from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from gate.core.text import position
from gate.project.evaluate.values import Closure, Record, Unknown, Value, each, options
from gate.project.modules.importers import files_importing_package
from gate.project.modules.manifests import dependencies
from gate.project.project import Project, memoized
from gate.project.tokens import apps
from gate.project.tokens.libraries.kit import Kit
from gate.project.tokens.libraries.model import library_of
from gate.project.tokens.libraries.options import Case, Options, Setting
from gate.project.tokens.libraries.reader import ThemeReader
from gate.syntax.lower import facts as ir
from gate.syntax.lower.origins import export_name, origin

# Umi renders Ant Design's provider itself, with props from one of these.
_UMI_CONFIGS = ("config/config.ts", "config/config.js", ".umirc.ts", ".umirc.js")


class Given(Struct):
    """A provider's props. A theme that no provider is seen to get stands as if one did."""

    path: str
    props: Options
    is_provided: bool


@memoized
def _users(project: Project, folder: str, module: str, name: str) -> list[str]:
    wanted = "default" if module.endswith(f"/{name}") else name
    return apps.own_files(project, folder, files_importing_package(project, module, wanted))


def uses_any(project: Project, folders: list[str], exports: tuple[tuple[str, str], ...]) -> bool:
    return any(_users(project, folder, *export) for folder in folders for export in exports)


def given_themes(project: Project, folders: list[str], kit: Kit) -> list[Given]:
    def users(names: tuple[str, ...]) -> list[str]:
        return sorted({it for at in folders for m in kit.modules for n in names for it in _users(project, at, m, n)})

    found = [given for path in users(kit.providers) for given in _provided(project, path, kit)]
    found += (given for folder in folders if kit.name == "antd" for given in _from_umi(project, folder, kit))
    if not found or any(given.props[kit.switch[0]].is_unknown for given in found):
        # It may come through a context, a store or a prop.
        found += (given for path in users(kit.factories) for given in _made(project, path, kit))
    return found


def without_theme(project: Project, kit: Kit) -> Options:
    return Options(_reader(project, "", kit), Record([]), Case(False, {}), Setting(""))


def _reader(project: Project, path: str, kit: Kit) -> ThemeReader:
    return ThemeReader(project, path, lambda module, name: kit.export(module, name) if library_of(module) else None)


def _given(reader: ThemeReader, path: str, offset: int, props: Value, is_provided: bool) -> Given:
    place = Setting("", path, position(reader.project.text(path), offset)[0])
    return Given(path, Options(reader, props, Case(False, {}), place), is_provided)


def _is_one_of(names: tuple[str, ...], kit: Kit, facts: ir.Facts, expression: ir.Expr) -> bool:
    name, module, members = origin(facts.bindings, expression)
    return module in kit.modules and not members and export_name(module, name) in names


def _provided(project: Project, path: str, kit: Kit) -> Iterator[Given]:
    reader, prop = _reader(project, path, kit), kit.switch[0]
    facts = reader.frame.facts
    for element in facts.elements:
        if _is_one_of(kit.providers, kit, facts, element.tag):
            props = Record(element.attributes, reader.alone(path, element.function))
            names, is_open = props.shape
            if prop in names or not (kit.inherits or is_open):
                # What is written out is taken to hold against an unknown spread.
                written = {name: props.find(name) for name in names if name != "children"}
                written[prop] = each(props.find(prop), partial(_result, reader))
                yield _given(reader, path, element.start, Record([written]), True)


def _result(reader: ThemeReader, theme: Value) -> Value:
    """A provider also takes a function, of the outer theme or of the mode."""
    return reader.frame.call(theme, [Unknown("outer")]) if type(theme) is Closure else theme


def _from_umi(project: Project, folder: str, kit: Kit) -> Iterator[Given]:
    if not {"umi", "@umijs/max"}.isdisjoint(dependencies(project, folder)):
        for path in filter(project.exists, (posixpath.join(folder, name) for name in _UMI_CONFIGS)):
            reader = _reader(project, path, kit)
            plugin = reader.frame.member(reader.export(path, "default"), "antd")
            for props in (plugin, reader.frame.member(plugin, "configProvider")):
                if any(type(it) is Record and "theme" in it.shape[0] for it in options(props)):
                    yield _given(reader, path, 0, props, True)


def _made(project: Project, path: str, kit: Kit) -> Iterator[Given]:
    reader = _reader(project, path, kit)
    facts = reader.frame.facts
    places: list[tuple[int, object]] = [(binding.owner, binding.value) for binding in facts.bindings]
    places += ((index, function.body) for index, function in enumerate(facts.functions))
    places += ((element.function, element.attributes) for element in facts.elements)
    calls = {call.start: (function, call) for function, part in places for call in _outermost_calls(kit, facts, part)}
    for start, (function, call) in calls.items():
        theme = reader.alone(path, function).evaluate(call)
        yield _given(reader, path, start, Record([{kit.switch[0]: theme}]), False)


def _outermost_calls(kit: Kit, facts: ir.Facts, whole: object) -> Iterator[ir.Call]:
    waiting, seen = [whole], set()
    while waiting:
        part = waiting.pop()
        if type(part) is ir.Call and _is_one_of(kit.factories, kit, facts, part.callee):
            yield part
        elif isinstance(part, list | dict):
            waiting += part.values() if isinstance(part, dict) else part
        elif isinstance(part, Struct) and id(part) not in seen:
            seen.add(id(part))
            waiting += (getattr(part, name) for name in part.__struct_fields__)
