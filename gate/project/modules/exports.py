"""Follows names between modules: from an import to its definition, and from a definition to its users."""

from collections.abc import Iterator

from gate.core.errors import Unreadable
from gate.project.memo import keys as reads
from gate.project.modules.import_index import files_mentioning, outline_of
from gate.project.modules.resolve import resolve
from gate.project.project import Project
from gate.syntax.lower.facts import MODULE, Facts, Import
from gate.syntax.mentions import imported_from, stem

_NO_FACTS = Facts()


def facts_or_nothing(project: Project, path: str) -> Facts:
    if not path.endswith(("ts", "tsx", "js", "jsx")):
        return _NO_FACTS
    try:
        return project.facts(path)
    except Unreadable:
        return _NO_FACTS


def find_export(project: Project, path: str, name: str) -> tuple[str, int] | None:
    """The file and slot of an export, through any `export *`."""

    def search() -> tuple[str, int] | None:
        facts = facts_or_nothing(project, path)
        if name in facts.exports:
            return path, facts.exports[name]
        if name == "default" or not facts.star_exports:
            return None
        project.reads.add(reads.export(name))
        for source in project.remember(("stars", path), lambda: _star_exports(project, path)).get(name, ()):
            if name in (exports := facts_or_nothing(project, source).exports):
                return source, exports[name]
        return None

    return project.remember(("export", path, name), search)


def _star_exports(project: Project, barrel: str) -> dict[str, list[str]]:
    """The files that may define each name. A barrel can cover hundreds, and most are never parsed."""
    table: dict[str, list[str]] = {}
    barrels = [barrel]
    with project.recording() as read:
        for path in barrels:
            for specifier in facts_or_nothing(project, path).star_exports:
                target = resolve(project, path, specifier)
                names = outline_of(project, target)[1].split() if target else []
                for name in names:
                    table.setdefault(name, []).append(target or "")
                if target and "*" in names and target not in barrels:
                    barrels.append(target)
    # A file that comes or goes matters only through its names, which the caller records.
    project.reads.update(key for key in read if not reads.is_existence(key))
    project.reads.add(reads.export("*"))
    return table


def importers(project: Project, path: str, names: set[str]) -> Iterator[tuple[str, set[str]]]:
    """Each file that imports some of a file's exports, with the names that it knows them by."""
    sources = _with_star_barrels(project, path)
    words = {name for name in names if name != "default"}
    if "default" in names:
        words |= {stem(path), stem(".")} if "/index." in f"/{path}" else {stem(path)}
    candidates = {file for word in words for file in files_mentioning(project, word)}
    if "default" not in names:
        candidates = {file for file in candidates if file == path or _may_import(project, file, names, sources)}
    candidates.update(file for source in sources for file in _namespace_users(project, source))
    for candidate in sorted(candidates - {path}):
        local_names = {
            binding.name
            for binding in facts_or_nothing(project, candidate).bindings
            if binding.owner == MODULE
            and type(imported := binding.value) is Import
            and (imported.name in names or imported.name == "*")
            and _leads_to(project, candidate, imported, path, sources)
        }
        if local_names:
            yield candidate, local_names


def likely_importers(project: Project, path: str) -> Iterator[str]:
    """Files that import one of its names, or a module named like it. Nothing is parsed, so some may not use it."""
    names = [name for name in outline_of(project, path)[1].split() if name[0].isupper()]
    for word in (*names, stem(path)):
        yield from (file for file in files_mentioning(project, word) if file != path and file.endswith(("x", ".js")))


def _may_import(project: Project, file: str, names: set[str], sources: list[str]) -> bool:
    """Names recur across a repository, and this rules most files out without parsing them."""
    try:
        return any(
            resolve(project, file, specifier) in sources for specifier in imported_from(project.text(file), names)
        )
    except Unreadable:
        return False


def _leads_to(project: Project, importer: str, imported: Import, path: str, sources: list[str]) -> bool:
    target = resolve(project, importer, imported.specifier)
    if target is None or target == path or imported.name == "*":
        return target in sources
    return (find_export(project, target, imported.name) or ("", 0))[0] == path


def _namespace_users(project: Project, path: str) -> list[str]:
    """Files that may have an `import *` or an `export *` of this one."""
    return files_mentioning(project, "*" + stem(path))


def _with_star_barrels(project: Project, path: str) -> list[str]:
    sources = [path]
    for source in sources:
        for file in _namespace_users(project, source):
            stars = [star for star in facts_or_nothing(project, file).star_exports if stem(star) == stem(source)]
            if file not in sources and any(resolve(project, file, star) == source for star in stars):
                sources.append(file)
    return sources


def exported_as(facts: Facts, local_names: set[str]) -> set[str]:
    return {name for name, slot in facts.exports.items() if facts.bindings[slot].name in local_names}
