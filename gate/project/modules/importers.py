"""Follows a name the other way: from a definition to the files that import it."""

from collections.abc import Iterator

from msgspec import Struct

from gate.core.errors import Unreadable
from gate.project.memo import keys
from gate.project.modules.exports import facts_or_nothing
from gate.project.modules.resolve import resolve
from gate.project.project import Project, memoized
from gate.project.selection import SCRIPTS
from gate.syntax.lower.facts import MODULE, Import

# Stands for every export: a namespace, an `export *`, a `require` or an `import()`.
WHOLE = "*"
_SHARDS = 16


class Imports(Struct, array_like=True):
    """The names that a script takes from each of the project's files, and from each package."""

    files: dict[str, list[str]] = {}
    packages: dict[str, list[str]] = {}


class _Graph(Struct, array_like=True):
    """The scripts that import each of the project's files, and each package, by their places in a shard."""

    files: dict[str, list[int]] = {}
    packages: dict[str, list[int]] = {}


@memoized
def imports_of(project: Project, path: str) -> Imports:
    from gate.syntax.tree.imports import read_loads

    found = Imports()
    try:
        loads = read_loads(project.text(path), path)
    except Unreadable:
        return found
    for load in loads:
        target = resolve(project, path, load.specifier)
        table, key = (found.files, target) if target else (found.packages, load.specifier)
        table[key] = sorted(load.names.union(table.get(key, ())))
    return found


@memoized
def _shards(project: Project) -> list[list[str]]:
    """Every script, in a group that does not depend on what other scripts there are."""
    shards: list[list[str]] = [[] for _ in range(_SHARDS)]
    for path in project.paths_ending(*SCRIPTS):
        shards[keys.content(path) % _SHARDS].append(path)
    return shards


@memoized
def _scripts_in(project: Project, shard: str) -> list[str]:
    return _shards(project)[int(shard)]


@memoized
def _graph(project: Project, shard: str) -> _Graph:
    """In shards, so that a changed import has few scripts gone through again."""
    graph = _Graph()
    for place, path in enumerate(_scripts_in(project, shard)):
        imports = imports_of(project, path)
        for target in imports.files:
            graph.files.setdefault(target, []).append(place)
        for package in imports.packages:
            graph.packages.setdefault(package, []).append(place)
    return graph


def _graphs(project: Project) -> list[tuple[list[str], _Graph]]:
    def gather() -> list[tuple[list[str], _Graph]]:
        return [(_scripts_in(project, shard), _graph(project, shard)) for shard in map(str, range(_SHARDS))]

    return project.remember("import graphs", gather)


@memoized
def _users_of_file(project: Project, path: str) -> list[str]:
    return sorted([scripts[place] for scripts, graph in _graphs(project) for place in graph.files.get(path, ())])


@memoized
def _users_by_export(project: Project, path: str) -> dict[str, list[str]]:
    """All at once, since a barrel with a thousand users is asked about dozens of names."""
    users: dict[str, list[str]] = {}
    for user in _users_of_file(project, path):
        for name in imports_of(project, user).files[path]:
            users.setdefault(name, []).append(user)
    return users


@memoized
def files_importing(project: Project, path: str, name: str) -> list[str]:
    """The scripts that take this export straight from the file, or take all of it. WHOLE asks for any export."""
    if name == WHOLE:
        return _users_of_file(project, path)
    users = _users_by_export(project, path)
    return sorted({*users.get(name, ()), *users.get(WHOLE, ())})


@memoized
def files_importing_package(project: Project, specifier: str, name: str) -> list[str]:
    """As `files_importing`, for a module that is not the project's."""
    users = (scripts[place] for scripts, graph in _graphs(project) for place in graph.packages.get(specifier, ()))
    return sorted(user for user in users if _takes(imports_of(project, user).packages[specifier], name))


def _takes(names: list[str], name: str) -> bool:
    return name == WHOLE or name in names or WHOLE in names


def importers(project: Project, path: str, names: set[str]) -> Iterator[tuple[str, set[str]]]:
    """Each file that imports some of a file's exports, also through `export *`, with its names for them."""
    # What CommonJS exports as a whole may be imported under any name.
    wanted = [WHOLE] if "=" in names else sorted(names)
    found: dict[str, set[str]] = {}
    sources = [path]
    for source in sources:
        for user in sorted({user for name in wanted for user in files_importing(project, source, name)}):
            facts = facts_or_nothing(project, user)
            if user not in sources and any(resolve(project, user, star) == source for star in facts.star_exports):
                sources.append(user)
            found.setdefault(user, set()).update(_local_names(project, user, source, wanted))
    return ((user, found[user]) for user in sorted(found) if found[user] and user != path)


def _local_names(project: Project, user: str, source: str, names: list[str]) -> Iterator[str]:
    facts = facts_or_nothing(project, user)
    for binding in facts.bindings:
        if binding.owner == MODULE and type(imported := binding.value) is Import:
            is_wanted = WHOLE in names or imported.name in (*names, WHOLE, "=")
            if is_wanted and resolve(project, user, imported.specifier) == source:
                yield binding.name
    # As in `const Chart = lazy(() => import("./Chart"))` and `const { Chart } = require("./Chart")`.
    for specifier, offset in facts.imports.items():
        around = next((it for it in facts.statements if it.start < offset < it.end), None)
        if around is not None and resolve(project, user, specifier) == source:
            yield from around.defines
