"""Where an element's styles come from."""

from typing import NamedTuple

from gate.audits.a11y.styling.declarations import Declaration
from gate.audits.a11y.styling.sheets import attribute_hooks, global_rules, module_rules
from gate.project.dom.element import Element
from gate.project.evaluate.libraries.styled import Styled
from gate.project.evaluate.values import External, Imported, Unknown, Value
from gate.project.project import Project
from gate.project.tokens.libraries.model import Library, library_of
from gate.project.tokens.theme import Theme


class LibraryPart(NamedTuple):
    library: Library
    name: str


def is_forwarded(value: Value) -> bool:
    """A wrapper's own `className`, `style` or `sx` prop. Without it, the wrapper has its default look."""
    return isinstance(value, Unknown) and not {"className", "style", "sx"}.isdisjoint(value.props_path or ())


def rules_of_module_class(project: Project, piece: Value) -> list[Declaration] | None:
    if type(piece) is Imported and piece.path.endswith((".module.css", ".module.scss")):
        return module_rules(project, piece.path, piece.name)
    return None


def is_wholly_own(project: Project, theme: Theme, name: str) -> bool:
    """All the rules for a class are in the app's own stylesheets, and written out."""
    is_completed = name.startswith(tuple(theme.class_beginnings))
    return not (is_completed or theme.has_foreign_styles or global_rules(project, theme.folder, f".{name}") is None)


def matching_attribute_hooks(element: Element, theme: Theme) -> list[str]:
    hooks = attribute_hooks(element.tree.project, theme.folder)
    if hooks.keys().isdisjoint(element.attribute_names):
        return []
    return [
        hook
        for name in filter(hooks.__contains__, element.attribute_names)
        for hook in hooks[name]
        if (value := element.text(name)) is None or hook in (f"[{name}]", f"[{name}={value}]")
    ]


def library_part(element: Element) -> LibraryPart | None:
    """The library's component of which it is the outermost element, also through `styled()`."""
    inside, around = element.within, element.parent.within if element.parent else None
    if inside is None or (around is not None and around.call is inside.call):
        return None
    tag = element.created.type
    while type(tag) is Styled:
        tag = tag.target
    library = library_of(tag.package) if type(tag) is External else None
    return library and LibraryPart(library, element.exported_name)
