"""The Tailwind class that says what a CSS declaration says."""

import re
from typing import NamedTuple

from gate.audits.design.suggest.scales import is_exact, is_near, nearest, steps_of, utility_steps
from gate.project.tokens.color import parse_color
from gate.project.tokens.color_roles import fitting_tokens
from gate.project.tokens.color_usage import is_palette
from gate.project.tokens.theme import Theme
from gate.syntax.css.classes import with_value

_SIDES = {"": "", "-top": "t", "-right": "r", "-bottom": "b", "-left": "l", "-inline-start": "s", "-inline-end": "e"}
SPACING_UTILITIES = (
    {f"{box}{side}": box[0] + letter for box in ("padding", "margin") for side, letter in _SIDES.items()}
    | {
        f"{box}-{axis}": box[0] + letter
        for box in ("padding", "margin")
        for axis, letter in (("inline", "x"), ("block", "y"))
    }
    | {"gap": "gap", "column-gap": "gap-x", "row-gap": "gap-y"}
    | {side: side for side in ("inset", "top", "right", "bottom", "left")}
)
_SIZE_UTILITIES = {
    "width": "w",
    "height": "h",
    "min-width": "min-w",
    "min-height": "min-h",
    "max-width": "max-w",
    "max-height": "max-h",
}
COLOR_UTILITIES = {
    "color": "text",
    "background-color": "bg",
    "background": "bg",
    "border-color": "border",
    "outline-color": "outline",
    "caret-color": "caret",
    "accent-color": "accent",
    "fill": "fill",
    "stroke": "stroke",
}
_OTHER_UTILITIES = {"z-index": "z", "border-radius": "rounded", "font-size": "text", "font-weight": "font"}
_DISPLAYS = "block inline inline-block flex inline-flex grid inline-grid contents table none:hidden"
_ALIGNMENTS = "center flex-start:start flex-end:end"
# Each property's class pattern, and its values; `value:name` where the class names one differently.
_KEYWORDS = {
    "display": ("{}", _DISPLAYS),
    "position": ("{}", "static fixed absolute relative sticky"),
    "visibility": ("{}", "visible hidden:invisible"),
    **{name: (f"{name}-{{}}", "auto hidden clip visible scroll") for name in ("overflow", "overflow-x", "overflow-y")},
    "text-align": ("text-{}", "left center right justify start end"),
    "text-transform": ("{}", "uppercase lowercase capitalize none:normal-case"),
    "text-overflow": ("text-{}", "ellipsis clip"),
    "font-style": ("{}", "italic normal:not-italic"),
    "text-decoration": ("{}", "underline overline line-through none:no-underline"),
    "word-break": ("break-{}", "break-all:all keep-all:keep"),
    "float": ("float-{}", "left right none"),
    "border-style": ("border-{}", "solid dashed dotted double none"),
    "white-space": ("whitespace-{}", "normal nowrap pre pre-line pre-wrap break-spaces"),
    "vertical-align": ("align-{}", "baseline top middle bottom text-top text-bottom"),
    "flex": ("flex-{}", "1 none auto"),
    "flex-direction": ("flex-{}", "row column:col row-reverse column-reverse:col-reverse"),
    "flex-wrap": ("flex-{}", "wrap nowrap wrap-reverse"),
    "flex-grow": ("{}", "1:grow 0:grow-0"),
    "flex-shrink": ("{}", "1:shrink 0:shrink-0"),
    "align-items": ("items-{}", f"{_ALIGNMENTS} baseline stretch"),
    "align-self": ("self-{}", f"{_ALIGNMENTS} baseline stretch auto"),
    "justify-content": ("justify-{}", f"{_ALIGNMENTS} space-between:between space-around:around space-evenly:evenly"),
    "object-fit": ("object-{}", "contain cover fill none scale-down"),
    "cursor": ("cursor-{}", "auto default pointer wait text move help not-allowed grab grabbing"),
    "pointer-events": ("pointer-events-{}", "none auto"),
    "user-select": ("select-{}", "none text all auto"),
    "touch-action": ("touch-{}", "auto none pan-x pan-y manipulation"),
    "resize": ("resize-{}", "none vertical:y horizontal:x"),
    "box-sizing": ("box-{}", "border-box:border content-box:content"),
    "opacity": ("opacity-{}", " ".join(f"{step / 100:g}:{step}" for step in (0, 5, 25, 75, 95, *range(10, 101, 10)))),
    "width": ("w-{}", "100%:full 50%:1/2 100vw:screen auto fit-content:fit min-content:min max-content:max"),
    "height": ("h-{}", "100%:full 50%:1/2 100vh:screen auto fit-content:fit min-content:min max-content:max"),
    "min-width": ("min-w-{}", "100%:full 0"),
    "max-width": ("max-w-{}", "100%:full none"),
    **{name: (f"{utility}-{{}}", "auto") for name, utility in SPACING_UTILITIES.items() if name.startswith("margin")},
}
_HAS_UTILITY = re.compile(
    r"(?:padding|margin|border|flex|grid-(?:template-(?:columns|rows)|column|row|auto)|font|text|background|outline|align"
    r"|justify|place|overflow-wrap|overscroll|object|list-style|inset|transition|transform|scroll-(?:margin|padding|snap))(?:-.*)?"
    r"|line-height|letter-spacing|word-(?:break|wrap)|box-shadow|aspect-ratio|float|clear|order|resize|filter|isolation"
    r"|backdrop-filter|mix-blend-mode|table-layout|stroke-width|caret-color|accent-color|appearance|touch-action|columns"
)

