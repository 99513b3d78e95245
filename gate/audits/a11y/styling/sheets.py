"""The rules of stylesheets, filed under what an element must have for them to concern it: a hook.

A hook is written as in a selector: `.card`, `[data-tone]`, `[data-tone=dark]`, `p` or `*`.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from gate.audits.a11y.styling.declarations import Declaration, Target, compounds, declared, resolved, tag_of, target_of
from gate.core.errors import Unreadable
from gate.project.project import Project, memoized
from gate.project.tokens import apps
from gate.project.tokens.stored_theme import app_theme
from gate.project.tokens.stylesheets import read_sheet, with_imports
from gate.syntax.css.statements import read_css

_CLASS = re.compile(r"\.((?:[\w-]|\\.)+)")
_ATTRIBUTE = re.compile(r"""\[([\w-]+)(?:=["']?([^\]"']*)["']?|[^\]]*)\]|#([\w-]+)""")
_QUOTED = re.compile(r""""[^"]*"|'[^']*'""")
_ANY_TAG = re.compile(r"\*|:(?!root|host|export|import|global|local)")


@memoized
def module_rules(project: Project, path: str, name: str) -> list[Declaration] | None:
    """What a CSS module declares for one of its classes. None if it is not seen to have that class."""
    return _sheet_rules(project, path).get(f".{name}")


@memoized
def global_rules(project: Project, folder: str, hook: str) -> list[Declaration] | None:
    """The same for all of an app's stylesheets."""
    sheets = _sheets_by_hook(project, folder).get(hook)
    return None if sheets is None else [it for path in sheets for it in _sheet_rules(project, path)[hook]]


@memoized
def attribute_hooks(project: Project, folder: str) -> dict[str, list[str]]:
    """By the attribute's name."""
    found: dict[str, list[str]] = {}
    for hook in _sheets_by_hook(project, folder):
        if hook.startswith("["):
            found.setdefault(hook[1:-1].partition("=")[0], []).append(hook)
    return found


def app_sheets(project: Project, folder: str) -> list[str]:
    theme = app_theme(project, folder)
    return with_imports(
        project, [*theme.sheets, *(it for app in (folder, theme.host) for it in apps.own_sheets(project, app))]
    )


@memoized
def _sheets_by_hook(project: Project, folder: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for path in app_sheets(project, folder):
        global_classes = set(read_sheet(project, path).classes)
        for hook in _sheet_rules(project, path):
            if not hook.startswith(".") or hook[1:] in global_classes:
                found.setdefault(hook, []).append(path)
    return found


@memoized
def _sheet_rules(project: Project, path: str) -> dict[str, list[Declaration]]:
    try:
        statements = read_css(project.text(path))
    except Unreadable:
        return {}
    found: dict[str, list[Declaration]] = {}
    for position, (name, value, _, context) in enumerate(statements):
        selectors, conditions = resolved(context if name else (*context, value))
        for hook, target in (each for selector in selectors for each in _hooks(selector, conditions)):
            found.setdefault(hook, []).extend(declared(name, value, target, path, position) if name else ())
    return {hook: declarations for hook, declarations in found.items() if declarations or hook.startswith(".")}


@lru_cache(maxsize=1024)
def _hooks(selector: str, conditions: str) -> list[tuple[str, Target]]:
    parts = compounds(selector)
    return [
        (hook, target_of(" ".join((*parts[:index], rest, *parts[index + 1 :])), conditions))
        for index, compound in enumerate(parts)
        for hook, rest in _hooks_in(compound, is_subject=index == len(parts) - 1)
    ]


def _hooks_in(compound: str, is_subject: bool) -> Iterator[tuple[str, str]]:
    """Each with the compound, in which `&` has taken its place."""
    required = compound.partition(":not(")[0]
    classes = list(_CLASS.finditer(_QUOTED.sub(lambda match: "_" * len(match[0]), required)))
    matches = classes or list(_ATTRIBUTE.finditer(required))
    for match in matches:
        if classes:
            yield match[0].replace("\\", ""), f"{compound[: match.start()]}&{compound[match.end() :]}"
        else:
            # The attribute stays in the compound, which is then never taken to hold for certain.
            name, value = ("id", match[3]) if match[3] else match.group(1, 2)
            yield f"[{name}]" if value is None else f"[{name}={value}]", f"&{compound}"
    hook = tag_of(compound) or "*" * bool(_ANY_TAG.match(compound))
    if hook and is_subject and not matches:
        yield hook, f"&{compound.removeprefix(hook)}"
