"""A finding as a proposal sees it."""

from functools import cached_property
from itertools import combinations

from gate.audits.a11y.support.naming import is_unnamed
from gate.audits.a11y.support.structure import is_form_control
from gate.core.finding import Finding
from gate.core.patch import Edit
from gate.core.text import position
from gate.engine.fixes.layout import Layout
from gate.engine.patches.patch import span_of
from gate.engine.patches.views import View, shared_trees_at
from gate.project.dom.aria_tables import WIDGETS
from gate.project.dom.element import Element
from gate.project.evaluate.assumptions import are_exclusive
from gate.project.project import Project
from gate.syntax.tree.code import Source
from gate.syntax.tree.jsx import Tag, tag_at


class Target:
    def __init__(self, project: Project, finding: Finding) -> None:
        self.project, self.finding, self.path = project, finding, finding.path
        self.text, self.span = project.text(finding.path), span_of(project, finding)

    @cached_property
    def view(self) -> View:
        """What the component that holds it renders."""
        return View(shared_trees_at(self.project, self.path, self.span.start))

    @cached_property
    def elements(self) -> list[Element]:
        """The host elements that the tag at its place renders, outermost first."""
        return self.view.written_at(self.path, self.span.start)

    @cached_property
    def unnamed(self) -> Element | None:
        """The control among those that has no name. None if there are several, which one name would not tell apart."""
        controls = [it for it in self.elements if (it.role in WIDGETS or is_form_control(it)) and is_unnamed(it)]
        is_one = all(
            a.route == b.route or are_exclusive(a.place.assumed, b.place.assumed) for a, b in combinations(controls, 2)
        )
        return controls[0] if controls and is_one else None

    @cached_property
    def source(self) -> Source:
        return Source(self.path, self.text)

    @cached_property
    def tag(self) -> Tag | None:
        """The JSX at its place."""
        return tag_at(self.source, self.span.start) if self.finding.is_on_element else None

    def tag_of(self, element: Element) -> Tag | None:
        """The JSX in this file that leads to an element of the view."""
        return tag_at(self.source, element.start) if element.sites[0][0] == self.path else None

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.project, self.path)

    def edit(self, start: int, end: int, new: str, path: str | None = None) -> Edit:
        """Replaces the text between two offsets of the finding's file, or of another."""
        text = self.project.text(path or self.path)
        return Edit(path or self.path, *position(text, start), text[start:end], new)
