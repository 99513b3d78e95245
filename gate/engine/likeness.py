"""Whether an element that differs from an old one is that element, edited, or another in its place."""

import re
from bisect import bisect_right
from typing import NamedTuple

from gate.core.finding import Finding
from gate.core.text import without_layout
from gate.project.exports import facts_or_nothing
from gate.project.project import Project
from gate.syntax.facts import Text

# These say how an element looks, not which it is.
_PRESENTATIONAL = frozenset(
    {"className", "style", "sx", "css", "size", "variant", "color", "width", "height", "key", "ref", "type", "disabled"}
)
_IDENTIFYING = frozenset({"src", "href", "to", "id", "name", "children"})
_INNER_ATTRIBUTES = re.compile(r"""\s(?:className|style|size|width|height)=(?:"[^"]*"|'[^']*'|\{\{?[^{}]*\}\}?)""")


class Written(NamedTuple):
    name: str
    line: int
    column: int
    content: str
    # Its telling attributes, and its children. A literal value starts with a quote.
    traits: dict[str, str]
    look: str


class Likeness:
    def __init__(self) -> None:
        self._elements: dict[tuple[int, str], dict[tuple[int, int], Written]] = {}

    def element_at(self, project: Project, finding: Finding) -> Written | None:
        """None for a finding that is not about a whole element."""
        return (
            self._by_place(project, finding.path).get((finding.line, finding.column))
            if "\0" in finding.content
            else None
        )

    def elements(self, project: Project, path: str) -> list[Written]:
        return list(self._by_place(project, path).values())

    def _by_place(self, project: Project, path: str) -> dict[tuple[int, int], Written]:
        if (id(project), path) not in self._elements:
            self._elements[id(project), path] = {(it.line, it.column): it for it in _written(project, path)}
        return self._elements[id(project), path]


def _written(project: Project, path: str) -> list[Written]:
    elements = facts_or_nothing(project, path).elements
    text = project.text(path) if elements else ""
    line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
    found = []
    for jsx in elements:
        traits = {}
        for layer in jsx.attributes:
            for name, entry in layer.items() if type(layer) is dict else ():
                if name not in _PRESENTATIONAL:
                    code = text[entry.start : min(entry.end, entry.start + 2000)].removesuffix(f"</{jsx.name}>")
                    is_literal = type(entry.value) is Text and name != "children"
                    traits[name] = '"' * is_literal + without_layout(_INNER_ATTRIBUTES.sub("", code))
        line = bisect_right(line_starts, jsx.start)
        classes = jsx.attribute("className")
        look = without_layout(text[classes.start : classes.end]) if classes else ""
        content = without_layout(text[jsx.start : min(jsx.close, jsx.start + 4000)])
        found.append(Written(jsx.name, line, jsx.start - line_starts[line - 1] + 1, content, traits, look))
    return found


def _agreement(was: Written, now: Written) -> tuple[int, list[str]]:
    shared = was.traits.keys() & now.traits.keys()
    changed = [name for name in shared if was.traits[name] != now.traits[name]]
    return len(shared) - len(changed), changed


def is_edit_of(was: Written, now: Written) -> bool:
    """For an element in the same place. Renaming one variable keeps it; another picture does not."""
    same, changed = _agreement(was, now)
    if was.name != now.name and not same:
        return False
    if was.look and was.look == now.look and _IDENTIFYING.isdisjoint(changed):
        return True
    return len(changed) <= same or (len(changed) == 1 and not was.traits[changed[0]].startswith('"'))


def is_move_of(was: Written, now: Written) -> bool:
    """For an element anywhere else, such as in an extracted component."""
    same, changed = _agreement(was, now)
    return same > len(changed) and not any(was.traits[name].startswith('"') for name in changed)
