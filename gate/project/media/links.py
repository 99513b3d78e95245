"""How the top-level names of scripts are joined by imports and exports."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from gate.core.errors import Unreadable
from gate.core.left_out import Reason
from gate.project.media.syntax import is_type_import, root_of, top_level
from gate.project.modules.exports import find_export
from gate.project.modules.importers import WHOLE, files_importing, files_importing_package
from gate.project.modules.resolve import resolve
from gate.project.project import Project, memoized
from gate.project.selection import SCRIPTS, conventional_reasons
from gate.syntax.tree.code import NOTHING, Code
from gate.syntax.tree.names import Imported, exports_of


class Name(NamedTuple):
    """A top-level name of a script."""

    path: str
    name: str


class Export(NamedTuple):
    # A script's path, or a package's specifier.
    module: str
    is_package: bool
    name: str


class _Links(Struct, array_like=True):
    # By local name.
    imports: dict[str, Export] = {}
    # The local name behind each export of its own.
    exports: dict[str, str] = {}
    # Exports that come from elsewhere.
    forwarded: dict[str, Export] = {}
    stars: list[Export] = []


def tree_of(project: Project, path: str) -> Code:
    try:
        return root_of(path, project.text(path)) if path.endswith(SCRIPTS) else NOTHING
    except Unreadable:
        return NOTHING


@memoized
def _links(project: Project, path: str) -> _Links:
    def export(imported: Imported) -> Export:
        target = resolve(project, path, imported.specifier)
        return Export(target or imported.specifier, target is None, imported.name)

    if not (root := tree_of(project, path)):
        return _Links()
    names, stars = exports_of(root)
    exported = {name: declared for (space, name), declared in names.items() if space == "value"}
    return _Links(
        {it.name: export(it.imported) for it in top_level(root) if it.imported and not is_type_import(it)},
        {name: declared.name for name, declared in exported.items() if not declared.imported},
        {name: export(declared.imported) for name, declared in exported.items() if declared.imported},
        [export(Imported(specifier, WHOLE)) for specifier in stars],
    )


def definitions(project: Project, used: Name) -> list[Name]:
    """The first-party definitions that a name stands for. A namespace stands for several."""
    source, seen = _links(project, used.path).imports.get(used.name), set[Export]()
    if source is None:
        return [used]
    while source is not None and not source.is_package and source not in seen:
        seen.add(source)
        found = None if source.name == WHOLE else find_export(project, source.module, source.name)
        path = found[0] if found else source.module
        links = _links(project, path)
        if own := [Name(path, local) for name, local in links.exports.items() if source.name in (name, WHOLE)]:
            return own
        source = links.forwarded.get(source.name)
    return []


def importers_of(project: Project, defined: Name) -> Iterator[Name | None]:
    """The names by which other scripts know a definition."""
    for exported, local in _links(project, defined.path).exports.items():
        if local == defined.name:
            yield from (name for name, _ in takers(project, Export(defined.path, False, exported)))


def takers(project: Project, start: Export) -> Iterator[tuple[Name | None, str]]:
    """Each local name for an export, through any barrels, with the export's name. WHOLE asks about all exports.

    None is an import with no such name, as in `lazy(() => import(…))`. Tests and stories do not count.
    """
    waiting = [(start, start.name)]
    for export, original in waiting:
        for path in _scripts_taking(project, export):
            if not {Reason.TEST, Reason.STORY}.isdisjoint(conventional_reasons(path)):
                continue
            links = _links(project, path)
            local = _taking(project, links.imports, export, original)
            onward = [
                (Export(path, False, name), it) for name, it in _taking(project, links.forwarded, export, original)
            ]
            if export._replace(name=WHOLE) in links.stars:
                onward.append((Export(path, False, export.name), original))
            waiting += [step for step in onward if step not in waiting]
            yield from ((Name(path, name), taken) for name, taken in local)
            if not local and not onward:
                yield None, original


def _scripts_taking(project: Project, export: Export) -> list[str]:
    if export.is_package:
        return files_importing_package(project, export.module, export.name)
    return files_importing(project, export.module, export.name)


def _taking(project: Project, sources: dict[str, Export], export: Export, original: str) -> list[tuple[str, str]]:
    def takes(source: Export) -> bool:
        if export.name != WHOLE or source.name == WHOLE:
            return source.name in (export.name, WHOLE)
        # Behind `export *` from a package, a name is the package's if no script has it.
        return export.is_package or find_export(project, export.module, source.name) is None

    same_module = ((name, source) for name, source in sources.items() if source[:2] == export[:2])
    return [(name, source.name if original == WHOLE else original) for name, source in same_module if takes(source)]
