"""Whether anything defines a CSS custom property."""

import re
from contextlib import suppress

import msgspec

from gate.audits.design.extract.styles import Styling
from gate.core.cache import code_version
from gate.core.errors import Unreadable
from gate.project.modules.resolve import resolve
from gate.project.project import Project
from gate.project.selection import SCRIPTS, STYLESHEETS
from gate.project.tokens import apps
from gate.project.tokens.listing import files_named
from gate.project.tokens.tailwind_config import ADDS_NO_TOKENS

# Any mention other than a read may be a definition: a key, an argument of `setProperty`, a font's `variable`.
_DEFINITION = re.compile(r"--(?<!\(--)(?<![\w-]--)[\w-]+(?:[$#]\{|[\"'`]\s*\+)?")
_STYLESHEET_IMPORT = re.compile(r"""(?:import|from)\s*["']([@\w][^"'\n]*[./]s?css)(?:\?\w+)?["']""")
_FROM_LIBRARIES = re.compile(
    r"--(?:tw|radix|rac|reka|bs|mui|chakra|mantine|ant|ifm|docusaurus|docsearch|ion|shiki|swiper|toastify|rdp|cmdk|fd"
    r"|vaul|normal|xy|rt|sp|cm|ck|vscode|tg|amplify|clerk|nextra|heroui|nextui|spectrum|md|sl|wp|joy)-"
)
_DEFINING_FILES = (*SCRIPTS, *STYLESHEETS, ".less", ".sass", ".pcss", ".html", ".mdx", ".mjs", ".cjs", ".astro", ".ejs")


class _Source(msgspec.Struct, array_like=True, gc=False):
    # A name that is completed at run time ends with `*`.
    defines: list[str] = []
    # The stylesheets that it imports by a package's name.
    stylesheets: list[str] = []


def is_undefined(styling: Styling, variable: str, is_color: bool) -> bool:
    """Libraries set variables too, so one must also look like a token of the project's to be reported."""
    theme, project = styling.theme, styling.file.project
    if variable in theme.declared or variable in theme.variables or _FROM_LIBRARIES.match(variable):
        return False
    family = variable[2:].partition("-")[0]
    if not any(f"{name}-".startswith(f"--{family}-") for name in theme.declared):
        packages = apps.dependencies(project, theme.folder)
        if not (is_color and theme.declared) or any(family in re.split(r"[@/-]", package) for package in packages):
            return False
    # shadcn's charts define `--color-<series>` from a config object.
    if (family == "color" and "Chart" in styling.file.text) or _defines(_read(styling.file.text).defines, variable):
        return False
    with project.recording() as read:
        index = project.remember("custom properties", lambda: _index(project))
    definer = next((path for path, source in index.items() if _defines(source.defines, variable)), None)
    project.reads.update(read if definer is None else [definer])
    if definer is not None:
        return False
    if not theme.has_foreign_styles and not _imports_foreign_styles(project, theme.folder, index):
        return True
    from difflib import get_close_matches

    # Beside a package's stylesheet, only a slip of the keyboard is certain.
    return any(
        len(name) - len(variable) in (-1, 0, 1) and name[:-2] != variable[:-2]
        for name in get_close_matches(variable, theme.declared, 3, 0.9)
    )


def _imports_foreign_styles(project: Project, folder: str, index: dict[str, _Source]) -> bool:
    imports = ((path, name) for path, source in index.items() for name in source.stylesheets if path.startswith(folder))
    return any(not ADDS_NO_TOKENS.fullmatch(name) and resolve(project, path, name) is None for path, name in imports)


def _read(text: str) -> _Source:
    found = _DEFINITION.findall(text) if "--" in text else ()
    names = {re.sub(r"[^\w-].*", "*", name, flags=re.DOTALL) for name in found} - {"--color-*", "--*"}
    return _Source(sorted(names), _STYLESHEET_IMPORT.findall(text) if "css" in text else [])


def _defines(names: list[str], variable: str) -> bool:
    return any(name == variable or (name.endswith("*") and variable.startswith(name[:-1])) for name in names)


def _index(project: Project) -> dict[str, _Source]:
    files, key = project.snapshot.files, f"custom properties {code_version()}"
    stored = project.cache.get(key)
    known = msgspec.msgpack.decode(stored, type=dict[str, _Source]) if stored else {}
    paths = files_named(project, _DEFINING_FILES)
    project.reads.update(paths)
    unread = [path for path in paths if files[path] not in known]
    for path in unread:
        known[files[path]] = _Source()
        with suppress(Unreadable):
            known[files[path]] = _read(project.text(path))
    if unread:
        project.cache.put(key, msgspec.msgpack.encode({files[path]: known[files[path]] for path in paths}))
    return {path: source for path in paths if (source := known[files[path]]).defines or source.stylesheets}