_ARBITRARY_UTILITIES = {
    "grid-template-columns": "grid-cols",
    "grid-template-rows": "grid-rows",
    "line-height": "leading",
    "letter-spacing": "tracking",
    "opacity": "opacity",
    "border-radius": "rounded",
    "font-size": "text",
    "aspect-ratio": "aspect",
}
_UNITLESS = re.compile(
    r"line-height|opacity|order|flex(?:-grow|-shrink)?|font-weight|z-index|aspect-ratio|grid-.*|stroke-width"
)


class Equivalent(NamedTuple):
    text: str
    # It looks the same in every theme, and no rule would object to it.
    is_same: bool


def has_utility(name: str) -> bool:
    tables = (_KEYWORDS, SPACING_UTILITIES, _SIZE_UTILITIES, COLOR_UTILITIES, _OTHER_UTILITIES)
    return any(name in table for table in tables) or _HAS_UTILITY.fullmatch(name) is not None


def equivalent(theme: Theme, name: str, value: str | float, allows_palette: bool) -> Equivalent | None:
    """None where no token or keyword comes near."""
    css = value.strip() if isinstance(value, str) else f"{value:g}"

    def written(utility: str, suffix: str, is_same: bool, is_negative: bool = False) -> Equivalent:
        return Equivalent(with_value(theme.parse(""), suffix, theme.prefix, utility, is_negative), is_same)

    pattern, keywords = _KEYWORDS.get(name, ("", ""))
    for keyword in keywords.split():
        if keyword.partition(":")[0] == css:
            return written(pattern.format(keyword.rpartition(":")[2]), "", True)
    if name in ("padding", "margin") and 1 < len(sides := css.split()) <= 4:
        return _each_side(theme, name, sides)
    if name in COLOR_UTILITIES:
        utility, color = COLOR_UTILITIES[name], parse_color(css)
        for token in sorted(
            fitting_tokens(theme, utility), key=lambda token: (not theme.is_constant(token), not token.path)
        ):
            if color and theme.token_color(token) == color and (allows_palette or not is_palette(token)):
                return written(utility, token.name, theme.is_constant(token) and name != "background")
        return None
    utility = SPACING_UTILITIES.get(name) or _SIZE_UTILITIES.get(name) or _OTHER_UTILITIES.get(name) or ""
    is_unitless = name in ("z-index", "font-weight")
    has_unit = not isinstance(value, str) or is_unitless or css == "0" or css.endswith(("px", "rem"))
    size = {"bold": 700.0, "normal": 400.0}.get(css) if is_unitless and css.isalpha() else theme.length(css)
    if not utility or size is None or not has_unit:
        return None
    if name in _SIZE_UTILITIES:
        steps = (
            steps_of(theme, theme.tokens(("spacing",))) if theme.tailwind == 3 else utility_steps(theme, "gap", size)
        )
    else:
        steps = [step for step in utility_steps(theme, utility, abs(size)) if step.name or theme.tailwind == 3]
    step = nearest([step for step in steps if bool(step.size) == bool(size)], abs(size))
    if step is None or (name in _SIZE_UTILITIES and not is_exact(step, size)):
        return written(utility, f"[{size:g}px]", False) if name in _SIZE_UTILITIES else None
    if not is_unitless and not is_near(step, abs(size)):
        return None
    adds_nothing = not (step.token and step.token.has_line_height) and not name.startswith(("min-", "max-"))
    # In Tailwind 3 these set the physical sides.
    is_logical = name.endswith(("-inline", "-block")) or (size < 0 and utility[0] in "pg")
    return written(
        utility, step.name, is_exact(step, abs(size)) and step.is_constant and adds_nothing and not is_logical, size < 0
    )


