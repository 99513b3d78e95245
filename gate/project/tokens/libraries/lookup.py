"""The library themes that apply to a file, handed out so that an audit depends only on what it asks about."""

from msgspec.structs import replace

from gate.project.modules.manifests import dependencies
from gate.project.modules.paths import folders_above
from gate.project.modules.stubs import declared_major
from gate.project.project import Project, memoized
from gate.project.tokens import apps
from gate.project.tokens.libraries.model import Library, LibraryTheme, LibraryToken
from gate.project.tokens.stored_theme import app_theme
from gate.project.tokens.theme import UNKNOWN_COLOR, Paint

# Before this version, Ant Design is themed in Less.
_FIRST_ANT_DESIGN = 5


@memoized
def app_libraries(project: Project, folder: str) -> list[Library]:
    """Those that an app, or a folder above it, depends on."""
    names = {name for above in folders_above(folder) for name in dependencies(project, above)}
    if "antd" in names and (declared_major(project, folder, "antd") or _FIRST_ANT_DESIGN) < _FIRST_ANT_DESIGN:
        names.remove("antd")
    return [library for library in Library if library.value in names]


def libraries_for(project: Project, path: str) -> list[Library]:
    return app_libraries(project, apps.app_of(project, path))


def library_majors(project: Project, path: str) -> dict[Library, int | None]:
    folder = apps.app_of(project, path)
    return {library: declared_major(project, folder, library.value) for library in app_libraries(project, folder)}


def library_theme(project: Project, path: str, library: Library) -> LibraryTheme:
    """One of `libraries_for` that path. Whoever asks depends on all of it."""
    return _stored(project, apps.app_of(project, path), library.value)


def library_color(
    project: Project, path: str, written: str, dark: bool = False, library: Library | None = None, is_text: bool = False
) -> Paint:
    """The colour of `primary.main`, `theme.palette.primary.main` or `var(--mui-palette-primary-main)` in a file.

    None if no library of the app's has such a token. With `is_text`, Mantine's `blue` is the shade that `c` gives.
    """
    folder = apps.app_of(project, path)
    written = written.replace("theme.vars.", "theme.")
    for each in app_libraries(project, folder):
        token = _color_called(project, folder, each.value, written) if library in (None, each) else None
        if token is None:
            continue
        if is_text and written == token.reference and token.variable.endswith("-filled)"):
            token = _color_called(project, folder, each.value, token.variable.replace("-filled)", "-text)")) or token
        theme = app_theme(project, folder)
        is_sure = token.is_sure and not (token.variable and token.variable[4:-1] in theme.declared)
        return (theme.token_color(token, dark) if is_sure else None) or UNKNOWN_COLOR
    return None


def library_modes(project: Project, path: str, library: Library) -> list[bool]:
    """Each mode that a file's app is seen to use, as whether it is dark."""
    return _modes(project, apps.app_of(project, path), library.value)


@memoized
def library_notices(project: Project, folder: str) -> list[str]:
    return [notice for it in app_libraries(project, folder) for notice in _stored(project, folder, it.value).notices]


@memoized
def library_scripts(project: Project, folder: str) -> list[str]:
    """Those in which the values of an app's library themes are written."""
    return [path for it in app_libraries(project, folder) for path in _stored(project, folder, it.value).scripts]


@memoized
def _stored(project: Project, folder: str, package: str) -> LibraryTheme:
    """It has no lines, so that a comment or a moved token leaves it the same."""
    from gate.project.tokens.libraries.build import build_library_theme

    theme = build_library_theme(project, folder, Library(package))
    for table in (theme.colors, theme.spacing):
        table.update({name: replace(token, line=0) for name, token in table.items()})
    return theme


@memoized
def _modes(project: Project, folder: str, package: str) -> list[bool]:
    return _stored(project, folder, package).modes


@memoized
def _color_called(project: Project, folder: str, package: str, written: str) -> LibraryToken | None:
    colors = _stored(project, folder, package).colors.values()
    spellings = ((it, (it.reference, it.member.replace("theme.vars.", "theme."), it.variable)) for it in colors)
    return next((token for token, names in spellings if written and written in names), None)
