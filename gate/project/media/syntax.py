"""Where the names of one script are used, and which of its code is put into something that draws."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from msgspec import Struct

from gate.project.media.medium import Medium
from gate.syntax.tree.code import Code, Source
from gate.syntax.tree.names import Declared, declaration, declared_in, exports_of, uses_of

_TAGS = ("jsx_opening_element", "jsx_self_closing_element")
_TAKERS = ("jsx_element", "jsx_self_closing_element", "call_expression", "new_expression")
_DECLARATIONS = ("variable_declarator", "function_declaration", "class_declaration")
_NO_USE = (
    "import_specifier",
    "import_clause",
    "namespace_import",
    "export_specifier",
    "export_statement",
    "type_query",
)
DEFAULT = "default"


class Places(Struct, array_like=True):
    """Where some code ends up: in a medium, or wherever some top-level definitions of its file do."""

    media: list[Medium] = []
    owners: list[str] = []


@lru_cache(maxsize=32)
def root_of(path: str, text: str) -> Code:
    return Source(path, text).root


def top_level(root: Code) -> Iterator[Declared]:
    return (declared for (space, _), declared in declared_in(root).items() if space == "value")


def own_definitions(root: Code) -> list[Declared]:
    """With an `export default` that has no name."""
    default = exports_of(root).names.get(("value", DEFAULT))
    return [it for it in dict.fromkeys((*top_level(root), default)) if it and not it.imported]


def names_in(root: Code, parts: list[Code]) -> list[str]:
    """The top-level names that these parts of a script may use."""
    words = {word for part in parts for word in re.findall(r"[\w$]+", part.text)}
    return [declared.name for declared in top_level(root) if declared.name in words]


def is_type_import(declared: Declared) -> bool:
    statement = declared.code
    marked = statement.search(r"\btype\s+[\w$]", "import_specifier")
    return statement.has("type") or any(specifier.part(-1).text == declared.name for specifier in marked)


def outermost_tags(code: Code) -> Iterator[str]:
    end = 0
    for tag in code.search(r"<(?=[A-Za-z_$])", *_TAGS):
        if tag.start >= end and tag["name"].text not in ("Fragment", "React.Fragment"):
            end = (tag.parent if tag.kind == "jsx_opening_element" else tag).end
            yield _top_name(tag["name"])


def callees_given_first_parameter(definition: Code) -> Iterator[str]:
    """As `ImageResponse` in `(card) => new ImageResponse(card, size)`."""
    function = definition["value"].bare or definition
    for parameter in function.parameters()[:1]:
        name = (parameter["pattern"] or parameter).text
        declared = declared_in(function).get(("value", name))
        for use in uses_of(declared) if declared else ():
            if use.parent.kind == "arguments" and use.parent.part(0) is use:
                yield _top_name(_head(use.parent.parent))


def real_uses(declared: Declared) -> list[Code]:
    """Without its declaration, its export and its mentions in types."""
    own = declared.code["name"]
    return [use for use in uses_of(declared) if not own.holds(use) and use.parent.kind not in _NO_USE]


def places_of(uses: list[Code], drawers: Mapping[str, Medium]) -> Places:
    """A local variable is followed to its own uses."""
    media, owners = set[Medium](), set[str]()
    waiting, followed = list(uses), set[Code]()
    for use in waiting:
        for code in (use, *use.ancestors()):
            if medium := _drawn_by(code, drawers):
                media.add(medium)
                break
            if code.parent.kind == "program":
                found = _owners(code, use)
                owners.update(found)
                media.update(() if found else [Medium.PAGE])
                break
            if drawers and code.kind in _DECLARATIONS and (further := _local_uses(code)):
                waiting += () if code in followed else further
                followed.add(code)
                break
    return Places(sorted(media), sorted(owners))


def _drawn_by(code: Code, drawers: Mapping[str, Medium]) -> Medium | None:
    if code.kind not in _TAKERS:
        return None
    head = _head(code)
    # Many runtimes have their own, and it may have been loaded with `await import(…)`.
    if head.text == "ImageResponse" and code.kind == "new_expression":
        return Medium.IMAGE
    return drawers.get(_top_name(head)) if head and drawers else None


def _head(code: Code) -> Code:
    """The tag of an element, or what a call calls."""
    if code.kind in ("jsx_element", "jsx_self_closing_element"):
        return (code["open_tag"] or code)["name"]
    return code["function"] or code["constructor"]


def _top_name(head: Code) -> str:
    """The top-level name that a tag or a callee starts with, if it does."""
    while head["object"]:
        head = head["object"]
    is_host = head.parent.kind in _TAGS and head.text[:1].islower()
    declared = declaration(head, head.text, "value") if head.kind == "identifier" and not is_host else None
    return declared.name if declared and declared.scope.kind == "program" else ""


def _local_uses(code: Code) -> list[Code]:
    declared = declaration(code, code["name"].text, "value")
    if declared is None or declared.scope.kind == "program":
        return []
    return [use for use in real_uses(declared) if not code.holds(use)]


def _owners(statement: Code, use: Code) -> list[str]:
    if names := [it.name for it in top_level(statement.parent) if not it.imported and it.code.holds(use)]:
        return names
    if statement.kind == "export_statement":
        return [DEFAULT]
    # As in `Card.displayName = "Card"`.
    return list(filter(None, [_top_name(statement.part(0)["left"])]))
