"""Where a component library takes styles, and how a token is written there."""

import re
from enum import Enum, auto
from typing import NamedTuple

from gate.audits.design.extract.expressions import origin_of
from gate.core.rule import Span
from gate.project.tokens.libraries.model import Library, library_of
from gate.syntax.css.statements import css_property
from gate.syntax.lower import facts as ir


class Notation(Enum):
    # The library looks the value up in its theme, as in `sx` and in style props.
    REFERENCE = auto()
    # CSS in a script, whose function is given the theme.
    SCRIPT = auto()
    # A component's own colour prop, or a style that ends up in `style`.
    VALUE = auto()


class Idiom(NamedTuple):
    library: Library
    notation: Notation
    # The attribute, if the library is certain to look up each value that is written inside it.
    looks_up_within: Span | None = None
    # As it is written, such as `mt`. Empty for the value at one breakpoint.
    key: str = ""


_SIDES = {"": "", "t": "-top", "r": "-right", "b": "-bottom", "l": "-left", "x": "-inline", "y": "-block"}
_SIDES |= {"s": "-inline-start", "e": "-inline-end"}
_BOXES = ("margin", "padding")
_SHORTHANDS = {
    **{box[0] + letter: box + side for box in _BOXES for letter, side in _SIDES.items()},
    **{box + axis.upper(): box + _SIDES[axis] for box in _BOXES for axis in "xy"},
    **dict.fromkeys(("bgcolor", "bgColor"), "background-color"),
    **dict.fromkeys(
        ("spacing", "verticalSpacing", "horizontalSpacing", "rowSpacing", "columnSpacing", "gutter"), "gap"
    ),
    "bg": "background",
    "c": "color",
    "textColor": "color",
    "bd": "border",
    "shadow": "box-shadow",
}
_SPACE = r"[mp][trblxy]?|(?:margin|padding)(?:[A-Z]\w*)?|gap|(?:row|column)Gap"
# The keys whose values each library looks up.
_SPACING_KEYS = {
    Library.MUI: re.compile(_SPACE),
    Library.MANTINE: re.compile(r"[mp][trblxyse]?|gap|(?:row|column)Gap"),
    Library.CHAKRA: re.compile(rf"{_SPACE}|[mp][se]"),
}
_COLOR_KEYS = {
    Library.MUI: re.compile(r"color|bgcolor|backgroundColor|border(?:Top|Right|Bottom|Left)?Color"),
    Library.MANTINE: re.compile(r"c|bg"),
    Library.CHAKRA: re.compile(r"color|bg|background|fill|stroke|(?:bg|background|border\w*|outline|caret)Color"),
}
# Other props that hold styles: those that take a step of the scale, and CSS's shorthands.
_OTHER_PROPS = re.compile(r"(?:\w+S|s)pacing|gutter|padding|bd|border(?:Top|Right|Bottom|Left)?|(?:boxS|s)hadow")
_MUI_SYSTEM_COMPONENTS = frozenset({"Box", "Stack", "Typography", "Grid", "Grid2", "Unstable_Grid2"})
# From these versions on, MUI has no system props, and Mantine no Emotion.
_MUI_WITHOUT_PROPS, _MANTINE_WITH_VARIABLES = 9, 7
# Their `sx` has another theme behind it.
_OTHER_SYSTEMS = ("@mui/joy", "theme-ui", "@primer/")


def property_of(key: str, idiom: Idiom | None) -> str:
    """The CSS property that a key of a style object, or a prop, sets."""
    is_short = key in _SHORTHANDS and (key == "bgcolor" or (idiom is not None and idiom.notation is Notation.REFERENCE))
    return _SHORTHANDS[key] if is_short else css_property(key)


def looks_up_color(library: Library, key: str) -> bool:
    return library in _COLOR_KEYS and _COLOR_KEYS[library].fullmatch(key) is not None


def looks_up_spacing(library: Library, key: str) -> bool:
    return library in _SPACING_KEYS and _SPACING_KEYS[library].fullmatch(key) is not None


