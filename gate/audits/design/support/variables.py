"""Whether anything defines a CSS custom property."""

import re
from contextlib import suppress

import msgspec

from gate.audits.design.support.styles import Styling
from gate.core.cache import code_version
from gate.core.errors import Unreadable
from gate.project.project import Project
from gate.project.selection import SCRIPTS, STYLESHEETS
from gate.project.tokens import apps
from gate.project.tokens.listing import files_named

# Any mention other than a read may be a definition: a key, an argument of `setProperty`, a font's `variable`.
_DEFINITION = re.compile(r"--(?<!\(--)(?<![\w-]--)[\w-]+(?:[$#]\{|[\"'`]\s*\+)?")
_FROM_LIBRARIES = re.compile(
    r"--(?:tw|radix|rac|reka|bs|mui|chakra|mantine|ant|ifm|docusaurus|docsearch|ion|shiki|swiper|toastify|rdp|cmdk|fd"
    r"|vaul|normal|xy|rt|sp|cm|ck|vscode|tg|amplify|clerk|nextra|heroui|nextui|spectrum|md|sl|wp|joy)-"
)
_DEFINING_FILES = (*SCRIPTS, *STYLESHEETS, ".less", ".sass", ".pcss", ".html", ".mdx", ".mjs", ".cjs", ".astro", ".ejs")


def is_undefined(styling: Styling, variable: str, is_color: bool) -> bool:
    """Libraries set variables at run time, so one must also look like a token of the project's to be reported."""
    theme, project = styling.theme, styling.file.project
    if (
        variable in theme.declared
        or variable in theme.variables
        or _FROM_LIBRARIES.match(variable)
        or not theme.declared
    ):
        return False
    family = variable[2:].partition("-")[0]
    is_in_family = sum(name.startswith(f"--{family}-") or name[2:] == family for name in theme.declared) > 0
    if not (is_in_family or (is_color and not theme.has_foreign_styles)):
        return False
    if not is_in_family and any(
        family in re.split(r"[@/-]", package) for package in apps.dependencies(project, theme.folder)
    ):
        return False
    if theme.has_foreign_styles and theme.open_scales:
        return False
    # shadcn's charts define `--color-<series>` from a config object.
    if family == "color" and "Chart" in styling.file.text:
        return False
    return not _defines(_definitions(styling.file.text), variable) and not _is_defined_elsewhere(project, variable)


def _definitions(text: str) -> list[str]:
    """A name that is completed at run time ends with `*`."""
    names = (re.sub(r"[^\w-].*", "*", name, flags=re.DOTALL) for name in _DEFINITION.findall(text))
    return sorted({name for name in names if name not in ("--color-*", "--*")}) if "--" in text else []


def _defines(names: list[str], variable: str) -> bool:
    return any(name == variable or (name.endswith("*") and variable.startswith(name[:-1])) for name in names)


def _is_defined_elsewhere(project: Project, variable: str) -> bool:
    with project.recording() as read:
        index = project.remember("custom properties", lambda: _index(project))
    path = next((path for path, names in index.items() if _defines(names, variable)), None)
    project.reads.update(read if path is None else [path])
    return path is not None


def _index(project: Project) -> dict[str, list[str]]:
    files, key = project.snapshot.files, f"custom properties {code_version()}"
    stored = project.cache.get(key)
    known = msgspec.msgpack.decode(stored, type=dict[str, list[str]]) if stored else {}
    paths = files_named(project, _DEFINING_FILES)
    project.reads.update(paths)
    unread = [path for path in paths if files[path] not in known]
    for path in unread:
        known[files[path]] = []
        with suppress(Unreadable):
            known[files[path]] = _definitions(project.text(path))
    if unread:
        project.cache.put(key, msgspec.msgpack.encode({files[path]: known[files[path]] for path in paths}))
    return {path: names for path in paths if (names := known[files[path]])}
