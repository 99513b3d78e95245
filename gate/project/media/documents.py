"""Which code is drawn into an email, a PDF or an image: what is put into a drawer, and what only such code uses."""

import itertools
from collections.abc import Iterator

from gate.project.media.drawers import all_drawers, drawers_in
from gate.project.media.links import Name, definitions, importers_of, tree_of
from gate.project.media.medium import Medium
from gate.project.media.syntax import Places, names_in, own_definitions, places_of, real_uses
from gate.project.project import Project, memoized
from gate.project.selection import SCRIPTS
from gate.project.source_file import SourceFile
from gate.syntax.tree.names import declared_in


def medium_at(file: SourceFile, offset: int) -> Medium:
    project, path = file.project, file.path
    if not path.endswith(SCRIPTS):
        return Medium.PAGE
    drawers, drawn = drawers_in(project, path), _drawn_in(project, path)
    least = Medium.EMAIL if drawers.is_email else Medium.PAGE
    if not (drawers.names or drawn or "ImageResponse" in file.text) or not (root := tree_of(project, path)):
        return least
    places = places_of([root.at(offset)], drawers.names)
    media = (*places.media, *(drawn.get(owner, Medium.PAGE) for owner in places.owners))
    return max(least, min(media, default=Medium.PAGE))


def media_of(project: Project, path: str) -> set[Medium]:
    """All that some of a script is drawn into."""
    return {*drawers_in(project, path).names.values(), *_drawn_in(project, path).values()}


@memoized
def _drawn_in(project: Project, path: str) -> dict[str, Medium]:
    return _drawn(project).get(path, {})


@memoized
def _drawn(project: Project) -> dict[str, dict[str, Medium]]:
    """The definitions that never reach a page, by script. The search spreads out from the drawers."""
    drawers = all_drawers(project)
    media: dict[Name, Medium] = {
        Name(path, name): medium
        for path in drawers
        for name, medium in drawers[path].names.items()
        if medium is not Medium.IMAGE
    }
    used = [Name(path, name) for path in drawers for name in _names_in_drawn_code(project, path)]
    seen = set[Name]()
    for name in used:
        for defined in definitions(project, name):
            if defined not in seen and _settle(project, defined, media) is not Medium.PAGE:
                used += (Name(defined.path, other) for other in _names_in(project, *defined))
            seen.add(defined)
    found: dict[str, dict[str, Medium]] = {}
    for (path, own), medium in sorted(media.items()):
        if medium is not Medium.PAGE:
            found.setdefault(path, {})[own] = medium
    return found


def _settle(project: Project, start: Name, media: dict[Name, Medium]) -> Medium:
    """Follow a definition's users upwards, and stop at the first page. What is learned goes into `media`."""
    least, seen = Medium.IMAGE, {start}
    chain = [] if start in media else [(start, _users(project, start))]
    while chain:
        user = next(chain[-1][1], None)
        if user is None:
            chain.pop()
        elif not isinstance(user, Name) or user in media:
            least = min(least, media[user] if isinstance(user, Name) else user)
            if least is Medium.PAGE:
                media |= {name: Medium.PAGE for name, _ in chain}
                break
        elif user not in seen:
            seen.add(user)
            chain.append((user, _users(project, user)))
    return media.setdefault(start, least)


def _users(project: Project, defined: Name) -> Iterator[Name | Medium]:
    """Lazy, since one use on a page settles the matter for a button with hundreds."""
    is_used = False
    for local in itertools.chain([defined], importers_of(project, defined)):
        places = _places(project, *local) if local else Places([Medium.PAGE])
        owners = (Name(local.path, owner) for owner in places.owners) if local else ()
        for user in (*places.media, *owners):
            if user != defined:
                is_used = True
                yield user
    if not is_used:
        # A router may load it.
        yield Medium.PAGE


@memoized
def _places(project: Project, path: str, name: str) -> Places:
    """Where a top-level name is used in its own script."""
    drawers = drawers_in(project, path)
    if drawers.is_email:
        return Places([Medium.EMAIL])
    declared = declared_in(tree_of(project, path)).get(("value", name))
    return places_of(real_uses(declared), drawers.names) if declared else Places()


@memoized
def _names_in(project: Project, path: str, definition: str) -> list[str]:
    root = tree_of(project, path)
    return names_in(root, [it.code for it in own_definitions(root) if it.name == definition])


@memoized
def _names_in_drawn_code(project: Project, path: str) -> list[str]:
    root, drawers = tree_of(project, path), drawers_in(project, path)
    if drawers.is_email:
        return names_in(root, [root])
    # What is put into a drawer may have been prepared anywhere in the statement.
    statements = [statement for statement in root.parts if statement.kind != "import_statement"]
    return names_in(root, [it for it in statements if not drawers.names.keys().isdisjoint(names_in(root, [it]))])
