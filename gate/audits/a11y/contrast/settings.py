"""What one class or one CSS declaration says about an element's colours and its text."""

import re
from collections.abc import Iterator
from enum import IntEnum, auto
from functools import partial
from typing import NamedTuple

from gate.audits.a11y.contrast.colors import Colors, Spelling
from gate.audits.a11y.contrast.ratios import CLEAR
from gate.audits.a11y.styling.declarations import UNSEEN, Declaration, Part, Target, When, declared, target_of
from gate.project.tokens.color import Color
from gate.syntax.css.classes import ClassName


class Kind(IntEnum):
    COLOR = auto()
    BACKGROUND = auto()
    SIZE = auto()
    WEIGHT = auto()
    OPACITY = auto()
    # Tailwind 3's `text-opacity-50` and `bg-opacity-50`.
    COLOR_OPACITY = auto()
    BACKGROUND_OPACITY = auto()
    # The text is not meant to be read, or has an outline, or is in another theme.
    EXEMPT = auto()
    # The element is placed over something other than its parent, or shares a cell of a grid.
    FLOATS = auto()
    STACKED = auto()
    # It gives a custom property, which `written` names, another value.
    REDEFINES = auto()
    # It colours what is inside it: elements of the tag that `written` names, or any.
    REACHES_IN = auto()
    # It styles an `svg` inside it.
    HOLDS_ICON = auto()
    WIDTH = auto()
    HEIGHT = auto()


PLAIN, INLINE, IMPORTANT, UNREADABLE = 0, 2, 4, 8


class Setting(NamedTuple):
    """Its values in the light and dark themes are None where the source does not tell."""

    kind: Kind
    light: Color | float | None = None
    dark: Color | float | None = None
    written: str = ""
    # A higher rank wins.
    rank: int = PLAIN
    is_dark_only: bool = False
    # Of a colour.
    spelling: Spelling = Spelling("")
    # The stylesheet that it is written in, if any, and its place there.
    sheet: str = ""
    position: int = 0

    def value(self, is_dark: bool) -> Color | float | None:
        return self.dark if is_dark else self.light


def unknown(rank: int = UNREADABLE) -> list[Setting]:
    return [Setting(kind, rank=rank) for kind in (Kind.COLOR, Kind.BACKGROUND, Kind.SIZE)]


# The element is not always in one of these states, so its plain classes are seen too.
_PASSING_STATE = re.compile(
    r"(?:group-|peer-|has-|not-)?\[?:?(?:hover|focus|active|disabled|visited|invalid|aria-(?:disabled|invalid)"
    r"|data-\[?(?:disabled|highlighted))|placeholder|selection|file|marker|print|.*(?:svg|:hover|:focus|disabled)"
)
_EXEMPTING = frozenset({"sr-only", "cursor-not-allowed", "bg-clip-text", "invisible", "text-transparent"})
_PAINTING = re.compile(
    r"bg-(?:gradient|linear|radial|conic|\[(?:url|image|linear|radial|conic|repeating)|\(image)|mix-blend|invert$"
)
_ONE_THEME = re.compile(r"dark:(?:hidden|block|inline|flex|grid|inline-\w+)")
_WEIGHTS = {"thin": 100, "extralight": 200, "light": 300, "normal": 400, "medium": 500, "semibold": 600}
_WEIGHTS |= {"bold": 700, "extrabold": 800, "black": 900}
_OPACITIES = {"opacity": Kind.OPACITY, "text-opacity": Kind.COLOR_OPACITY, "bg-opacity": Kind.BACKGROUND_OPACITY}
_KINDS = {
    "color": Kind.COLOR,
    "-webkit-text-fill-color": Kind.EXEMPT,
    "opacity": Kind.OPACITY,
    **dict.fromkeys(("background", "background-color", "background-image"), Kind.BACKGROUND),
    **dict.fromkeys(("filter", "mix-blend-mode", "text-shadow", "visibility", "cursor"), Kind.EXEMPT),
    **dict.fromkeys(("-webkit-text-stroke", "-webkit-text-stroke-width"), Kind.EXEMPT),
    "font": Kind.SIZE,
    "font-size": Kind.SIZE,
    "font-weight": Kind.WEIGHT,
    "position": Kind.FLOATS,
    "grid-area": Kind.STACKED,
    "width": Kind.WIDTH,
    "height": Kind.HEIGHT,
}
# These say something only with these values, and the rest with any but `_NO_EFFECT`.
_ONLY_WITH = {"position": ("absolute", "fixed"), "cursor": ("not-allowed",), "visibility": ("hidden", "collapse")}
_NO_EFFECT = ("none", "normal", "0", "unset", "initial")
_MEASURED = (Kind.COLOR, Kind.BACKGROUND, Kind.SIZE, Kind.WEIGHT, Kind.OPACITY)


def of_utility(colors: Colors, text: str) -> list[Setting]:
    """What a class of Tailwind's sets."""
    return colors.theme.remember((of_utility, text), partial(_of_utility, colors, text))


def _of_utility(colors: Colors, text: str) -> list[Setting]:
    if _ONE_THEME.fullmatch(text):
        return [Setting(Kind.EXEMPT, written=text, is_dark_only=text == "dark:hidden")]
    name = colors.theme.parse(text)
    variants = [variant for variant in name.variants if variant != "dark"]
    if any(map(_PASSING_STATE.match, variants)):
        return []
    rank, is_dark_only = IMPORTANT if name.is_important else PLAIN, "dark" in name.variants
    if name.value.startswith("[--") and not name.utility:
        found = [Setting(Kind.REDEFINES, written=name.value[1:].partition(":")[0])]
    elif not name.utility and name.hint:
        found = [it for each in declared(name.hint, name.css, Target()) for it in of_declaration(colors, each)]
    else:
        found = list(_meaning(colors, name))
    if not variants:
        return [
            it._replace(written=it.written or text, rank=max(rank, it.rank), is_dark_only=is_dark_only) for it in found
        ]
    target = _target_of_variants(variants, is_dark_only)
    # Large text on a wide screen is still small on a narrow one, and text hidden there is still shown here.
    kept = (it for it in found if it.kind not in (Kind.SIZE, Kind.WEIGHT) and it.written not in _EXEMPTING)
    return [aimed for it in kept for aimed in _aimed(it._replace(written=it.written or text), target)]


