"""What a Tailwind class would do on an element, in place of its `style`."""

import re
from collections.abc import Iterator
from enum import IntEnum

from gate.audits.design.extract.styles import Styling
from gate.audits.design.extract.styling_habits import STYLESHEET, STYLING_PACKAGE
from gate.project.evaluate.libraries.class_names import ClassList
from gate.project.evaluate.stub_calls import OWN_STYLES
from gate.project.evaluate.values import Choice, Created, External, Joined, Record, Unknown, Value
from gate.project.modules.exports import facts_or_nothing
from gate.project.modules.importers import WHOLE, files_importing, imports_of
from gate.project.project import Project, memoized
from gate.project.render.nodes import STYLED, Host, Node, flattened
from gate.project.render.renderer import Renderer
from gate.project.selection import SCRIPTS
from gate.syntax.lower import facts as ir

# Given to a component as a class and as a key of its style, to see where each arrives.
_TRACER = "gate-tracer"


class Effect(IntEnum):
    NONE = 0
    # Some other rule may outrank it, as none can an inline style.
    MAY_LOSE = 1
    WINS = 2


def class_effect(styling: Styling, jsx: ir.Jsx, properties: list[str]) -> Effect:
    file, theme = styling.file, styling.theme
    effect = Effect.WINS if jsx.tag is None else _through_component(styling, jsx)
    if effect is Effect.NONE or _is_on_bare_pages(file.project, file.path, set()):
        return Effect.NONE
    is_unscanned = theme.tailwind == 3 and theme.content and not file.path.startswith(tuple(theme.content))
    rivals = (f"{tag} {name.partition('-')[0]}" for tag in (jsx.name, "*") for name in properties)
    may_lose = is_unscanned or _has_own_class(styling, jsx) or any(rival in theme.element_styles for rival in rivals)
    return Effect.MAY_LOSE if may_lose else effect


def _has_own_class(styling: Styling, jsx: ir.Jsx) -> bool:
    """From the app's stylesheets, or from a CSS module."""
    entry, file = jsx.attribute("className"), styling.file
    if entry is None:
        return False
    imports = ((it.name, it.value) for it in file.facts.bindings)
    modules = {name for name, value in imports if type(value) is ir.Import and STYLESHEET.search(value.specifier)}
    words = re.findall(r"[\w-]+", file.text[entry.start : entry.end])[1:]
    return any(word in modules or styling.theme.defines_class(word) for word in words)


def _through_component(styling: Styling, jsx: ir.Jsx) -> Effect:
    file = styling.file
    tree = Renderer(file.project, file.path, Host)
    frame = tree.evaluator.alone(file.path, jsx.function)
    traced: dict[str, Value] = {"style": Record([{_TRACER: True}]), "className": _TRACER}
    if jsx.attribute("children"):
        traced["children"] = Unknown("content")
    element = Created(file.facts.elements.index(jsx), frame, Record([*jsx.attributes, traced], frame))
    tree.render(element, tree.somewhere(frame), tree.roots)
    effect = min((_on_host(it) for it in _hosts(tree.roots) if _is_traced(it.get("style"))), default=Effect.NONE)
    tree.discard()
    return effect


def _hosts(nodes: list[Node]) -> Iterator[Host]:
    for node in flattened(nodes):
        if isinstance(node, Host):
            yield node
            yield from _hosts(node.unresolved)


def _on_host(host: Host) -> Effect:
    classes = host.get("className")
    part = host.library.call.created.type if host.library else None
    is_styled = host.has(OWN_STYLES) or (type(part) is External and STYLING_PACKAGE.match(part.package))
    if not host.tag or is_styled or not _is_traced(classes):
        return Effect.NONE
    is_last_word = classes == _TRACER or (type(classes) is ClassList and classes.is_merged)
    # A library with no stylesheet may still set inline styles of its own.
    return Effect.WINS if is_last_word and not host.library and not host.has(STYLED) else Effect.MAY_LOSE


def _is_traced(value: Value) -> bool:
    if type(value) is Choice:
        return _is_traced(value.yes) or _is_traced(value.no)
    if type(value) is ClassList or type(value) is Joined:
        return any(map(_is_traced, value.parts))
    return value.find(_TRACER) is True if type(value) is Record else type(value) is str and _TRACER in value


def _is_on_bare_pages(project: Project, path: str, seen: set[str]) -> bool:
    """It is, or is only used by, a whole document that loads no stylesheet."""
    seen.add(path)
    if _is_document(project, path):
        return not _loads_stylesheet(project, path)
    users = files_importing(project, path, WHOLE)
    return bool(users) and all(user in seen or _is_on_bare_pages(project, user, seen) for user in users)


@memoized
def _is_document(project: Project, path: str) -> bool:
    return "<html" in project.text(path) and any(jsx.name == "html" for jsx in facts_or_nothing(project, path).elements)


@memoized
def _loads_stylesheet(project: Project, document: str) -> bool:
    facts = facts_or_nothing(project, document)
    for jsx in facts.elements:
        # A framework's component in the head, such as `<Links />`, may write the link.
        is_in_head = jsx.parent >= 0 and facts.elements[jsx.parent].name == "head"
        if (is_in_head and jsx.tag is not None) or (jsx.name in ("link", "script") and _may_load_css(jsx)):
            return True
    scripts = [document]
    for script in scripts:
        imports = imports_of(project, script)
        if any(map(STYLESHEET.search, (*imports.files, *imports.packages))):
            return True
        scripts += (path for path in imports.files if path.endswith(SCRIPTS) and path not in scripts)
    return False


def _may_load_css(jsx: ir.Jsx) -> bool:
    rel = jsx.attribute("rel")
    return rel is None or type(rel.value) is not ir.Text or rel.value.value == "stylesheet"
