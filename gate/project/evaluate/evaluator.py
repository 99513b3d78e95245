"""Evaluates modules lazily, following their imports, and never runs anything."""

from __future__ import annotations

from typing import Any

from gate.project.evaluate.frame import Frame
from gate.project.evaluate.libraries.icons import svg_file
from gate.project.evaluate.libraries.tables import is_described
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
from gate.project.project import Project
from gate.syntax.lower import facts as ir


class Evaluator:
    """Holds the modules that one evaluation has entered, and its budget."""

    # Whether an object is taken to be as written even after it is handed to a function.
    trusts_calls = False

    def __init__(self, project: Project) -> None:
        self.project = project
        self.frames: int = 0
        self._modules: dict[str, Frame] = {}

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
        return svg_file(self.project, path) or Imported(path, f"{path}#{name}", name)

    def locate(self, importer: str, specifier: str) -> str | None:
        """The project's own file that an import names."""
        project = self.project

        def search() -> str | None:
            return None if is_described(specifier, project.config) else resolve(project, importer, specifier)

        return project.remember(("import", importer.rpartition("/")[0], specifier), search)

    def imported(self, importer: str, specifier: str, name: str) -> Value:
        path = self.locate(importer, specifier)
        if path is None:
            return External(specifier, () if name in "*=" else (name,))
        return Namespace(path) if name == "*" else self.export(path, name)


def from_json(data: Any) -> Value:
    if isinstance(data, dict):
        return Record([{key: from_json(value) for key, value in data.items()}])
    if isinstance(data, list):
        return Items([from_json(item) for item in data])
    return NULL if data is None else float(data) if type(data) is int else data
