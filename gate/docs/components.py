"""Finds the components that a file exports."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from gate.project.types.props import Anatomy, anatomy
from gate.project.types.reader import Types
from gate.syntax.tree.code import CLASSES, Code
from gate.syntax.tree.comments import Comment, comment_on
from gate.syntax.tree.names import Declared

JSX_TAGS = ("jsx_opening_element", "jsx_self_closing_element")
_ROUTE_HANDLERS = ("GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS")


@dataclass(eq=False)
class Component:
    name: str
    # The file that exports it, and the name under which it does.
    path: str
    export: str
    declared: Declared
    anatomy: Anatomy

    @property
    def comment(self) -> Comment:
        comments = (comment_on(declared.code) for declared in self.anatomy.names)
        return next((comment for comment in comments if comment.text or comment.tags), Comment())


def components_in(types: Types, path: str) -> Iterator[Component]:
    """With those that it passes on from other files, so a component may come more than once."""
    definitions = types.definitions
    exports = [name for space, name in definitions.exports(path).names if space == "value"]
    for export in sorted(exports, key=lambda name: name == "default"):
        declared = definitions.export(path, export, "value")
        if isinstance(declared, Declared):
            found = anatomy(types, declared)
            name = _default_name(found, path) if export == "default" else export
            if _is_component(name, found, path):
                yield Component(name, path, export, declared, found)


def _default_name(found: Anatomy, path: str) -> str:
    written = (*(declared.name for declared in found.names), found.body["name"].text)
    *folders, file = path.split("/")
    stem = folders[-1] if file.startswith("index.") and folders else file.partition(".")[0]
    from_file = "".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+", stem)) or "Default"
    return next(
        (name for name in written if name not in ("", "default")),
        from_file if _has_markup(found.body) or found.is_certain else "",
    )


def _is_component(name: str, found: Anatomy, path: str) -> bool:
    if not (name[:1].isupper() and name.replace("$", "_").isidentifier()) or name in _ROUTE_HANDLERS:
        return False
    if found.is_certain:
        return True
    if found.body.kind in CLASSES:
        return any(member["name"].text == "render" and _has_markup(member) for member in found.body["body"].parts)
    # Another name for a package's component, or one that renders only its children.
    is_plausible = (
        path.endswith("x") and not (name.isupper() and len(name) > 1) and not name.endswith(("Context", "Schema"))
    )
    return _has_markup(found.body) or (is_plausible and bool(found.body or found.base))


def _has_markup(body: Code) -> bool:
    return bool(body) and (
        any(body.search("<", *JSX_TAGS)) or "createElement(" in body.text.replace("document.createElement", "")
    )
