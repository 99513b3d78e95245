"""Works out one app's theme."""

from collections.abc import Iterator

from gate.project.modules.importers import WHOLE, files_importing
from gate.project.modules.manifests import dependencies
from gate.project.project import Project
from gate.project.selection import STYLESHEETS
from gate.project.tokens import apps
from gate.project.tokens.cascade import add_default_variables, add_sheets
from gate.project.tokens.css_in_js import add_theme_objects
from gate.project.tokens.draft import Draft
from gate.project.tokens.dtcg import add_dtcg_tokens
from gate.project.tokens.stylesheets import Sheet, imported_sheet, read_sheet, with_imports
from gate.project.tokens.tailwind_config import ADDS_NO_TOKENS, read_tailwind_config
from gate.project.tokens.tailwind_setup import TailwindSetup, content_starts, find_setup, own_setup
from gate.project.tokens.token_files import find_sources
from gate.project.tokens.utility_scales import SCALES

# Their stylesheets, often imported by a script, have classes that look like Tailwind's.
_CSS_FRAMEWORKS = ("bootstrap", "react-bootstrap", "reactstrap", "bulma", "daisyui", "primeflex", "@ionic/react")


def build_theme(project: Project, folder: str) -> Draft:
    sources = find_sources(project, folder)
    setup, lenders = find_setup(project, folder, sources.named)
    theme = Draft(folder=folder, tailwind=setup.version, entries=[*filter(None, [setup.config]), *setup.entries])
    theme.host = next((app for app in lenders if app in apps.apps_using(project, folder)), folder)
    named_sheets = [path for path in sources.named if path.endswith(STYLESHEETS)]
    loaded = with_imports(project, [*setup.entries, *named_sheets])
    others = [path for app in (folder, *lenders) for path in apps.own_sheets(project, app)]
    others += (path for app in (folder, *lenders) for path in _sheets_of_packages(project, app))
    sheets = {path: read_sheet(project, path) for path in (*loaded, *with_imports(project, others))}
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
    if len([app for app in lenders if own_setup(project, app).version]) > 1:
        # A class that one of these apps lacks may be meant for another.
        theme.leave_open(SCALES)
    theme.kinds = sorted(theme.named)
    return theme


def _sheets_of_packages(project: Project, folder: str) -> Iterator[str]:
    """Those with variables that an app's scripts import from other packages of the workspace."""
    for package in apps.packages_used_by(project, folder):
        for path in apps.own_sheets(project, package):
            if any(read_sheet(project, inner).definitions for inner in with_imports(project, [path])):
                users = files_importing(project, path, WHOLE)
                yield from [path] if apps.own_files(project, folder, users) else ()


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
    return {path: read_sheet(project, path) for path in with_imports(project, lenders)}


def _add_tailwind(project: Project, theme: Draft, setup: TailwindSetup, loaded: dict[str, Sheet]) -> None:
    if setup.version and not (setup.config or (setup.entries and setup.version == 4)):
        theme.leave_open(SCALES)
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
        theme.closed_scales = sorted(config.replaced)
        theme.leave_open(config.open_scales)
        theme.prefix = theme.prefix or config.prefix
        theme.content = content_starts(setup.config or "", config.content)
        theme.has_safelist = config.has_safelist
        theme.add_scripts(config.scripts)
        theme.notices += config.notices


def _note_foreign_styles(project: Project, theme: Draft, sheets: dict[str, Sheet], loaded: list[str]) -> None:
    for path, sheet in sheets.items():
        missing = [name for name in sheet.imports if not imported_sheet(project, path, name)]
        for name in (*missing, *sheet.plugins):
            if ADDS_NO_TOKENS.fullmatch(name):
                continue
            theme.has_foreign_styles = True
            if path in loaded and (theme.tailwind == 4 or name.startswith(".")):
                theme.leave_open(SCALES)
                theme.notices.append(f"{path}: gate cannot read `{name}`, so any tokens from there are unknown.")
    if any(name in _CSS_FRAMEWORKS for name in dependencies(project, theme.folder)):
        theme.has_foreign_styles = True
        theme.leave_open(SCALES)
