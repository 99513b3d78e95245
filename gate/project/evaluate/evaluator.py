"""Evaluates modules lazily, following their imports, and never runs anything."""

from __future__ import annotations

import re
from functools import partial, reduce
from typing import Any

from gate.core.errors import Unreadable
from gate.project.evaluate.frame import Frame
from gate.project.evaluate.libraries import stub_helpers
from gate.project.evaluate.values import (
    NULL,
    External,
    Imported,
    Items,
    Namespace,
    Record,
    Value,
)
from gate.project.modules.exports import find_export, parts_or_nothing
from gate.project.modules.resolve import resolve
from gate.project.modules.stub_exports import find_stub_export
from gate.project.modules.stubs import is_described_by_team
from gate.project.project import Project
from gate.syntax.lower import facts as ir

_MAX_REEXPORTS = 8


class Evaluator:
    """Holds the modules that one evaluation has entered, and its budget."""

    # Whether an object is taken to be as written even after it is handed to a function.
    trusts_calls = False

    def __init__(self, project: Project) -> None:
        self.project = project
        self.frames: int = 0
        self._modules: dict[str, Frame] = {}
        self._stubbed: dict[tuple[str, str, tuple[str, ...]], Value] = {}
        # Those whose variables may refer back to them.
        self.cyclic_frames: list[Frame] = []

    def discard(self) -> None:
        """See `Renderer.discard`."""
        for frame in self.cyclic_frames:
            frame.values.clear()
        self.cyclic_frames.clear()
        self._modules.clear()
        self._stubbed.clear()

    def module(self, path: str) -> Frame:
        if path not in self._modules:
            self._modules[path] = Frame(self, path, parts_or_nothing(self.project, path), ir.MODULE, None, [])
        return self._modules[path]

    def alone(self, path: str, function: int) -> Frame:
        """The inside of a function of which nothing is known but its source."""
        frame = self.module(path)
        if function == ir.MODULE:
            return frame
        outer = self.alone(path, frame.facts.functions[function].parent)
        return Frame(self, path, frame.facts, function, outer, None)

    def export(self, path: str, name: str) -> Value:
        if path.endswith(".json"):
            content = from_json(self.project.json(path))
            return content if name in ("default", "=") else self.module(path).member(content, name)
        found = find_export(self.project, path, name)
        if found is not None:
            return self.module(found[0]).lookup(found[1])
        if name == "=":
            return Namespace(path)
        if (found := find_export(self.project, path, "=")) is not None:
            whole = self.module(found[0]).lookup(found[1])
            return whole if name == "default" else self.module(path).member(whole, name)
        return _svg_component(self.project, path) or Imported(path, f"{path}#{name}", name)

    def locate(self, importer: str, specifier: str) -> str | None:
        """The project's own file that an import names."""
        project = self.project

        def search() -> str | None:
            path = resolve(project, importer, specifier)
            is_package = path is not None and not specifier.startswith(".")
            return None if is_package and is_described_by_team(project, importer, specifier) else path

        return project.remember(("import", importer, specifier), search)

    def imported(self, importer: str, specifier: str, name: str) -> Value:
        if specifier == stub_helpers.MODULE and name in stub_helpers.HELPERS:
            return stub_helpers.HELPERS[name]
        path = self.locate(importer, specifier)
        if path is None:
            return External(specifier, () if name in "*=" else (name,), importer)
        return Namespace(path) if name == "*" else self.export(path, name)

    def stubbed(self, external: External) -> Value:
        """What a stub has in place of a package's export. None if there is none."""
        key = external.importer, external.package, external.names
        if key not in self._stubbed:
            self._stubbed[key] = self._find_stub(external)
        return self._stubbed[key]

    def _find_stub(self, value: Value) -> Value:
        for _ in range(_MAX_REEXPORTS):
            if type(value) is not External:
                return value
            key = value.importer, value.package, value.names
            search = partial(find_stub_export, self.project, *key)
            found = self.project.remember(key, search) if value.package and value.names else None
            if found is None:
                break
            module = self.module(found.path)
            value = reduce(module.member, found.members, module.lookup(found.slot))
        return None


def _svg_component(project: Project, path: str) -> Value:
    """A picture imported as a component, if there is nothing in it that could be its name."""
    try:
        is_nameless = path.endswith(".svg") and not re.search(r"<title|<text|aria-label", project.text(path))
    except Unreadable:
        return None
    return stub_helpers.SVG_FILE if is_nameless else None


def from_json(data: Any) -> Value:
    if isinstance(data, dict):
        return Record([{key: from_json(value) for key, value in data.items()}])
    if isinstance(data, list):
        return Items([from_json(item) for item in data])
    return NULL if data is None else float(data) if type(data) is int else data
