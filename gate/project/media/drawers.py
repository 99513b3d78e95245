"""The components and functions that turn what they are given into an email, a PDF or an image."""

from collections.abc import Iterator

from msgspec import Struct

from gate.project.media.links import Export, Name, importers_of, takers, tree_of
from gate.project.media.medium import IMAGE_RESPONSE_PACKAGES, PACKAGES, Medium, draws, is_part
from gate.project.media.syntax import callees_given_first_parameter, outermost_tags, own_definitions
from gate.project.modules.importers import WHOLE
from gate.project.project import Project, memoized


class Drawers(Struct, array_like=True):
    """Those of one script, imported or its own."""

    names: dict[str, Medium] = {}
    # It imports the parts of an email. Since these mix with plain HTML, all of it is taken for one.
    is_email: bool = False


class _Shape(Struct, array_like=True):
    """Of a definition. An empty name is a host element, or anything else that is not top-level."""

    outermost_tags: list[str]
    callees_given_first_parameter: list[str]


@memoized
def drawers_in(project: Project, path: str) -> Drawers:
    return all_drawers(project).get(path, Drawers())


@memoized
def all_drawers(project: Project) -> dict[str, Drawers]:
    """From those that packages export, on to the definitions that are made of them."""
    imported = list(_from_packages(project))
    waiting = [(name, medium) for name, medium, export in imported if draws(medium, export)]
    emails = (name.path for name, medium, export in imported if medium is Medium.EMAIL and is_part(export))
    found = {path: Drawers(is_email=True) for path in emails}
    for (path, name), medium in waiting:
        drawers = found.setdefault(path, Drawers())
        if name not in drawers.names:
            drawers.names[name] = medium
            users = filter(None, importers_of(project, Name(path, name)))
            # A script that cannot hold markup only hands an email its data.
            waiting += ((it, medium) for it in users if medium is not Medium.EMAIL or not it.path.endswith(".ts"))
            for own, shape in _shapes(project, path).items():
                if own not in drawers.names and (made := _made_of(shape, drawers)):
                    waiting.append((Name(path, own), made))
    return found


def _from_packages(project: Project) -> Iterator[tuple[Name, Medium, str]]:
    """Each local name for an export of theirs, with the medium and the export."""
    exports = {Export(package, True, WHOLE): medium for package, medium in PACKAGES.items()}
    exports |= {Export(package, True, "ImageResponse"): Medium.IMAGE for package in IMAGE_RESPONSE_PACKAGES}
    for export, medium in exports.items():
        yield from ((name, medium, taken) for name, taken in takers(project, export) if name)


def _made_of(shape: _Shape, drawers: Drawers) -> Medium:
    if any(drawers.names.get(callee) is Medium.IMAGE for callee in shape.callees_given_first_parameter):
        return Medium.IMAGE
    otherwise = Medium.EMAIL if drawers.is_email else Medium.PAGE
    return min((drawers.names.get(tag, otherwise) for tag in shape.outermost_tags), default=Medium.PAGE)


@memoized
def _shapes(project: Project, path: str) -> dict[str, _Shape]:
    return {
        it.name: _Shape(sorted(set(outermost_tags(it.code))), sorted(set(callees_given_first_parameter(it.code))))
        for it in own_definitions(tree_of(project, path))
    }
