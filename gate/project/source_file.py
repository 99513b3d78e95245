"""The file being audited."""

from collections.abc import Iterable

from gate.project.project import Project
from gate.syntax.lower.facts import Facts


class SourceFile:
    """A rule may take the whole file. Parsing is the slow part, so look in `text` before asking for `facts`."""

    def __init__(self, project: Project, path: str) -> None:
        self.project = project
        self.path = path
        self.text = project.text(path)
        self.is_parsed = False

    @property
    def facts(self) -> Facts:
        self.is_parsed = True
        return self.project.facts(self.path)

    @classmethod
    def find(cls, file: "SourceFile") -> Iterable["SourceFile"]:
        return (file,)
