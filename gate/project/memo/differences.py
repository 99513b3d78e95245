"""Which keys differ between two snapshots. Both the cache and a commit's scope are the readers of these."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from gate.core.errors import Unreadable
from gate.project.memo import keys
from gate.project.memo.keys import Key
from gate.syntax.lower.facts import Facts
from gate.syntax.lower.fingerprints import TopLevel, fingerprints, top_level_names


class Tree(Struct, array_like=True):
    """A snapshot's paths, each with the id of its content."""

    files: dict[str, str] = {}
    links: dict[str, str] = {}


def differing_keys(
    first: Tree, second: Tree, facts_of: Callable[[str, str], Facts], is_read: Callable[[Key], bool]
) -> dict[str, set[Key]]:
    """By changed path. `facts_of` takes a path and an id; a script is parsed only if something read a part of it."""
    changed = (first.files.items() ^ second.files.items()) | (first.links.items() ^ second.links.items())
    found: dict[str, set[Key]] = {}
    for path in sorted({path for path, _ in changed}):
        found[path] = differing = {keys.content(path)}
        if path not in first.files or path not in second.files:
            name = path.rpartition("/")[2]
            listings = map(keys.listing, (name, f".{name.rpartition('.')[2]}"))
            differing.update(listings, [keys.script(path), keys.existence(path)])
        elif is_read(keys.script(path)):
            try:
                differing.update(_parts(path, facts_of(path, first.files[path]), facts_of(path, second.files[path])))
            except Unreadable:
                differing.add(keys.script(path))
    return found


def _parts(path: str, first: Facts, second: Facts) -> Iterator[Key]:
    one, other = fingerprints(first), fingerprints(second)
    yield from (keys.definition(path, name) for name in one.keys() | other.keys() if one.get(name) != other.get(name))
    yield from (keys.export(path, name) for name, _ in _exports(first).items() ^ _exports(second).items())
    if first.star_exports != second.star_exports:
        yield keys.export(path, "*")
    if list(first.exports) != list(second.exports) or first.star_exports != second.star_exports:
        yield keys.export_list(path)


def _exports(facts: Facts) -> dict[str, TopLevel | None]:
    names = top_level_names(facts)
    return {name: names.get(slot) for name, slot in facts.exports.items()}
