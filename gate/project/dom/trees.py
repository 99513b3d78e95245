"""The trees that a file renders: one for each component, and more for the markup that none of them renders."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from gate.project.dom.names import NamedElement
from gate.project.project import Project
from gate.project.render.renderer import Renderer
from gate.syntax.lower import facts as ir


def is_component(function: ir.Function) -> bool:
    return function.has_markup and (function.is_class or function.name[:1].isupper())


def enclosing_component(facts: ir.Facts, function: int) -> int:
    """The function itself or the nearest one around it that is a component, or MODULE."""
    while function != ir.MODULE and not is_component(facts.functions[function]):
        function = facts.functions[function].parent
    return function


def render_component(project: Project, path: str, index: int) -> Renderer:
    tree = Renderer(project, path, NamedElement)
    tree.render_function(index, is_component=True)
    return tree


def trees_of(project: Project, path: str, reached: set[int]) -> Iterator[Renderer]:
    """All of a file's. Look at each before the next is asked for: what it rendered then goes into `reached`."""
    indexes = (index for index, function in enumerate(project.facts(path).functions) if is_component(function))
    for tree in chain(map(partial(render_component, project, path), indexes), render_leftovers(project, path, reached)):
        yield tree
        reached |= tree.reached


def render_leftovers(project: Project, path: str, reached: set[int]) -> Iterator[Renderer]:
    """Trees for the JSX that no component of the file was seen to render. Add to `reached` after looking at each."""
    facts = project.facts(path)
    tried = {ir.MODULE}
    for index, jsx in enumerate(facts.elements):
        if index not in reached and jsx.function not in tried:
            tried.add(jsx.function)
            function = facts.functions[jsx.function]
            if not is_component(function):
                tree = Renderer(project, path, NamedElement)
                # A table column's `cell` is a whole; a render prop or a helper is part of something unseen.
                tree.render_function(
                    jsx.function, is_component=False, is_placed=function.is_property and jsx.parent < 0
                )
                yield tree
        if index not in reached:
            tree = Renderer(project, path, NamedElement)
            tree.render_element(index)
            yield tree
