"""The components of MUI whose text takes the colours that `sx` gives them. In others, an inner part has its own."""

import posixpath
import re
from typing import NamedTuple

from gate.audits.a11y.contrast.settings import PLAIN, Kind, Setting, unknown
from gate.audits.a11y.styling.sources import is_forwarded, library_part
from gate.project.dom.element import Element
from gate.project.evaluate.values import Items, Record, Value
from gate.project.modules.stubs import declared_major
from gate.project.project import Project, memoized
from gate.project.render.nodes import STYLED
from gate.project.tokens import apps
from gate.project.tokens.libraries.lookup import libraries_for, library_theme
from gate.project.tokens.libraries.model import Library

_LAYOUT = frozenset({"Box", "Stack", "Grid", "Grid2", "Container", "CardContent", "CardActions", "Toolbar"})
_SURFACES = frozenset({"Paper", "Card", "AppBar", "Avatar", "Link", "ButtonBase", "TableCell"})
_WITH_SMALL_TEXT = frozenset({"Button", "Chip", "Fab"})
_SMALL_VARIANTS = ("body1", "body2", "subtitle1", "subtitle2", "caption", "overline", "button")
_SMALL = Setting(Kind.SIZE, 14.0, 14.0)
# Up to this version, `Box`, `Stack`, `Grid` and `Typography` take these as props too.
_LAST_WITH_SYSTEM_PROPS = 7
_SYSTEM_PROPS = ("color", "bgcolor", "backgroundColor", "position", "fontSize", "fontWeight", "typography")


class Look(NamedTuple):
    # What the component has before any `styled()` or `sx`.
    settings: list[Setting]
    sx: Value


def takes_sx(element: Element) -> bool:
    """A component that MUI's `styled` made does."""
    return STYLED in element.attribute_names and Library.MUI in libraries_for(element.tree.project, element.tree.path)


def look_of(element: Element) -> Look | None:
    part = library_part(element)
    if part is None or part.library is not Library.MUI or element.within is None:
        return None
    project, path, props = element.tree.project, element.tree.path, element.within.call.props
    names, is_open = props.shape
    if is_open and not is_forwarded(props.find("sx")):
        return None
    sx = props.find("sx")
    if part.name in _SURFACES or part.name in _WITH_SMALL_TEXT:
        return Look(unknown(PLAIN) + [_SMALL] * (part.name in _WITH_SMALL_TEXT), sx)
    if part.name != "Typography" and part.name not in _LAYOUT:
        return None
    folder = apps.app_of(project, path)
    given = {name: props.find(name) for name in _SYSTEM_PROPS if name in names}
    if given and (declared_major(project, folder, Library.MUI.value) or 0) > _LAST_WITH_SYSTEM_PROPS:
        return Look(unknown(PLAIN), sx)
    settings = []
    if part.name == "Typography":
        is_small = "variant" not in names or props.find("variant") in _SMALL_VARIANTS
        settings = [_SMALL if is_small else Setting(Kind.SIZE)]
        settings += [Setting(Kind.COLOR)] * _may_colour_typography(project, posixpath.join(folder, "package.json"))
    return Look(settings, Items([Record([given]), sx]))


@memoized
def _may_colour_typography(project: Project, path: str) -> bool:
    if Library.MUI not in libraries_for(project, path):
        return True
    entries = library_theme(project, path, Library.MUI).entries
    return any(re.search("[Tt]ypography|components", project.text(entry)) for entry in entries)
