"""Works out one app's theme."""

import posixpath
import re
from typing import NamedTuple

from gate.project.modules.manifests import dependencies
from gate.project.modules.paths import folders_above
from gate.project.modules.resolve import resolve
from gate.project.project import Project
from gate.project.selection import STYLESHEETS
from gate.project.tokens import apps
from gate.project.tokens.apps import CONFIG_NAMES
from gate.project.tokens.cascade import add_default_variables, add_sheets
from gate.project.tokens.dtcg import add_dtcg_tokens
from gate.project.tokens.sheets import Sheet, imported_sheet, read_sheet
from gate.project.tokens.sources import Sources
from gate.project.tokens.tailwind_config import ADDS_NO_TOKENS, read_tailwind_config
from gate.project.tokens.theme import UNREAD, Theme
from gate.project.tokens.theme_objects import add_theme_objects
from gate.project.tokens.utilities import SCALES

# Their stylesheets, often imported by a script, have classes that look like Tailwind's.
_CSS_FRAMEWORKS = ("bootstrap", "react-bootstrap", "reactstrap", "bulma", "daisyui", "primeflex", "@ionic/react")


class _Setup(NamedTuple):
    """Where an app's Tailwind comes from."""

    version: int = 0
    config: str | None = None
    entries: tuple[str, ...] = ()


def build_theme(project: Project, folder: str, sources: Sources) -> Theme:
    setup, lenders = _find_setup(project, folder, sources)
    theme = Theme(folder=folder, tailwind=setup.version, entries=[*filter(None, [setup.config]), *setup.entries])
    theme.host = next((app for app in lenders if app in apps.apps_using(project, folder)), folder)
    named_sheets = [path for path in sources.named if path.endswith(STYLESHEETS)]
    loaded = _with_imports(project, [*setup.entries, *named_sheets])
    others = [path for app in (folder, *lenders) for path in apps.own_sheets(project, app)]
    sheets = {path: read_sheet(project, path) for path in (*loaded, *_with_imports(project, others))}
    if not theme.tailwind:
        sheets |= _borrowed_sheets(project, sheets)
    theme.notices += (
        f"{path}: its tokens are unknown, because {s.problem}." for path, s in sheets.items() if s.problem
    )
    _add_tailwind(project, theme, setup, {path: sheets[path] for path in loaded})
    add_sheets(theme, sheets, loaded)
    _note_foreign_styles(project, theme, sheets, loaded)
    add_theme_objects(project, theme, sources.providers, sources.objects)
    add_dtcg_tokens(project, theme, sources.json, sources.named)
    if len([app for app in lenders if _own_setup(project, app).version]) > 1:
        # A class that one of these apps lacks may be meant for another.
        theme.open_scales |= SCALES
    _parse_colors(theme)
    return theme


def _find_setup(project: Project, folder: str, sources: Sources) -> tuple[_Setup, list[str]]:
    """An app's Tailwind, and the other apps whose stylesheets apply to it."""
    own = _own_setup(project, folder, sources.named)
    users = [app for app in apps.apps_using(project, folder) if _own_setup(project, app).version]
    users.sort(key=lambda app: "react-native" in dependencies(project, app))
    if own.version:
        return own, users[:1] if own.version == 3 else []
    if users:
        return _own_setup(project, users[0]), users
    declared = apps.declared_tailwind(project, folder)
    for package in apps.packages_used_by(project, folder):
        shared = _own_setup(project, package)
        if shared.version == 4 and (declared or _has_postcss(project, folder)):
            return shared, [package]
    for above in list(folders_above(folder))[1:]:
        outer = _own_setup(project, above) if above in apps.app_folders(project) else _Setup()
        if outer.version and (declared or not dependencies(project, folder) or _scans(project, outer, folder)):
            return outer, [above]
    return _Setup(4 if declared < 0 else declared), []


def _own_setup(project: Project, folder: str, named: list[str] | None = None) -> _Setup:
    def find() -> _Setup:
        config = next((path for path in named or () if path.endswith(CONFIG_NAMES)), apps.config_in(project, folder))
        candidates = [*(path for path in named or () if path.endswith(STYLESHEETS)), *apps.own_sheets(project, folder)]
        closures = {path: _with_imports(project, [path]) for path in candidates}
        versions = {path: max(read_sheet(project, p).tailwind for p in closure) for path, closure in closures.items()}
        imported = {inner for path, closure in closures.items() for inner in closure if inner != path}
        entries = [path for path, version in versions.items() if version and path not in imported]
        entries = entries or [path for path, version in versions.items() if version]
        sheets = [(path, read_sheet(project, path)) for entry in entries for path in closures[entry]]
        linked = next(filter(None, (resolve(project, path, c) for path, sheet in sheets for c in sheet.configs)), None)
        version = max(versions.values(), default=0)
        if version == 4 or (apps.declared_tailwind(project, folder) == 4 and entries):
            return _Setup(4, linked, tuple(entries))
        return _Setup(3, linked or config, tuple(entries)) if linked or config or version else _Setup()

    return project.remember(("tailwind setup", folder, *(named or ())), find)