def _each_side(theme: Theme, name: str, values: list[str]) -> Equivalent | None:
    sides = {2: ("block", "inline"), 3: ("top", "inline", "bottom"), 4: ("top", "right", "bottom", "left")}[len(values)]
    found = [equivalent(theme, f"{name}-{side}", value, True) for side, value in zip(sides, values, strict=True)]
    return Equivalent(" ".join(it.text for it in found if it), False) if all(found) else None


def arbitrary_class(theme: Theme, name: str, value: str | float) -> str:
    """For a value that no token or keyword stands for."""
    css = "_".join(value.split()) if isinstance(value, str) else f"{value:g}" + "px" * (not _UNITLESS.fullmatch(name))
    utility = _ARBITRARY_UTILITIES.get(name) or SPACING_UTILITIES.get(name) or _SIZE_UTILITIES.get(name)
    return with_value(theme.parse(""), f"[{css}]", theme.prefix, utility) if utility else f"[{name}:{css}]"


def may_set(name: str, utility: str, text: str) -> bool:
    """Whether a class may set a property. `text` is the class without its variants."""
    pattern, keywords = _KEYWORDS.get(name, ("", ""))
    is_bare = utility in ("", text)
    if name in ("display", "position", "visibility", "text-transform", "font-style", "text-align") and is_bare:
        return text in {pattern.format(keyword.rpartition(":")[2]) for keyword in keywords.split()}
    family = name.partition("-")[0]
    related = {
        "padding": r"p[a-z]{0,2}",
        "margin": r"m[a-z]{0,2}",
        "flex": "flex|grow|shrink|basis",
        "align": "items|self",
        "color": "text|text-opacity",
        "background": "bg|bg-opacity",
        "border": "border.*|rounded.*",
        "font": "font|text" if name == "font-size" else "font",
        "text": "text|underline|decoration",
        "display": "line-clamp",
        "overflow": "overflow|line-clamp",
        **dict.fromkeys(("gap", "row", "column"), "gap.*"),
        **dict.fromkeys(("width", "height"), "[wh]|size"),
        **dict.fromkeys(("min", "max"), "m(?:in|ax)-[wh]"),
        **dict.fromkeys(("inset", "top", "right", "bottom", "left"), "inset.*|top|right|bottom|left|start|end"),
    }.get(family, pattern.partition("-")[0] if pattern != "{}" and pattern else family)
    return re.fullmatch(f"{related}|animate", utility.partition("-")[0] if utility == text else utility) is not None
