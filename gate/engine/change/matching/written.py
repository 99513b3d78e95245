"""The JSX elements of a file as they are written, which is how they are recognised after a change."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator
from functools import cached_property

from gate.core.text import without_layout
from gate.engine.change.matching import traits
from gate.engine.change.matching.traits import Reference, Trait
from gate.project.modules.exports import facts_or_nothing, find_export
from gate.project.modules.resolve import resolve
from gate.project.project import Project
from gate.syntax.lower.facts import MODULE, Entry, Import, Jsx, Text

ICONS = "<icons>"
# Attributes by their meaning in HTML: what an element shows, leads to or submits; its wording; and its look.
SUBJECTS = frozenset({"src", "href", "to", "id", "name", ICONS})
_WORDING = frozenset({"placeholder", "title", "alt", "label", "aria-label", "value"})
_LOOK = frozenset({"className", "class", "style", "sx", "css", "size", "variant", "width", "height", "key", "ref"})
# The value of a setting, such as `loading="lazy"`.
_KEYWORD = re.compile(r"""\{?["'][a-z_ -]*["']\}?""")
_ASSET = re.compile(r"\.(?:png|jpe?g|gif|svg|webp|avif)\b")
_MAX_DESCENDANTS = 30


class Written:
    def __init__(self, file: MarkupFile, definition: Definition, index: int, parent: Written | None) -> None:
        self.file, self.definition, self.index, self.parent = file, definition, index, parent
        self.jsx: Jsx = file.facts.elements[index]
        self.tag = self.jsx.name
        self.children: list[Written] = []
        # Equal for elements that are written alike, with all that is inside them.
        self.code = 0
        # A finding is reported on it, or passes through it.
        self.is_at_fault = False

    @property
    def line(self) -> str:
        """The code of the line that it starts on."""
        return self.file.lines[bisect_right(self.file.line_starts, self.jsx.start) - 1]

    def lineage(self) -> Iterator[Written]:
        """Itself, then each element around it."""
        element: Written | None = self
        while element:
            yield element
            element = element.parent

    def own_text(self, start: int, end: int) -> str:
        """A stretch of its source, without the elements inside it."""
        pieces = []
        for child in self.children:
            if start <= child.jsx.start < end:
                pieces.append(self.file.text[start : child.jsx.start])
                start = child.jsx.close
        return " ".join([*pieces, self.file.text[start:end]])

    @cached_property
    def opening(self) -> str:
        return without_layout(self.own_text(self.jsx.start, self.jsx.end))

    @cached_property
    def look(self) -> set[str]:
        """The classes and settings that many elements share, and that do not say which one it is."""
        codes = (code for name, code in self._attributes.items() if _is_look(name, code))
        return {word for code in codes for word in re.findall(r"[\w:-]+", code)}

    @cached_property
    def own_traits(self) -> dict[str, Trait]:
        """Its other attributes, and the text and expressions directly inside it."""
        found = {name: traits.of_code(code) for name, code in self._attributes.items() if not _is_look(name, code)}
        inside = self.own_text(self.jsx.end, self.jsx.close).rpartition("</")[0]
        found["children"] = traits.joined([found.get("children", Trait()), traits.of_children(inside)])
        return {name: self.file.with_constants(trait) for name, trait in found.items() if trait}

    @cached_property
    def traits(self) -> dict[str, Trait]:
        """With the text deeper inside it. Where there is none, the components inside it are its icons."""
        following = self.file.elements[self.index + 1 : self.index + 1 + _MAX_DESCENDANTS]
        inside = [element for element in following if self.jsx.end <= element.jsx.start < self.jsx.close]
        content = traits.joined(element.own_traits.get("children", Trait()) for element in (self, *inside))
        leaves = [] if content.literals else [it for it in inside if it.jsx.tag is not None and not it.children]
        icons = traits.joined(self.file.as_icon(leaf.tag) for leaf in leaves)
        return self.own_traits | {name: trait for name, trait in (("children", content), (ICONS, icons)) if trait}

    @cached_property
    def terms(self) -> frozenset[str]:
        """The words by which it is looked up."""
        return frozenset(word for trait in self.traits.values() for term in trait.terms for word in traits.words(term))

    @cached_property
    def _attributes(self) -> dict[str, str]:
        entries: Iterator[tuple[str, Entry]]
        entries = (item for layer in self.jsx.attributes if type(layer) is dict for item in layer.items())
        written = ((name, self.own_text(it.start, it.end)) for name, it in entries if it.start < self.jsx.end)
        return {name: code.partition("=")[2].strip() for name, code in written}


def _is_look(name: str, code: str) -> bool:
    return name in _LOOK or (name not in SUBJECTS and name not in _WORDING and bool(_KEYWORD.fullmatch(code)))


class Definition:
    """A top-level statement."""

    def __init__(self, file: MarkupFile, names: list[str], start: int, end: int) -> None:
        self.file, self.names, self.start, self.end = file, tuple(sorted(names)), start, end
        self.elements: list[Written] = []

    @property
    def text(self) -> str:
        return self.file.text[self.start : self.end]

    def knows(self, variable: str) -> bool:
        return variable in self._variables or variable in self.file.top_level

    def around(self, element: Written) -> tuple[Written | None, Written | None]:
        """The nearest elements before and after one that say something of their own."""
        telling = self._telling
        above = bisect_left(telling, element.jsx.start, key=lambda it: it.jsx.start)
        below = bisect_left(telling, element.jsx.close, key=lambda it: it.jsx.start)
        return telling[above - 1] if above else None, telling[below] if below < len(telling) else None

    @cached_property
    def _variables(self) -> set[str]:
        return traits.variables_in(self.text)

    @cached_property
    def _telling(self) -> list[Written]:
        return [element for element in self.elements if element.own_traits]


class MarkupFile:
    def __init__(self, project: Project, path: str, changed: Collection[str]) -> None:
        self.project, self.path, self._changed = project, path, changed
        self.facts = facts_or_nothing(project, path)
        self.text = project.text(path) if self.facts.elements else ""
        self.line_starts = [0, *(match.end() for match in re.finditer("\n", self.text))]
        self.top_level = {it.name: it.value for it in self.facts.bindings if it.owner == MODULE}
        statements = sorted(self.facts.statements, key=lambda statement: statement.start)
        definitions = [
            Definition(self, [], 0, 0),
            *(Definition(self, it.defines, it.start, it.end) for it in statements),
        ]
        self.elements: list[Written] = []
        for index, jsx in enumerate(self.facts.elements):
            definition = definitions[bisect_right(definitions, jsx.start, key=lambda it: it.start) - 1]
            element = Written(self, definition, index, self.element_around(jsx.start))
            self.elements.append(element)
            definition.elements.append(element)
            if element.parent:
                element.parent.children.append(element)
        for element in reversed(self.elements):
            own = without_layout(element.own_text(element.jsx.start, element.jsx.close))
            element.code = hash((own, *(child.code for child in element.children)))
        self.definitions = [definition for definition in definitions if definition.elements]
        self.by_name = {name: definition for definition in self.definitions for name in definition.names}
        # As in `export default memo(Row)`.
        for statement in self.facts.statements:
            for wrapped in [self.by_name[name] for name in statement.uses if name in self.by_name][:1]:
                self.by_name |= {name: wrapped for name in statement.defines if name not in self.by_name}

    @cached_property
    def lines(self) -> list[str]:
        return [without_layout(line) for line in self.text.split("\n")]

    def element_around(self, offset: int) -> Written | None:
        """The innermost."""
        index = bisect_right(self.elements, offset, key=lambda element: element.jsx.start)
        around = self.elements[index - 1].lineage() if index else iter(())
        return next((element for element in around if offset < element.jsx.close), None)

    def elements_on(self, line: int) -> list[Written]:
        bounds = [*self.line_starts[line - 1 : line + 1], len(self.text), len(self.text)][:2]
        first, last = (bisect_left(self.elements, bound, key=lambda it: it.jsx.start) for bound in bounds)
        return self.elements[first:last]

    def defined_at(self, name: str) -> tuple[str, str] | None:
        """The file that defines a top-level name, and its name there. None if it comes from a package."""
        path, value, seen = self.path, self.top_level.get(name), set[tuple[str, int]]()
        while type(value) is Import:
            target = resolve(self.project, path, value.specifier)
            found = find_export(self.project, target, value.name) if target else None
            if found is None or found in seen:
                return None
            seen.add(found)
            binding = self.project.facts(found[0]).bindings[found[1]]
            path, name, value = found[0], binding.name, binding.value
        return path, name

    def as_icon(self, tag: str) -> Trait:
        """A component that this change cannot have renamed is as fixed as a literal."""
        origin = self.defined_at(tag.partition(".")[0])
        if origin is None or origin[0] not in self._changed:
            return traits.of_text(tag.rpartition(".")[2])
        return traits.of_code(tag)

    def with_constants(self, trait: Trait) -> Trait:
        """A variable that stands for a string or a picture also says what that says."""
        return traits.joined([trait, *map(self._constant, trait.references)])

    def _constant(self, reference: Reference) -> Trait:
        value = None if reference.holder else self.top_level.get(reference.name)
        if type(value) is Import and _ASSET.search(value.specifier):
            return traits.of_text(value.specifier.partition("?")[0])
        return traits.of_text(value.value) if type(value) is Text else Trait()
