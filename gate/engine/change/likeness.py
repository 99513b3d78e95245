"""Whether an element that differs from an old one is that element, edited or moved, or another one."""

import re
from bisect import bisect_right
from typing import NamedTuple

from gate.core.finding import Finding
from gate.core.text import without_layout
from gate.project.modules.exports import facts_or_nothing
from gate.project.project import Project
from gate.syntax.lower.facts import Array, Entry, Facts, Text

# These say how an element looks, not which it is.
_PRESENTATIONAL = frozenset(
    {"className", "style", "sx", "css", "size", "variant", "color", "width", "height", "key", "ref", "type", "disabled"}
)
_IDENTIFYING = frozenset({"src", "href", "to", "id", "name", "icons"})
_WORD = re.compile(r"[A-Z]?[a-z]{3,}")
_COMMON_WORDS = frozenset(
    {"handle", "props", "this", "state", "event", "set", "get", "target", "value", "async", "item"}
)


class Trait(NamedTuple):
    code: str
    # What a rename or an extraction leaves alone: a string, or the tags and text of the children.
    fixed: frozenset[str]
    words: frozenset[str]
    has_text: bool


class Written(NamedTuple):
    name: str
    line: int
    column: int
    content: str
    # Its telling attributes, and its children.
    traits: dict[str, Trait]
    look: str


class Agreement(NamedTuple):
    same: int
    # Expressions that differ but share a word, such as `user.photo` and `photo`, and those that share none.
    alike: int
    unlike: int
    # The traits whose fixed parts have nothing in common.
    conflicts: list[str]


class Likeness:
    def __init__(self) -> None:
        self._elements: dict[tuple[int, str], dict[tuple[int, int], Written]] = {}

    def element_at(self, project: Project, finding: Finding) -> Written | None:
        """None for a finding that is not about a whole element."""
        if not finding.is_on_element:
            return None
        return self._by_place(project, finding.path).get((finding.line, finding.column))

    def elements(self, project: Project, path: str) -> list[Written]:
        return list(self._by_place(project, path).values())

    def _by_place(self, project: Project, path: str) -> dict[tuple[int, int], Written]:
        if (id(project), path) not in self._elements:
            self._elements[id(project), path] = {(it.line, it.column): it for it in _written(project, path)}
        return self._elements[id(project), path]


def _written(project: Project, path: str) -> list[Written]:
    facts = facts_or_nothing(project, path)
    text = project.text(path) if facts.elements else ""
    line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
    found = []
    for index, jsx in enumerate(facts.elements):
        entries = (item for layer in jsx.attributes if type(layer) is dict for item in layer.items())
        traits = {
            name: _trait(facts, text, index, name, entry) for name, entry in entries if name not in _PRESENTATIONAL
        }
        line, classes = bisect_right(line_starts, jsx.start), jsx.attribute("className")
        content = without_layout(text[jsx.start : min(jsx.close, jsx.start + 4000)])
        look = without_layout(text[classes.start : classes.end]) if classes else ""
        found.append(Written(jsx.name, line, jsx.start - line_starts[line - 1] + 1, content, traits, look))
    return found


def _trait(facts: Facts, text: str, index: int, name: str, entry: Entry) -> Trait:
    code = text[entry.start : min(entry.end, entry.start + 2000)]
    code = code.removesuffix(f"</{facts.elements[index].name}>") if name == "children" else code.partition("=")[2]
    inside = [it for it in facts.elements[index + 1 : index + 30] if entry.start <= it.start < entry.end]
    fixed = {it.name for it in inside if "." not in it.name} | _texts(entry)
    for child in filter(None, (it.attribute("children") for it in inside)):
        fixed |= _texts(child)
    words = {word.lower() for word in _WORD.findall(code)} - _COMMON_WORDS
    return Trait(without_layout(code), frozenset(fixed), frozenset(words), bool(_texts(entry)))


def _texts(entry: Entry) -> set[str]:
    parts = entry.value.items if type(entry.value) is Array else [entry.value]
    return {part.value.strip() for part in parts if type(part) is Text and part.value.strip()}


def agreement(was: Written, now: Written) -> Agreement:
    same, alike, unlike, conflicts = 0, 0, 0, []
    for name in was.traits.keys() & now.traits.keys():
        old, new = was.traits[name], now.traits[name]
        if old.code == new.code or (old.fixed and old.fixed == new.fixed):
            same += 1
        elif old.fixed and new.fixed and old.fixed.isdisjoint(new.fixed):
            conflicts.append("icons" if name == "children" and not (old.has_text and new.has_text) else name)
        elif old.words & new.words:
            alike += 1
        # A literal that became an expression, as when a component is extracted, tells nothing either way.
        elif bool(old.fixed) == bool(new.fixed):
            unlike += 1
    return Agreement(same, alike, unlike, conflicts)


def is_edit_of(was: Written, now: Written) -> bool:
    """For an element in the same place. Renaming its variables keeps it; another picture or icon does not."""
    same, alike, _, conflicts = agreement(was, now)
    if was.name != now.name and not same + alike:
        return False
    has_same_look = bool(was.look) and was.look == now.look
    return len(conflicts) <= same or (has_same_look and _IDENTIFYING.isdisjoint(conflicts))


def is_move_of(was: Written, now: Written) -> bool:
    """For an element anywhere else, such as in an extracted component."""
    same, alike, unlike, conflicts = agreement(was, now)
    has_same_look = bool(was.look) and was.look == now.look
    has_literal = any(
        trait.fixed and name != "children" and now.traits.get(name) == trait for name, trait in was.traits.items()
    )
    return not conflicts and (has_literal or same + alike + has_same_look > unlike)


def only_adds_to(was: Written, now: Written) -> bool:
    """It has all the old attributes, as when one is added to mend it."""
    kept = (now.traits.get(name) == trait for name, trait in was.traits.items() if name != "children")
    return now.name == was.name and all(kept)
