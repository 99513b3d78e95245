"""A rendered tree as indented text."""

import json
from collections.abc import Iterator

from gate.core.text import position
from gate.engine.patches.views import trees_at
from gate.project.dom import reach, visibility
from gate.project.dom.element import Element, top_of
from gate.project.dom.names import accessible_name
from gate.project.evaluate.values import Closure, Joined, Record, Value, as_text, options
from gate.project.modules.exports import facts_or_nothing
from gate.project.project import Project
from gate.project.render.nodes import PORTAL_TAG, Content
from gate.tools.excerpt import clipped


def outline(project: Project, path: str, name: str, line: int | None) -> str:
    facts, text = facts_or_nothing(project, path), project.text(path)
    lines: list[str] = []
    for tree in (tree for statement in facts.statements for tree in trees_at(project, path, statement.start)):
        title = "(other JSX)" if tree.component is None else facts.functions[tree.component].name
        roots = top_of(tree)
        if line is not None:
            elements = [n for n in reach.nearby(tree) if isinstance(n, Element) and position(text, n.start)[0] == line]
            roots = [element for element in elements if not any(around in elements for around in element.ancestors())]
        if roots and name in ("", title):
            lines += [f"{title}:", *(row for root in roots for row in _rows(project, root, 1))]
    return "\n".join(lines)


def _rows(project: Project, node: Element | Content, depth: int) -> Iterator[str]:
    indent = "  " * depth
    if isinstance(node, Content):
        yield indent + _shown(node.value)
        return
    frame, jsx = node.created.frame, node.created.jsx
    if node.tag == PORTAL_TAG:
        yield f"{indent}(portal)"
    else:
        where = f"{frame.path}:{position(project.text(frame.path), jsx.start)[0]}"
        tag = " ".join([node.tag or f"?{jsx.name}", *_attributes(node)])
        yield f"{indent}<{tag}>  {', '.join([*traits(node), where])}"
    for child in node.children if node.tag != "svg" else ():
        yield from _rows(project, child, depth + 1)


def _attributes(element: Element) -> Iterator[str]:
    for name in element.attribute_names:
        if name == "className":
            pieces = visibility.class_pieces(element.get(name))
            yield f'className="{clipped(" ".join(p if type(p) is str else "?" for p, _ in pieces), 300)}"'
        elif name != "children" and not name.startswith("$") and element.has(name):
            yield f"{name}={_shown(element.get(name))}"
    yield from ["{...?}"] * element.is_open


def traits(element: Element) -> Iterator[str]:
    if element.role not in (None, "", "generic"):
        yield f"role {element.role}"
        yield _name(element)
    if element.is_hidden:
        yield "hidden"
    if element.place.assumed and (element.parent is None or element.parent.place.assumed != element.place.assumed):
        yield "conditional"


def _name(element: Element) -> str:
    """Its pieces are not joined, since they may be those of different branches."""
    pieces = ["?" if piece is None else _shown(piece) for piece in dict.fromkeys(accessible_name(element).pieces)]
    if len(pieces) > 1:
        return f"name from {clipped(' '.join(pieces), 160)}"
    return f"name {pieces[0]}" if pieces else "no name"


def _shown(value: Value) -> str:
    return " or ".join(dict.fromkeys(map(_option, options(value))))


def _option(value: Value) -> str:
    if type(value) is Record:
        return f"{{{clipped(', '.join(value.shape[0]), 120)}}}"
    text = "".join(as_text(part) or "?" for part in value.parts) if type(value) is Joined else as_text(value)
    if text is not None:
        return json.dumps(clipped(text, 120), ensure_ascii=False)
    return "absent" if value is None else "function" if type(value) is Closure else "?"
