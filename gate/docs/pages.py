"""What a page says about a component. Templates receive these as plain data."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from gate.core.errors import Unreadable
from gate.core.finding import Unchecked
from gate.core.text import position
from gate.docs.components import Component, components_in
from gate.docs.elements import Rendered, rendered_by
from gate.docs.props import Prop, props_of
from gate.docs.uses import Pattern, find_uses, patterns_of
from gate.project.project import Project
from gate.project.selection import SCRIPTS, is_audited, is_generated
from gate.project.types.reader import Types
from gate.syntax.tree.names import Declared


@dataclass(frozen=True)
class Page:
    name: str
    path: str
    is_default_export: bool
    description: str
    deprecated: str | None
    # The text of its `@example` tags.
    examples: list[str]
    props: list[Prop]
    # Types from packages whose props it takes as well.
    extends: list[str]
    renders: list[Rendered]
    use_count: int
    file_count: int
    patterns: list[Pattern]


def describe(project: Project, paths: Sequence[str], named: Collection[str] = ()) -> tuple[list[Page], list[Unchecked]]:
    """With the files that could not be read. One that is `named` is described even if gate would leave it out."""
    types, settings = Types(project), project.config.docs
    components, unread = _components(types, paths, named)
    uses, pages = find_uses(types, components), []
    for component, elements in zip(components, rendered_by(project, components), strict=True):
        try:
            props, extends = props_of(types, component)
        except RecursionError:
            unread.append(Unchecked(component.path, f"the props of {component.name} are defined by themselves"))
            continue
        comment, tags = component.comment, uses[component]
        choices = {prop.name for prop in props if prop.is_choice}
        page = Page(
            name=component.name,
            path=component.path,
            is_default_export=component.export == "default",
            description=comment.text or comment.tag("description", "summary") or "",
            deprecated=comment.tag("deprecated"),
            examples=[text for tag, text in comment.tags if tag == "example"],
            props=props,
            extends=extends,
            renders=elements,
            use_count=len(tags),
            file_count=len({tag.path for tag in tags}),
            patterns=patterns_of(component.name, tags, choices, settings.places)[: settings.patterns],
        )
        pages.append(page)
    return pages, unread


def _components(types: Types, paths: Sequence[str], named: Collection[str]) -> tuple[list[Component], list[Unchecked]]:
    found: dict[Declared, Component] = {}
    unread = []
    for path in sorted(paths):
        if not path.endswith(SCRIPTS) or not (path in named or is_audited(types.project, path)):
            continue
        try:
            source = types.definitions.source(path)
            if path not in named and is_generated(types.project.config, path, source.text):
                continue
            for component in components_in(types, path):
                # A barrel gives way to the file that declares the component.
                known = found.setdefault(component.declared, component)
                if known.path != path == component.declared.code.path:
                    found[component.declared] = component
            if source.error_at >= 0:
                raise Unreadable(f"it has a syntax error at line {position(source.text, source.error_at)[0]}")
        except Unreadable as error:
            unread.append(Unchecked(path, str(error)))
        except RecursionError:
            unread.append(Unchecked(path, "it is nested too deeply"))
    return sorted(found.values(), key=lambda own: (own.path, own.declared.code.start, own.name)), unread
