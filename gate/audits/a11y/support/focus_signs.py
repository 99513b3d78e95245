"""Whether an element's outline is removed, and whether anything else may show that it has focus."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from gate.audits.a11y.styling import sources
from gate.audits.a11y.styling.css_in_js import Found, prop_declarations
from gate.audits.a11y.styling.declarations import UNSEEN, Declaration, Part, When
from gate.audits.a11y.styling.sheets import global_rules
from gate.audits.a11y.styling.styled_uses import with_declarations
from gate.project.dom import reach
from gate.project.dom.element import Element
from gate.project.dom.visibility import class_pieces
from gate.project.evaluate.libraries.class_names import NO_SUCH_VARIANT
from gate.project.evaluate.libraries.styled import StyledClass
from gate.project.evaluate.stub_calls import OWN_STYLES
from gate.project.evaluate.values import Value
from gate.project.modules.importers import files_importing_package
from gate.project.modules.manifests import dependencies
from gate.project.modules.paths import folders_above
from gate.project.project import Project, memoized
from gate.project.render.nodes import Tree
from gate.project.tokens.lookup import theme_for
from gate.project.tokens.theme import Theme

_REMOVING = re.compile(r"(?:focus(?:-visible)?:)?!?outline-(?:none|hidden|0)!?")
_FOR_FOCUS = re.compile(r"focus|highlighted|selected|active[\]=]|data-active")
_SHOWS_NOTHING = re.compile(r".*:!?(?:outline-(?:none|hidden|0)|ring-0|shadow-none|(?:ring|outline)-offset-.*|z-\d+)!?")
_NOTHING = ("none", "0", "0px", "0 none")
_UNSEEN_CLASSES = ("sr-only", "opacity-0")
# What puts styles on the whole page from a script.
_GLOBAL_STYLES = (("styled-components", "createGlobalStyle"), ("@emotion/react", "Global"))


class Focus(NamedTuple):
    """What some styles say."""

    # The class or the declaration that always removes the outline.
    removal: str = ""
    is_removed_by_class: bool = False
    # Some style depends on focus.
    has_sign: bool = False
    # Some style cannot be read, or gives an outline.
    may_have_sign: bool = False


def _together(parts: Iterable[Focus]) -> Focus:
    found = [part for part in parts if any(part)]
    removing = max(found, default=Focus())
    return Focus(*removing[:2], any(it.has_sign for it in found), any(it.may_have_sign for it in found))


def _at_times(focus: Focus, is_certain: bool) -> Focus:
    return focus if is_certain else Focus(has_sign=focus.has_sign, may_have_sign=focus.may_have_sign)


def focus_of(element: Element) -> Focus:
    """An element's own styles."""
    names = element.attribute_names
    # A script may draw the sign.
    has_handler = any(name in names and not element.is_from_library(name) for name in ("onFocus", "onBlur"))
    parts = [Focus(has_sign=has_handler, may_have_sign=OWN_STYLES in names)]
    for piece, is_certain in class_pieces(element.get("className")) if "className" in names else ():
        parts.append(_at_times(_of_piece(element.tree, piece), is_certain))
    given = (element.get(name) for name in ("style", "css", "sx") if name in names)
    return _together(parts + [_of_found(prop_declarations(styles, is_system=False)) for styles in given])


def _of_piece(tree: Tree, piece: Value) -> Focus:
    project = tree.project
    if type(piece) is str:
        theme = theme_for(project, tree.path)
        return theme.remember((Focus, piece), lambda: _together(_of_class(project, theme, it) for it in piece.split()))
    if type(piece) is StyledClass:
        return with_declarations(piece, _of_found, Focus)
    if (rules := sources.rules_of_module_class(project, piece)) is not None:
        return _together(map(_of_rule, rules))
    return Focus(may_have_sign=piece is not NO_SUCH_VARIANT and not sources.is_forwarded(piece))


def _of_class(project: Project, theme: Theme, name: str) -> Focus:
    if not theme.defines_class(name):
        return _of_utility(name) if theme.tailwind else Focus(may_have_sign=True)
    rules = global_rules(project, theme.folder, f".{name}") or ()
    return _together([Focus(may_have_sign=not sources.is_wholly_own(project, theme, name)), *map(_of_rule, rules)])


def _of_utility(name: str) -> Focus:
    if _REMOVING.fullmatch(name):
        return Focus(name, is_removed_by_class=True)
    has_sign = bool(_FOR_FOCUS.search(name)) and not _SHOWS_NOTHING.fullmatch(name)
    return Focus(has_sign=has_sign, may_have_sign=name in _UNSEEN_CLASSES)


def _of_found(found: Found) -> Focus:
    return _together(_at_times(_of_rule(rule), not conditions) for rule, conditions in found)


def _of_rule(rule: Declaration) -> Focus:
    target = rule.target
    is_always = target.part is Part.SELF and (target.when is When.ALWAYS or target.is_any_focus)
    if rule.name == "@apply":
        names = (f"focus:{name}" if target.is_for_focus else name for name in rule.value.split())
        return _at_times(_together(map(_of_utility, names)), is_always)
    if rule.name in ("outline", "outline-style", "outline-width") and is_always and rule.value in _NOTHING:
        return Focus(f"{rule.name}: {rule.value}")
    is_blank = rule.name.startswith(("outline", "box-shadow")) and rule.value in _NOTHING
    is_sign = target.is_for_focus and not is_blank
    return Focus(has_sign=is_sign, may_have_sign=rule.name in (UNSEEN, "outline", "outline-style") and not is_blank)


def has_sign_around(element: Element) -> bool:
    """On a parent, a child or a neighbour, or in the styles of the whole page."""
    project, theme = element.tree.project, theme_for(element.tree.project, element.tree.path)
    inside = (it for it in reach.shown_inside(element) if isinstance(it, Element))
    if any(focus_of(it).has_sign for it in inside):
        return True
    if any(it.has_sign or it.may_have_sign for it in map(focus_of, element.ancestors())):
        return True
    neighbours = element.parent.children if element.parent else ()
    classes = (piece for it in neighbours if isinstance(it, Element) for piece, _ in class_pieces(it.get("className")))
    if any(type(piece) is str and "peer-focus" in piece for piece in classes):
        return True
    hooks = (element.tag, "*", "[role]", "[tabindex]", *sources.matching_attribute_hooks(element, theme))
    rules = (rule for hook in hooks for rule in global_rules(project, theme.folder, hook) or ())
    return any(_of_rule(rule).has_sign for rule in rules) or _has_sign_from_a_script(project, theme.folder)


@memoized
def _has_sign_from_a_script(project: Project, folder: str) -> bool:
    installed = {name for above in folders_above(folder) for name in dependencies(project, above)}
    makers = (it for it in _GLOBAL_STYLES if it[0] in installed)
    paths = (path for package, name in makers for path in files_importing_package(project, package, name))
    return any("focus" in project.text(path) for path in paths)
