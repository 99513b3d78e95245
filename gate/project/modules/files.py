"""The file that a path means when it is imported."""

from collections.abc import Iterator

from gate.project.modules.manifests import entries
from gate.project.modules.paths import join
from gate.project.project import Project

_EXTENSIONS = (".tsx", ".ts", ".jsx", ".js", ".mjs", ".mts", ".cjs", ".cts")
# TypeScript imports a file by the name of its output.
_SOURCES = {"js": (".tsx", ".ts", ".jsx"), "jsx": (".tsx", ".ts"), "mjs": (".mts",), "cjs": (".cts",)}


def file_at(project: Project, path: str) -> str | None:
    return project.remember(("file", path), lambda: next(filter(None, _candidates(project, path)), None))


def _candidates(project: Project, path: str) -> Iterator[str | None]:
    yield _as_file(project, path)
    if project.exists(join(path, "package.json")):
        for entry in entries(project, path).main:
            yield _as_file(project, join(path, entry)) or _as_index(project, join(path, entry))
    yield _as_index(project, path)


def _as_file(project: Project, path: str) -> str | None:
    stem, _, extension = path.rpartition(".")
    sources = [stem + source for source in _SOURCES.get(extension, ())]
    return project.first_of([path, *sources, *[path + ending for ending in (*_EXTENSIONS, ".json")]])


def _as_index(project: Project, folder: str) -> str | None:
    return project.first_of([f"{folder}/index{ending}".lstrip("/") for ending in _EXTENSIONS])
