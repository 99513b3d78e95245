"""Follows a name, of a type or a value, through imports to its declaration."""

import re
from typing import NamedTuple

from gate.core.errors import Unreadable
from gate.project.memo import keys
from gate.project.modules.resolve import resolve
from gate.project.project import Project
from gate.syntax.tree.code import Code, Source
from gate.syntax.tree.names import Declared, Exports, Space, declaration, exports_of

_SCRIPT = re.compile(r"\.[cm]?[jt]sx?$")
_STAR = re.compile(r"export\s+(?:type\s*)?\*")
_NAMES = ("identifier", "type_identifier", "shorthand_property_identifier")
_QUALIFIED = ("member_expression", "nested_type_identifier", "nested_identifier")


class Foreign(NamedTuple):
    """Something from a package, or with no package, a global. A default import has no name."""

    package: str
    names: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.names[-1] if self.names else ""


class Module(NamedTuple):
    path: str


Definition = Declared | Foreign | Module | None


class Definitions:
    def __init__(self, project: Project) -> None:
        self.project = project
        self._sources: dict[str, Source] = {}
        self._searching: set[tuple[str, str, Space]] = set()

    def source(self, path: str) -> Source:
        self.project.reads.add(keys.content(path))
        if path not in self._sources:
            self._sources[path] = Source(path, self.project.text(path))
        return self._sources[path]

    def exports(self, path: str) -> Exports:
        def read() -> Exports:
            try:
                return exports_of(self.source(path).root) if _SCRIPT.search(path) else Exports({}, [])
            except Unreadable:
                return Exports({}, [])

        return self.project.remember((self, "exports", path), read)

    def find(self, code: Code, space: Space) -> Definition:
        """What a name means, or a dotted name that leads through modules and namespaces."""
        if code.kind in _NAMES:
            declared = declaration(code, code.text, space)
            return self.follow(declared, space) if declared else Foreign("", (code.text,))
        if code.kind in _QUALIFIED:
            return self.inside(self.find(code.part(0), space), code.part(-1).text, space)
        return None

    def inside(self, outer: Definition, name: str, space: Space) -> Definition:
        if isinstance(outer, Foreign):
            return outer if name == "default" else Foreign(outer.package, (*outer.names, name))
        if isinstance(outer, Module):
            return self.export(outer.path, name, space)
        if outer is not None and outer.code.kind == "internal_module":
            return exports_of(outer.code["body"]).names.get((space, name))
        return None

    def follow(self, declared: Declared, space: Space) -> Definition:
        if declared.imported is None:
            return declared
        specifier, name = declared.imported
        module = self.module(declared.code.path, specifier)
        return module if name == "*" else self.inside(module, name, space)

    def module(self, importer: str, specifier: str) -> Module | Foreign:
        path = self._file(importer, specifier)
        return Module(path) if path else Foreign(specifier, ())

    def exported_values(self, path: str) -> list[str]:
        """With those of each `export *`."""
        paths, names = [path], list[str]()
        for own in paths:
            exports = self.exports(own)
            names += (name for space, name in exports.names if space == "value" and (own == path or name != "default"))
            paths += (found for star in exports.stars if (found := self._file(own, star)) and found not in paths)
        return list(dict.fromkeys(names))

    def export(self, path: str, name: str, space: Space) -> Definition:
        key = (path, name, space)
        if key in self._searching:
            return None
        self._searching.add(key)
        try:
            if len(self._searching) > 1:
                # What is found while another search is under way may have been cut short by a cycle.
                return self._search(*key)
            return self.project.remember((self, key), lambda: self._search(*key))
        finally:
            self._searching.remove(key)

    def _search(self, path: str, name: str, space: Space) -> Definition:
        exports = self.exports(path)
        if declared := exports.names.get((space, name)):
            return self.follow(declared, space)
        for specifier in exports.stars if name != "default" else ():
            target = self._file(path, specifier)
            if target and self._may_export(target, name) and (found := self.export(target, name, space)):
                return found
        return None

    def _may_export(self, path: str, name: str) -> bool:
        """A barrel can cover hundreds of files, which need not be parsed."""
        try:
            text = self.source(path).text
        except Unreadable:
            return False
        return name in text or bool(_STAR.search(text))

    def _file(self, importer: str, specifier: str) -> str | None:
        def search() -> str | None:
            found = (resolve(self.project, importer, specifier + end) for end in ("", ".d.ts", "/index.d.ts"))
            return next(filter(None, found), None)

        return self.project.remember(("declarations", importer.rpartition("/")[0], specifier), search)