class Idioms:
    """Those of one file."""

    def __init__(self, facts: ir.Facts, majors: dict[Library, int | None]) -> None:
        """`majors` has each library of the app."""
        self._facts, self._majors = facts, majors

    def _is_before(self, library: Library, major: int) -> bool:
        return (self._majors[library] or major) < major

    def _library(self, expression: ir.Expr) -> Library | None:
        library = library_of(origin_of(self._facts, expression)[1]) if self._majors and expression else None
        return library if library in self._majors else None

    def of_call(self, callee: ir.Expr) -> Idiom | None:
        library = self._library(callee)
        if Library.MUI in self._majors and origin_of(self._facts, callee)[1].startswith("@emotion/"):
            library = Library.MUI
        return library and Idiom(library, Notation.SCRIPT)

    def of_sx(self, element: ir.Jsx | None = None, entry: ir.Entry | None = None) -> Idiom | None:
        """A wrapper's `sx` is taken to be that of the app's library, if only one has it."""
        library = self._library(element.tag) if element else None
        within = Span(entry.start, entry.end) if library and entry else None
        if library is None and not (element and origin_of(self._facts, element.tag)[1].startswith(_OTHER_SYSTEMS)):
            having = [it for it in self._majors if it is Library.MUI or it is Library.CHAKRA or self._has_emotion(it)]
            library = having[0] if len(having) == 1 else None
        if library is None or library is Library.ANT_DESIGN:
            return None
        if library is Library.MANTINE:
            return Idiom(library, Notation.SCRIPT)
        return Idiom(library, Notation.REFERENCE, within)

    def _has_emotion(self, library: Library) -> bool:
        return library is Library.MANTINE and self._is_before(library, _MANTINE_WITH_VARIABLES)

    def of_object(self, element: ir.Jsx, name: str, entry: ir.Entry) -> Idiom | None:
        """For a prop of a library's, other than `sx`, that holds a style object."""
        is_chakras = Library.CHAKRA in self._majors and (name == "css" or name.startswith("_"))
        library = self._library(element.tag) if is_chakras or name in ("style", "styles") else None
        if library is None or (is_chakras and library is not Library.CHAKRA):
            return None
        if not is_chakras:
            return Idiom(
                library, Notation.SCRIPT if name == "styles" and self._has_emotion(library) else Notation.VALUE
            )
        if name == "css" and self._is_before(library, 3):
            return None
        return Idiom(library, Notation.REFERENCE, Span(entry.start, entry.end))

    def of_prop(self, element: ir.Jsx, name: str, entry: ir.Entry) -> Idiom | None:
        """For a prop that holds one colour or one length."""
        if not self._majors or element.tag is None:
            return None
        is_color = name == "color" or name.endswith("Color")
        keyed = [it for it in self._majors if looks_up_color(it, name) or looks_up_spacing(it, name)]
        if not (is_color or keyed or _OTHER_PROPS.fullmatch(name)):
            return None
        library = self._library(element.tag)
        if library is None:
            # A wrapper may hand it on. Only a colour's own syntax tells that it is one.
            passing = [it for it in keyed if name in ("c", "bg", "bgcolor")]
            return Idiom(passing[0], Notation.VALUE, key=name) if passing else None
        # Chakra's `gutter` is a popup's distance in pixels.
        is_style = library in keyed or (_OTHER_PROPS.fullmatch(name) and (library, name) != (Library.CHAKRA, "gutter"))
        if is_style and self._takes_style_props(library, element):
            return Idiom(library, Notation.REFERENCE, Span(entry.start, entry.end) if library in keyed else None, name)
        return Idiom(library, Notation.VALUE, key=name) if is_color else None

    def _takes_style_props(self, library: Library, element: ir.Jsx) -> bool:
        name, module = origin_of(self._facts, element.tag)
        if library is Library.MUI:
            is_system = (module.rpartition("/")[2] if name == "default" else name) in _MUI_SYSTEM_COMPONENTS
            return is_system and (self._majors[library] or 0) < _MUI_WITHOUT_PROPS
        return library is not Library.ANT_DESIGN
