"""Follows a name from an import to its definition."""

from collections.abc import Callable

from gate.core.errors import Unreadable
from gate.project.memo import keys
from gate.project.modules.resolve import resolve
from gate.project.project import Project, memoized
from gate.project.selection import SCRIPTS
from gate.syntax.lower.facts import Facts

_NO_FACTS = Facts()


def facts_or_nothing(project: Project, path: str) -> Facts:
    return _or_nothing(project.facts, path)


def parts_or_nothing(project: Project, path: str) -> Facts:
    """See `Project.parts`."""
    return _or_nothing(project.parts, path)


def _or_nothing(read: Callable[[str], Facts], path: str) -> Facts:
    try:
        return read(path) if path.endswith(SCRIPTS) else _NO_FACTS
    except Unreadable:
        return _NO_FACTS


def find_export(project: Project, path: str, name: str) -> tuple[str, int] | None:
    """The file and slot of an export, through any `export *`."""

    def search() -> tuple[str, int] | None:
        project.reads.add(keys.export(path, name))
        facts = parts_or_nothing(project, path)
        if name in facts.exports:
            return path, facts.exports[name]
        project.reads.add(keys.export(path, "*"))
        source = _star_source(project, path, name) if facts.star_exports and name != "default" else None
        return None if source is None else find_export(project, source, name)

    return project.remember(("export", path, name), search)


def exported_names(project: Project, path: str) -> list[str]:
    """With those behind any `export *`."""
    return [name for name, source in _star_exports(project, path).items() if name != "default" or source == path]


@memoized
def _star_source(project: Project, barrel: str, name: str) -> str | None:
    """Asked one name at a time, so that a new icon concerns no user of the others."""
    return _star_exports(project, barrel).get(name)


@memoized
def _star_exports(project: Project, barrel: str) -> dict[str, str]:
    """The file that defines each name. A file's own export hides those that it passes on."""
    table: dict[str, str] = {}
    waiting, seen = [barrel], {barrel}
    for path in waiting:
        names, targets = _export_list(project, path)
        for name in names:
            table.setdefault(name, path)
        waiting += (target for target in targets if target not in seen)
        seen.update(targets)
    return table


@memoized
def _export_list(project: Project, path: str) -> tuple[list[str], list[str]]:
    """The names that a file exports itself, and the files whose names it passes on."""
    project.reads.add(keys.export_list(path))
    facts = parts_or_nothing(project, path)
    targets = (resolve(project, path, specifier) for specifier in facts.star_exports)
    return list(facts.exports), list(dict.fromkeys(filter(None, targets)))


def exported_as(facts: Facts, local_names: set[str]) -> set[str]:
    return {name for name, slot in facts.exports.items() if facts.bindings[slot].name in local_names}