def _target_of_variants(variants: list[str], is_dark_only: bool) -> Target:
    when = When.DARK if is_dark_only else When.SOMETIMES
    if "before" in variants or "after" in variants:
        return Target(Part.BACKDROP, when)
    if "*" in variants or "**" in variants:
        return Target(Part.INSIDE, when)
    selector = next((it[1:-1].replace("_", " ") for it in variants if it.startswith("[&")), "&")
    target = target_of(selector, "")
    return Target(target.part, when, target.tag)


def _meaning(colors: Colors, name: ClassName) -> Iterator[Setting]:
    theme, utility = colors.theme, name.utility
    base = f"{utility}-{name.value}" if name.value else utility
    if base in _EXEMPTING:
        yield Setting(Kind.EXEMPT, written=base)
    elif (utility == "text-shadow" and name.value != "none") or (utility == "drop-shadow" and name.is_arbitrary):
        yield Setting(Kind.EXEMPT)
    elif base in ("absolute", "fixed"):
        yield Setting(Kind.FLOATS)
    elif base == "row-start-1":
        yield Setting(Kind.STACKED)
    elif _PAINTING.search(name.text) or (utility == "bg" and theme.token(("background-image",), name.value)):
        yield Setting(Kind.BACKGROUND, rank=UNREADABLE)
    elif utility in _OPACITIES:
        share = float(name.value) / 100 if name.value.isdecimal() else None
        yield Setting(_OPACITIES[utility], share, share)
    elif utility == "font" and name.value in _WEIGHTS:
        yield Setting(Kind.WEIGHT, _WEIGHTS[name.value], _WEIGHTS[name.value])
    elif utility in ("text", "bg"):
        if theme.color_value(name) is not None:
            yield _color(colors, Kind.COLOR if utility == "text" else Kind.BACKGROUND, Spelling(name.text, True))
        elif utility == "text" and ((size := theme.font_size(name)) or name.is_arbitrary):
            yield Setting(Kind.SIZE, size, size)


def _color(colors: Colors, kind: Kind, spelling: Spelling) -> Setting:
    light, dark = colors.of(spelling, False), colors.of(spelling, True)
    # It may be a picture, which no colour covers.
    rank = UNREADABLE if light is None and kind is Kind.BACKGROUND else PLAIN
    return Setting(kind, light, dark, rank=rank, spelling=spelling)


def of_declaration(colors: Colors, declaration: Declaration, rank: int = PLAIN) -> list[Setting]:
    name, value, target = declaration.name, declaration.value, declaration.target
    if target.when is When.PASSING or target.part is Part.ELSEWHERE:
        return []
    if name == "@apply":
        found = [it for text in value.split() for it in of_utility(colors, text)]
    else:
        found = _declared(colors, name, value)
    if target.part is not Part.SELF or target.when is not When.ALWAYS:
        icon = [Setting(Kind.HOLDS_ICON)] if target.tag == "svg" else []
        return icon or [aimed for it in found for aimed in _aimed(it, target)]
    rank, sheet, position = IMPORTANT if declaration.is_important else rank, declaration.sheet, declaration.position
    return [it._replace(rank=max(rank, it.rank), sheet=sheet, position=position) for it in found]


def _declared(colors: Colors, name: str, value: str) -> list[Setting]:
    if name.startswith("--"):
        return [Setting(Kind.REDEFINES, written=name)]
    if name in (UNSEEN, "all"):
        return unknown(UNREADABLE if name == UNSEEN else PLAIN)
    kind, written = _KINDS.get(name), f"{name}: {value}"
    if kind is None or value not in _ONLY_WITH.get(name, (value,)):
        return []
    if name == "background-image":
        return [] if value in _NO_EFFECT else [Setting(kind, rank=UNREADABLE)]
    if kind is Kind.BACKGROUND and value in _NO_EFFECT:
        return [Setting(kind, CLEAR, CLEAR, written)]
    if kind in (Kind.COLOR, Kind.BACKGROUND):
        return [_color(colors, kind, Spelling(value))._replace(written=written)]
    if kind in _MEASURED:
        measure = _WEIGHTS.get(value) if kind is Kind.WEIGHT and value.isalpha() else colors.theme.length(value)
        return [Setting(kind, measure, measure, written)]
    return [] if value in _NO_EFFECT else [Setting(kind, written=value)]


def _aimed(setting: Setting, target: Target) -> Iterator[Setting]:
    """What is left of a setting that holds only at some times, or for something other than the element itself."""
    kind, is_dark_only = setting.kind, target.when is When.DARK
    if target.part is Part.INSIDE and kind in (Kind.COLOR, Kind.BACKGROUND, Kind.EXEMPT):
        yield Setting(Kind.REACHES_IN, written=target.tag, is_dark_only=is_dark_only)
    elif kind is Kind.REDEFINES or target.part is Part.SELF or (target.part, kind) == (Part.BACKDROP, Kind.BACKGROUND):
        yield Setting(kind, None, None, setting.written, UNREADABLE, is_dark_only)
