"""How the codebase uses each component."""

import textwrap
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from gate.core.errors import Unreadable
from gate.docs.components import JSX_TAGS, Component
from gate.project.selection import is_audited, is_generated
from gate.project.types.constants import literal_type
from gate.project.types.model import Place, Primitive, show
from gate.project.types.reader import Types
from gate.syntax.tree.code import Code
from gate.syntax.tree.names import Declared

# These vary from use to use without making it another kind of use.
_INCIDENTAL = ("key", "className", "style", "data-testid")
_MAX_EXAMPLE_LINES = 14


@dataclass(frozen=True)
class Pattern:
    # Such as `<Button variant="ghost" onClick={…}>`.
    signature: str
    count: int
    places: list[Place]
    # The shortest use, as it is written at the first place.
    example: str


def find_uses(types: Types, components: list[Component]) -> dict[Component, list[Code]]:
    """The opening tags of each, through any barrel, alias or namespace."""
    owners: dict[Declared, Component] = {own.declared: own for own in components}
    for component in components:
        # Inside its own file, `memo(Row)` is used as `Row`.
        owners |= {
            own: component
            for own in component.anatomy.names
            if own not in owners and own.code.path == component.declared.code.path
        }
    project, found = types.project, defaultdict(list)
    for path in sorted(project.snapshot.files):
        if not path.endswith((".tsx", ".jsx", ".js")) or not is_audited(project, path):
            continue
        try:
            source = types.definitions.source(path)
            if is_generated(project.config, path, source.text):
                continue
            tags = list(source.root.search(r"<(?=[A-Z]|\w+\.)", *JSX_TAGS))
        except Unreadable:
            continue
        for tag in tags:
            declared = types.definitions.find(tag["name"], "value")
            if isinstance(declared, Declared) and declared in owners:
                found[owners[declared]].append(tag)
    return found


def patterns_of(name: str, tags: list[Code], choices: Collection[str], max_places: int) -> list[Pattern]:
    """The commonest first. Uses are alike if they set the same props, with the same values for `choices`."""
    groups: dict[str, list[Code]] = defaultdict(list)
    for tag in tags:
        attributes = sorted(filter(None, (_attribute(part, choices) for part in tag.parts)))
        groups[f"<{' '.join([name, *attributes])}>"].append(tag)
    patterns = []
    for signature, group in groups.items():
        best = min(group, key=lambda tag: _whole(tag).end - tag.start)
        places = dict.fromkeys(Place(tag.path, tag.line) for tag in [best, *group[: max_places + 1]])
        patterns.append(Pattern(signature, len(group), list(places)[:max_places], _example(best)))
    return sorted(patterns, key=lambda pattern: (-pattern.count, len(pattern.signature), pattern.signature))


def _attribute(code: Code, choices: Collection[str]) -> str:
    if code.kind == "jsx_expression":
        return "{...props}" if code.parts else ""
    name, value = code.part(0).text, code.part(1)
    if code.kind != "jsx_attribute" or name in _INCIDENTAL:
        return ""
    type_ = literal_type(value.part(0) if value.kind == "jsx_expression" else value)
    if not value or type_ == Primitive("boolean", True):
        return name
    if isinstance(type_, Primitive) and (name in choices or name == "type"):
        return f"{name}={show(type_)}" if type_.name == "string" else f"{name}={{{show(type_)}}}"
    return f"{name}={{…}}"


def _whole(tag: Code) -> Code:
    return tag.parent if tag.kind == "jsx_opening_element" else tag


def _example(tag: Code) -> str:
    text = tag.source.text
    line = text[text.rfind("\n", 0, tag.start) + 1 : tag.start]
    indent = line[: len(line) - len(line.lstrip())]
    lines = textwrap.dedent(indent + _whole(tag).text).split("\n")
    if len(lines) > _MAX_EXAMPLE_LINES:
        lines = [*lines[: _MAX_EXAMPLE_LINES - 2], "  …", lines[-1]]
    return "\n".join(line if len(line) <= 200 else f"{line[:199]}…" for line in lines)
