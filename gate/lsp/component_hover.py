"""The elements that one call of a component renders, with their roles and names."""

from collections.abc import Iterator

from gate.core.rule import Span
from gate.engine.patches.views import trees_at
from gate.project.dom.element import Element
from gate.project.modules.exports import facts_or_nothing
from gate.project.render.nodes import PORTAL_TAG, Node, Site, flattened
from gate.project.source_file import SourceFile
from gate.tools.outline import traits

_MAX_ROWS = 8


def component_at(file: SourceFile, offset: int) -> tuple[Span, list[str]] | None:
    for index, jsx in enumerate(facts_or_nothing(file.project, file.path).elements):
        name = Span(jsx.start + 1, jsx.start + 1 + len(jsx.name))
        if jsx.tag is not None and name.start <= offset < name.end:
            site = file.path, index
            roots = [node for tree in trees_at(file.project, file.path, jsx.start) for node in tree.roots]
            # A wrapper renders the call once in each of its branches.
            copies = dict.fromkeys(tuple(_rows(element, site)) for element in _outermost(roots, site))
            rows = [row for copy in copies for row in copy]
            more = ["  ..."] * (len(rows) > _MAX_ROWS)
            return (name, [f"<{jsx.name}> renders", *rows[:_MAX_ROWS], *more]) if rows else None
    return None


def _outermost(nodes: list[Node], site: Site) -> Iterator[Element]:
    for node in flattened(nodes):
        if isinstance(node, Element):
            is_own = node.sites[0] == site and node.tag != PORTAL_TAG
            yield from [node] if is_own else _outermost(node.unresolved, site)


def _rows(element: Element, site: Site, depth: int = 1) -> Iterator[str]:
    """Inside the outermost element, only those with a role."""
    is_shown = depth == 1 or element.role not in (None, "", "generic")
    if is_shown:
        described = ", ".join(traits(element)) if element.tag else "which gate cannot see into"
        yield f"{'  ' * depth}<{element.tag or element.created.jsx.name}>  {described}".rstrip()
    for inner in _outermost(element.unresolved, site) if element.tag != "svg" else ():
        yield from _rows(inner, site, depth + is_shown)
