"""What a colour token is for, going by its name: a role such as text, a status, or one part of the app."""

import colorsys
from collections import Counter
from collections.abc import Iterator, Set
from typing import Literal, NamedTuple

from gate.project.tokens.color import Color
from gate.project.tokens.named_tokens import words
from gate.project.tokens.theme import Theme, Token
from gate.project.tokens.utility_scales import COLOR_SCALES
from gate.syntax.css.colors import NAMED_COLORS

Role = Literal["text", "background", "border", "any"]
Status = Literal["error", "warning", "success"]

HUE_NAMES = (
    *("red", "orange", "amber", "yellow", "lime", "green", "emerald", "teal", "cyan", "sky", "blue", "indigo"),
    *("violet", "purple", "fuchsia", "pink", "rose", "slate", "gray", "grey", "zinc", "neutral", "stone", "mauve"),
    *("olive", "mist", "taupe", "brown"),
)
_ROLE_WORDS: dict[str, Role] = {
    **dict.fromkeys(("foreground", "fg", "text", "content", "ink", "on"), "text"),
    **dict.fromkeys(("border", "outline", "divider", "separator", "line", "edge", "stroke"), "border"),
    **dict.fromkeys(("background", "bg", "surface", "canvas", "paper"), "background"),
}
# These name a part, and so its role too.
_PART_ROLES: dict[str, Role] = {
    **dict.fromkeys(("link", "label", "placeholder", "icon"), "text"),
    **dict.fromkeys(("ring", "input"), "border"),
    **dict.fromkeys(("card", "popover", "panel", "backdrop"), "background"),
}
_STATUS_WORDS: dict[str, Status] = {
    **dict.fromkeys(("error", "danger", "destructive", "critical", "negative"), "error"),
    **dict.fromkeys(("warning", "warn", "caution", "attention"), "warning"),
    **dict.fromkeys(("success", "positive"), "success"),
}
_EMPHASES = frozenset({"muted", "subtle", "soft", "strong", "emphasis", "default"})
_OTHER_WORDS = """
    var theme color colors palette map get primary secondary tertiary accent brand info main base inverse inverted
    light lighter lightest dark darker darkest low lowest mid high highest
"""
_GENERAL_WORDS = frozenset({*_OTHER_WORDS.split(), *_ROLE_WORDS, *_STATUS_WORDS, *_EMPHASES, *HUE_NAMES, *NAMED_COLORS})
# With a `-foreground` of their own, these are pale surfaces; `primary` and `destructive` also serve as text.
_SURFACES = ("muted", "accent", "secondary", "sidebar", "sidebar-accent")
_SAME_HUE_DEGREES = 20


class Purpose(NamedTuple):
    token: Token
    # What a place must be for the token to belong there: "sidebar" for `sidebar-border`, and "primary" for
    # `primary-foreground`. Empty for a token that serves the whole app.
    parts: frozenset[str]
    has_role: bool
    status: Status | None


def role_of(name: str) -> Role:
    """The role of a utility or of a CSS property."""
    if name in ("text", "color", "placeholder", "caret", "caret-color", "decoration") or name.startswith("text-deco"):
        return "text"
    if name.startswith(("bg", "background", "from", "via", "to", "ring-offset")):
        return "background"
    return "border" if name.startswith(("border", "divide", "outline", "ring", "inset-ring", "column-rule")) else "any"


def purposes(tokens: list[Token], role: Role) -> Iterator[Purpose]:
    """Of those among all of a theme's tokens that can take a role."""
    spelled = [(token, words(token.name)) for token in tokens if token.name]
    names = {"-".join(name) for _, name in spelled}
    own = [set(name) for token, name in spelled if token.path]
    # A word in most names, such as the app's prefix, tells nothing about one of them.
    common = {word for word, count in Counter(word for name in own for word in name).items() if count * 2 > len(own)}
    for token, name in spelled:
        is_surface = token.name in _SURFACES and f"{token.name}-foreground" in names
        own_role = _role_in(name) or ("background" if is_surface else None)
        if _can_take(own_role, role):
            parts = {word for word in name if word.isalpha() and word not in _GENERAL_WORDS and word not in common}
            parts.update(_surface_under(name, names))
            has_role = own_role is not None or not _EMPHASES.isdisjoint(name)
            yield Purpose(token, frozenset(parts), has_role, _status_named(token))


def utility_purposes(theme: Theme, utility: str) -> list[Purpose]:
    scales, role = COLOR_SCALES.get(utility, ("color",)), role_of(utility)
    return theme.remember((Purpose, scales, role), lambda: list(purposes(theme.tokens(scales), role)))


def fitting_tokens(theme: Theme, utility: str, place: Set[str] = frozenset()) -> list[Token]:
    """The colours that a utility can take and that suit it, at a place that these words describe."""
    return [purpose.token for purpose in utility_purposes(theme, utility) if purpose.parts <= place]


def _status_named(token: Token) -> Status | None:
    return next((_STATUS_WORDS[word] for word in words(token.name) if word in _STATUS_WORDS), None)


def hue_of(color: Color) -> float | None:
    """In degrees. None for a grey, which may have a slight tint."""
    hue, _, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in color[:3]))
    spread = max(color[:3]) - min(color[:3])
    is_grey = spread <= 8 or max(color[:3]) < 32 or (spread <= 48 and saturation < 0.55)
    return None if is_grey else hue * 360


def is_same_hue(first: Color, second: Color) -> bool:
    one, other = hue_of(first), hue_of(second)
    if one is None or other is None:
        return one is other
    return abs((one - other + 180) % 360 - 180) <= _SAME_HUE_DEGREES


def _role_in(name: list[str]) -> Role | None:
    roles = [role for word in name if (role := _ROLE_WORDS.get(word) or _PART_ROLES.get(word))]
    if not roles:
        return None
    # `card-foreground` and `on-surface` are for text, and `bg-input` for a background.
    return "text" if "on" in name else roles[0] if name[0] in ("bg", "text", "border") else roles[-1]


def _can_take(own: Role | None, role: Role) -> bool:
    return own is None or (own != "border" if role == "any" else own == role)


def _surface_under(name: list[str], names: set[str]) -> list[str]:
    """`primary-foreground` and `on-primary` are for text on `primary`. `muted-foreground` is only quieter text."""
    if "on" in name:
        surface = name[name.index("on") + 1 :]
    else:
        is_paired = name[-1] in ("foreground", "fg", "content", "text") and "-".join(name[:-1]) in names
        surface = name[:-1] if is_paired else []
    return [word for word in surface if word not in _EMPHASES and word not in _ROLE_WORDS][-1:]