def _has_postcss(project: Project, folder: str) -> bool:
    """An app whose PostCSS config comes from the shared package need not depend on Tailwind itself."""
    return any(project.exists(posixpath.join(folder, f"postcss.config.{ending}")) for ending in ("mjs", "js", "cjs"))


def _scans(project: Project, setup: _Setup, folder: str) -> bool:
    if setup.config is None:
        return False
    starts = _content_starts(setup.config, read_tailwind_config(project, setup.config).content)
    return any(f"{folder}/".startswith(start) or start.startswith(f"{folder}/") for start in starts)


def _content_starts(config: str, globs: list[str]) -> list[str]:
    starts = (
        re.split(r"[*{(\[]", posixpath.normpath(posixpath.join(posixpath.dirname(config), glob)))[0] for glob in globs
    )
    return list(starts)


def _with_imports(project: Project, paths: list[str]) -> list[str]:
    """Each sheet after those that it imports."""
    seen: set[str] = set()
    ordered: list[str] = []

    def visit(path: str) -> None:
        if path not in seen:
            seen.add(path)
            for specifier in read_sheet(project, path).imports:
                if target := imported_sheet(project, path, specifier):
                    visit(target)
            ordered.append(path)

    for path in paths:
        visit(path)
    return ordered


def _borrowed_sheets(project: Project, sheets: dict[str, Sheet]) -> dict[str, Sheet]:
    """Sheets elsewhere in the repository that define variables which this app uses and lacks."""
    lacking = {name for sheet in sheets.values() for name in sheet.used_variables}
    lacking -= {item.name for sheet in sheets.values() for item in sheet.definitions}
    if len(lacking) < 2:
        return {}
    others = [path for path in project.paths_ending(*STYLESHEETS) if path not in sheets]
    lenders = [
        path for path in others if len(lacking & {item.name for item in read_sheet(project, path).definitions}) > 1
    ]
    return {path: read_sheet(project, path) for path in _with_imports(project, lenders)}


def _add_tailwind(project: Project, theme: Theme, setup: _Setup, loaded: dict[str, Sheet]) -> None:
    if setup.version and not (setup.config or (setup.entries and setup.version == 4)):
        theme.open_scales |= SCALES
    if setup.version == 4:
        theme.prefix = next((sheet.prefix for sheet in loaded.values() if sheet.prefix), "")
        if not setup.entries or any(sheet.has_default_theme or sheet.tailwind == 3 for sheet in loaded.values()):
            add_default_variables(theme)
    if setup.version == 3 or setup.config:
        config = read_tailwind_config(project, setup.config or "")
        for scale, tokens in config.scales.items():
            kept = {} if scale in config.replaced else theme.scales.get(scale, {})
            theme.scales[scale] = kept | {
                name: token for name, token in tokens.items() if token.path or setup.version == 3
            }
        theme.closed_scales = set(config.replaced)
        theme.open_scales |= config.open_scales
        theme.prefix = theme.prefix or config.prefix
        theme.content = _content_starts(setup.config or "", config.content)
        theme.has_safelist = config.has_safelist
        theme.scripts |= config.scripts
        theme.notices += config.notices


def _note_foreign_styles(project: Project, theme: Theme, sheets: dict[str, Sheet], loaded: list[str]) -> None:
    for path, sheet in sheets.items():
        missing = [name for name in sheet.imports if not imported_sheet(project, path, name)]
        for name in (*missing, *sheet.plugins):
            if ADDS_NO_TOKENS.fullmatch(name):
                continue
            theme.has_foreign_styles = True
            if path in loaded and (theme.tailwind == 4 or name.startswith(".")):
                theme.open_scales |= SCALES
                theme.notices.append(f"{path}: gate cannot read `{name}`, so any tokens from there are unknown.")
    if any(name in _CSS_FRAMEWORKS for name in dependencies(project, theme.folder)):
        theme.has_foreign_styles = True
        theme.open_scales |= SCALES


def _parse_colors(theme: Theme) -> None:
    tokens = [token for scale, table in theme.scales.items() if "color" in scale for token in table.values()]
    values = [value for token in (*tokens, *theme.named.get("color", ())) for value in (token.value, token.dark_value)]
    for value in (*values, *theme.page.values()):
        for dark in (False, True):
            if value not in ("", UNREAD) and (css := theme.substitute(value, dark)) is not None and css[:1] != "#":
                theme.parsed[css] = theme.css_color(css)
