"""Whether anything defines a CSS custom property."""

import re

import msgspec

from gate.audits.design.extract.styles import Styling
from gate.core.errors import Unreadable
from gate.project.modules.importers import imports_of
from gate.project.modules.manifests import dependencies
from gate.project.modules.resolve import resolve
from gate.project.project import Project, memoized
from gate.project.selection import SCRIPTS, STYLESHEETS
from gate.project.tokens.stored_theme import app_theme
from gate.project.tokens.tailwind_config import ADDS_NO_TOKENS

# Any mention other than a read may be a definition: a key, an argument of `setProperty`, a font's `variable`.
_DEFINITION = re.compile(r"--(?<!\(--)(?<![\w-]--)[\w-]+(?:[$#]\{|[\"'`]\s*\+)?")
_STYLESHEET_IMPORT = re.compile(r"""(?:import|from)\s*["']([@\w][^"'\n]*[./]s?css)(?:\?\w+)?["']""")
_FROM_LIBRARIES = re.compile(
    r"--(?:tw|radix|rac|reka|bs|mui|chakra|mantine|ant|ifm|docusaurus|docsearch|ion|shiki|swiper|toastify|rdp|cmdk|fd"
    r"|vaul|normal|xy|rt|sp|cm|ck|vscode|tg|amplify|clerk|nextra|heroui|nextui|spectrum|md|sl|wp|joy)-"
)
_DEFINING_FILES = (*SCRIPTS, *STYLESHEETS, ".less", ".sass", ".pcss", ".html", ".mdx", ".astro", ".ejs")


class _Source(msgspec.Struct, array_like=True, gc=False):
    # A name that is completed at run time ends with `*`.
    defines: list[str] = []
    # The stylesheets that it imports by a package's name.
    stylesheets: list[str] = []
    # It completes `--color-` at run time, which says too little to count as defining every colour.
    makes_colors: bool = False


def is_undefined(styling: Styling, variable: str, is_color: bool) -> bool:
    """Libraries set variables too, so one must also look like a token of the project's to be reported."""
    theme, project = styling.theme, styling.file.project
    if variable in theme.declared or variable in theme.variables or _FROM_LIBRARIES.match(variable):
        return False
    if not _looks_like_a_token(project, theme.folder, variable) and not (
        is_color and _may_be_a_color_token(project, theme.folder, variable)
    ):
        return False
    # The file's own definitions often spare a look at all the others.
    is_own = _defines(_source(project, styling.file.path).defines, variable)
    return not is_own and _is_missing(project, theme.folder, variable) and not _is_made_from_a_key(styling, variable)


def is_set_nearby(styling: Styling, variable: str) -> bool:
    """The file gives it a value of its own, which may not be the theme's."""
    path = styling.file.path
    return path not in styling.theme.sheets and _defines(_source(styling.file.project, path).defines, variable)


def _is_made_from_a_key(styling: Styling, variable: str) -> bool:
    """Some script sets `--color-${key}`, as shadcn's charts do, and this file has that key or imports that script."""
    project, path, key = styling.file.project, styling.file.path, variable.removeprefix("--color-")
    if key == variable or styling.is_stylesheet or not (makers := _color_makers(project)):
        return False
    has_key = re.search(rf"""(?<![\w-]){re.escape(key)}["']?\s*[:=,"']""", styling.file.text)
    return bool(has_key) or any(maker == path or maker in imports_of(project, path).files for maker in makers)


@memoized
def _color_makers(project: Project) -> list[str]:
    return [path for path, source in _index(project).items() if source.makes_colors]


@memoized
def _looks_like_a_token(project: Project, folder: str, variable: str) -> bool:
    return any(_family(name) == _family(variable) for name in app_theme(project, folder).declared if name[0] == "-")


@memoized
def _may_be_a_color_token(project: Project, folder: str, variable: str) -> bool:
    is_a_librarys = any(_family(variable) in re.split(r"[@/-]", name) for name in dependencies(project, folder))
    return bool(app_theme(project, folder).declared) and not is_a_librarys


def _family(variable: str) -> str:
    return variable[2:].partition("-")[0]


@memoized
def _is_missing(project: Project, folder: str, variable: str) -> bool:
    if any(_defines(source.defines, variable) for source in _index(project).values()):
        return False
    theme = app_theme(project, folder)
    if not theme.has_foreign_styles and not _imports_foreign_styles(project, theme.folder):
        return True
    from difflib import get_close_matches

    # Beside a package's stylesheet, only a slip of the keyboard is certain.
    return any(
        len(name) - len(variable) in (-1, 0, 1) and name[:-2] != variable[:-2]
        for name in get_close_matches(variable, theme.declared, 3, 0.9)
    )


@memoized
def _imports_foreign_styles(project: Project, folder: str) -> bool:
    index = _index(project)
    imports = ((path, name) for path, source in index.items() for name in source.stylesheets if path.startswith(folder))
    return any(not ADDS_NO_TOKENS.fullmatch(name) and resolve(project, path, name) is None for path, name in imports)


def _read(text: str) -> _Source:
    found = _DEFINITION.findall(text) if "--" in text else ()
    names = {re.sub(r"[^\w-].*", "*", name, flags=re.DOTALL) for name in found}
    stylesheets = _STYLESHEET_IMPORT.findall(text) if "css" in text else []
    return _Source(sorted(names - {"--color-*", "--*"}), stylesheets, "--color-*" in names)


def _defines(names: list[str], variable: str) -> bool:
    return any(name == variable or (name.endswith("*") and variable.startswith(name[:-1])) for name in names)


@memoized
def _index(project: Project) -> dict[str, _Source]:
    sources = ((path, _source(project, path)) for path in project.paths_ending(*_DEFINING_FILES))
    return {path: source for path, source in sources if source != _Source()}


@memoized
def _source(project: Project, path: str) -> _Source:
    try:
        return _read(project.text(path))
    except Unreadable:
        return _Source()
