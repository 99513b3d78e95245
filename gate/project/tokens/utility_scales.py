"""Which scales of the theme each Tailwind utility takes its values from."""

import re

from gate.syntax.css.classes import BORDERS, INSETS, MARGINS, PADDINGS, RADII, ClassName

# The most specific scale comes first.
COLOR_SCALES: dict[str, tuple[str, ...]] = {
    "bg": ("background-color", "color"),
    "text": ("text-color", "color"),
    **dict.fromkeys(BORDERS, ("border-color", "color")),
    "divide": ("divide-color", "border-color", "color"),
    "outline": ("outline-color", "color"),
    **dict.fromkeys(("ring", "inset-ring"), ("ring-color", "color")),
    "ring-offset": ("ring-offset-color", "color"),
    **dict.fromkeys(("shadow", "inset-shadow", "text-shadow", "drop-shadow"), ("box-shadow-color", "color")),
    "fill": ("fill", "color"),
    "stroke": ("stroke", "color"),
    "accent": ("accent-color", "color"),
    "caret": ("caret-color", "color"),
    "decoration": ("text-decoration-color", "color"),
    "placeholder": ("placeholder-color", "color"),
    **dict.fromkeys(("from", "via", "to"), ("gradient-color-stops", "background-color", "color")),
}
SPACING_SCALES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(PADDINGS, ("padding", "spacing")),
    **dict.fromkeys(MARGINS, ("margin", "spacing")),
    **dict.fromkeys(("gap", "gap-x", "gap-y"), ("gap", "spacing")),
    **dict.fromkeys(("space-x", "space-y"), ("space", "spacing")),
    **dict.fromkeys((*INSETS, "start", "end"), ("inset", "spacing")),
}
# Scales other than colours that share a utility with them, and the scales of the other utilities that gate checks.
OTHER_SCALES: dict[str, tuple[str, ...]] = {
    "bg": ("background-image", "background-size", "background-position"),
    "text": ("font-size",),
    **dict.fromkeys(BORDERS, ("border-width",)),
    "divide": ("divide-width", "border-width"),
    "outline": ("outline-width",),
    "ring": ("ring-width",),
    "ring-offset": ("ring-offset-width",),
    "stroke": ("stroke-width",),
    "decoration": ("text-decoration-thickness",),
    "shadow": ("shadow",),
    **dict.fromkeys(("from", "via", "to"), ("gradient-color-stop-positions",)),
    **dict.fromkeys(RADII, ("radius",)),
    "z": ("z-index",),
    "font": ("font-weight",),
}
COLOR_SCALE_NAMES = frozenset(scale for scales in COLOR_SCALES.values() for scale in scales)
SCALES = frozenset(
    scale for table in (COLOR_SCALES, SPACING_SCALES, OTHER_SCALES) for scales in table.values() for scale in scales
)

_LINES = "solid|dashed|dotted|double|none|hidden"
_POSITION = "(?:top|bottom|left|right|center)(?:-(?:top|bottom|left|right))?"
_KEYWORDS = {
    "bg": rf"fixed|local|scroll|auto|cover|contain|none|no-repeat|{_POSITION}"
    r"|(?:clip|origin|repeat|blend|gradient-to|linear|radial|conic|size|position)(?:-.*)?",
    "text": "left|center|right|justify|start|end|wrap|nowrap|balance|pretty|ellipsis|clip",
    "border": f"{_LINES}|collapse|separate",
    "divide": f"{_LINES}|[xy](?:-.*)?",
    "outline": f"{_LINES}|offset-.*",
    "ring": "inset",
    "shadow": "none|initial",
    "decoration": f"{_LINES}|wavy|auto|from-font|slice|clone",
    "rounded": "none|full",
}
_EVERYWHERE = r"|none|auto|opacity-.*"


def is_keyword(name: ClassName) -> bool:
    """Its value is built into the utility, such as `text-center` or `border-2`, and comes from no scale."""
    family = name.utility if name.utility in _KEYWORDS else name.utility.partition("-")[0]
    is_width = family not in ("bg", "text", "rounded", "shadow", "fill") and name.utility in COLOR_SCALES
    return bool(re.fullmatch(_KEYWORDS.get(family, "") + "|" + _EVERYWHERE + (r"|[\d.]+%?" * is_width), name.value))
