"""A finding as a proposal sees it."""

from functools import cached_property

from gate.core.finding import Finding
from gate.core.patch import Edit
from gate.core.text import position
from gate.engine.patches.patch import span_of
from gate.engine.patches.views import View, view_at
from gate.project.dom.element import Element
from gate.project.project import Project


class Target:
    def __init__(self, project: Project, finding: Finding) -> None:
        self.project, self.finding, self.path = project, finding, finding.path
        self.text, self.span = project.text(finding.path), span_of(project, finding)

    @cached_property
    def view(self) -> View:
        """What the component that holds it renders."""
        return view_at(self.project, self.path, self.span.start)

    @cached_property
    def elements(self) -> list[Element]:
        """The host elements that the tag at its place renders, outermost first."""
        return self.view.written_at(self.path, self.span.start)

    def edit(self, start: int, end: int, new: str, path: str | None = None) -> Edit:
        """Replaces the text between two offsets of the finding's file, or of another."""
        text = self.project.text(path or self.path)
        return Edit(path or self.path, *position(text, start), text[start:end], new)
