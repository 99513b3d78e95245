"""Works out what one app makes of a library's theme."""

from collections.abc import Iterable

from msgspec.structs import replace

from gate.project.modules.paths import folders_above
from gate.project.modules.stubs import declared_major
from gate.project.project import Project
from gate.project.tokens import apps
from gate.project.tokens.color import parse_color
from gate.project.tokens.libraries.ant_design import AntDesign
from gate.project.tokens.libraries.chakra import Chakra
from gate.project.tokens.libraries.kit import Kit, Scheme
from gate.project.tokens.libraries.mantine import Mantine
from gate.project.tokens.libraries.model import Library, LibraryTheme, LibraryToken
from gate.project.tokens.libraries.mui import Mui
from gate.project.tokens.libraries.providers import Given, given_themes, uses_any, without_theme
from gate.project.tokens.theme import UNREAD

_KITS: dict[Library, type[Kit]] = {
    Library.MUI: Mui,
    Library.MANTINE: Mantine,
    Library.CHAKRA: Chakra,
    Library.ANT_DESIGN: AntDesign,
}
_MAX_REFERENCES = 8

Table = dict[str, LibraryToken]


def build_library_theme(project: Project, folder: str, library: Library) -> LibraryTheme:
    kit = _KITS[library](declared_major(project, folder, library.value))
    folders, given = _nearest_themes(project, folder, kit)
    cases = [it.props for it in given] or [without_theme(project, kit)]
    schemes = [_resolved(it, kit) for props in cases for case in props.cases(kit.switch) for it in kit.schemes(case)]
    # The theme that says the most comes first, as others tend to be for one page or one widget.
    schemes.sort(key=lambda it: (it.is_dormant, -sum(bool(t.path) and t.value != UNREAD for t in it.colors)))
    can_switch = uses_any(project, folders, kit.mode_switches)
    in_use = [it for it in schemes if can_switch or not it.is_dormant] or schemes
    modes = sorted({it.is_dark for it in in_use})
    by_mode = [[it for it in (in_use if dark in modes else schemes) if it.is_dark == dark] for dark in (False, True)]
    light, dark = (_agreed(it.colors for it in group) for group in by_mode)
    colors = _in_both_modes(light if False in modes else dark, dark)
    spacing = _agreed(it.spacing for it in in_use)
    entries = sorted({it.path for it in given})
    theme = LibraryTheme(library, kit.major, colors, spacing, modes, any(it.is_provided for it in given), entries)
    theme.scripts = sorted({it.path for scheme in schemes for it in (*scheme.colors, *scheme.spacing) if it.path})
    if given and all(it.value == UNREAD for it in colors.values()):
        theme.notices = [f"{entries[0]}: gate cannot read the {library.title} theme, so its tokens are unknown."]
    return theme


def _nearest_themes(project: Project, folder: str, kit: Kit) -> tuple[list[str], list[Given]]:
    """Its own, or else those of the packages that it uses, of the apps that use it, or of the folders above."""
    folders = [folder]
    above = (it for it in folders_above(folder) if it != folder and it in apps.app_folders(project))
    for more in ([], apps.packages_used_by(project, folder), apps.apps_using(project, folder), above):
        folders += more
        if given := given_themes(project, folders, kit):
            return folders, given
    return folders, []


def _resolved(scheme: Scheme, kit: Kit) -> Scheme:
    """With each colour that is another's variable filled in. A theme with a dark page is dark, whatever it says."""
    by_variable = {it.variable: it for it in scheme.colors if it.variable}
    for token in scheme.colors:
        for _ in range(_MAX_REFERENCES):
            if (other := by_variable.get(token.value)) is None:
                break
            token.value, token.is_sure = other.value, token.is_sure and other.is_sure
    page = next((parse_color(it.value) for it in scheme.colors if it.name == kit.page and it.path), None)
    return scheme._replace(is_dark=True) if page and page.alpha == 1 and sum(page[:3]) < 3 * 96 else scheme


def _agreed(tables: Iterable[list[LibraryToken]]) -> Table:
    """The first known value of each token, which is sure only if every table has that value."""
    every = [{token.name: token for token in table} for table in tables]
    agreed: Table = {}
    for name in {name: None for table in every for name in table}:
        found = [table[name] for table in every if name in table]
        first = next((it for it in found if it.value != UNREAD), found[0])
        is_sure = len(found) == len(every) and all(it.is_sure and it.value == first.value != UNREAD for it in found)
        agreed[name] = replace(first, is_sure=is_sure)
    return agreed


def _in_both_modes(light: Table, dark: Table) -> Table:
    def both(name: str) -> LibraryToken:
        if name not in light:
            return replace(dark[name], value=UNREAD, dark_value=dark[name].value)
        if name not in dark:
            return replace(light[name], dark_value=UNREAD)
        first, other = light[name], dark[name]
        place = first if first.path else other
        is_sure = first.is_sure and (other.is_sure or other.value == UNREAD)
        return replace(first, dark_value=other.value, path=place.path, line=place.line, is_sure=is_sure)

    return {name: both(name) for name in light | dark} if dark else light
