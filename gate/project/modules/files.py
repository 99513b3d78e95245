"""The file that a path means when it is imported."""

from collections.abc import Iterator

from gate.project.modules.manifests import entries
from gate.project.modules.paths import join
from gate.project.project import Project

_EXTENSIONS = (".tsx", ".ts", ".jsx", ".js", ".mjs", ".mts", ".cjs", ".cts")
# TypeScript imports a file by the name of its output.
_SOURCES = {"js": (".tsx", ".ts", ".jsx"), "jsx": (".tsx", ".ts"), "mjs": (".mts",), "cjs": (".cts",)}


def file_at(project: Project, path: str) -> str | None:
    return project.remember(("file", path), lambda: next(filter(project.exists, _candidates(project, path)), None))


def _candidates(project: Project, path: str) -> Iterator[str]:
    yield from _as_file(path)
    if project.exists(join(path, "package.json")):
        for entry in entries(project, path).main:
            yield from _as_file(join(path, entry))
            yield from _as_index(join(path, entry))
    yield from _as_index(path)


def _as_file(path: str) -> Iterator[str]:
    stem, _, extension = path.rpartition(".")
    yield path
    yield from (stem + source for source in _SOURCES.get(extension, ()))
    yield from (path + ending for ending in (*_EXTENSIONS, ".json"))


def _as_index(folder: str) -> Iterator[str]:
    return (f"{folder}/index{ending}".lstrip("/") for ending in _EXTENSIONS)
