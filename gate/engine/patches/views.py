"""What the component that holds a finding renders, on one side of a patch."""

from collections.abc import Callable, Iterable

from gate.project.dom import reach
from gate.project.dom.element import Element
from gate.project.dom.reach import rendered_at
from gate.project.dom.trees import is_component, render_component, render_leftovers
from gate.project.modules.exports import facts_or_nothing
from gate.project.project import Project
from gate.project.render.nodes import Content, Site
from gate.project.render.renderer import Renderer

Trail = tuple[Site, ...]


def trees_at(project: Project, path: str, offset: int) -> list[Renderer]:
    """The trees of the top-level statement at an offset."""
    facts = facts_or_nothing(project, path)
    span = next((range(s.start, s.end) for s in facts.statements if s.start <= offset < s.end), range(0))
    reached = {index for index, jsx in enumerate(facts.elements) if jsx.start not in span}
    components = [i for i, function in enumerate(facts.functions) if function.start in span and is_component(function)]
    trees: list[Renderer] = []
    for source in ((render_component(project, path, i) for i in components), render_leftovers(project, path, reached)):
        for tree in source if span else ():
            if reach.nearby(tree):
                trees.append(tree)
            reached |= tree.reached
    return trees


class View:
    """Elements are keyed by their trail as it is after the patch, so that the two sides can be compared."""

    def __init__(self, trees: list[Renderer], moved: Callable[[Site], Site] = lambda site: site) -> None:
        self._trees, self._moved = trees, moved
        self.nodes = [node for tree in trees for node in reach.nearby(tree)]
        self.elements = [node for node in self.nodes if isinstance(node, Element)]
        # By the outermost tag that leads to them.
        self.by_site: dict[Site, list[Element]] = {}
        for element in self.elements:
            self.by_site.setdefault(self.trail(element)[0], []).append(element)

    def trail(self, element: Element) -> Trail:
        return tuple(map(self._moved, element.sites))

    def written_at(self, path: str, offset: int) -> list[Element]:
        """The elements that the tag at an offset renders."""
        return [it for it in self.elements if it.start == offset and it.trail[0].frame.path == path]

    def reaching(self, trails: Iterable[Trail]) -> list[Element | Content]:
        """Its nodes and those at some more trails, which a patch has brought within the component's reach."""
        seen = {element.sites for element in self.elements}
        elements = [*self.elements]
        for trail in set(trails) - seen:
            elements += (element for tree in self._trees for element in rendered_at(tree.roots, trail))
        content = [node for element in elements for node in element.nodes if isinstance(node, Content)]
        return list({id(node): node for node in (*self.nodes, *elements, *content)}.values())


def shared_trees_at(project: Project, path: str, offset: int) -> list[Renderer]:
    """As `trees_at`, kept until another statement's are asked for. Each proposal and each check needs the same."""
    statements = facts_or_nothing(project, path).statements
    key = path, next((it.start for it in statements if it.start <= offset < it.end), offset)
    latest: dict[tuple[str, int], list[Renderer]] = project.remember("latest trees", dict)
    if key not in latest:
        latest.clear()
        latest[key] = trees_at(project, path, offset)
    return latest[key]
