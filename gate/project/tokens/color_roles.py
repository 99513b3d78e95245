"""Which colour tokens suit text, a background or a border, going by their names."""

from typing import Literal

from gate.project.tokens.named_tokens import words
from gate.project.tokens.theme import Theme, Token
from gate.project.tokens.utility_scales import COLOR_SCALES

Role = Literal["text", "background", "border", "any"]

_ROLE_WORDS: dict[str, Role] = {
    **dict.fromkeys(
        ("foreground", "fg", "text", "content", "ink", "on", "link", "label", "placeholder", "icon"), "text"
    ),
    **dict.fromkeys(("border", "ring", "outline", "divider", "separator", "input", "line", "edge", "stroke"), "border"),
    **dict.fromkeys(
        ("background", "bg", "surface", "card", "popover", "panel", "canvas", "backdrop", "paper"), "background"
    ),
}
# With a `-foreground` of their own, these are pale surfaces; `primary` and `destructive` also serve as text.
_SURFACES = ("muted", "accent", "secondary", "sidebar", "sidebar-accent")


def role_of(name: str) -> Role:
    """The role of a utility or of a CSS property."""
    if name in ("text", "color", "placeholder", "caret", "caret-color", "decoration") or name.startswith("text-deco"):
        return "text"
    if name.startswith(("bg", "background", "from", "via", "to", "ring-offset")):
        return "background"
    return "border" if name.startswith(("border", "divide", "outline", "ring", "inset-ring", "column-rule")) else "any"


def fits(token: Token, role: Role, names: set[str]) -> bool:
    """`names` are those of all the tokens beside it."""
    roles = [_ROLE_WORDS[word] for word in words(token.name) if word in _ROLE_WORDS]
    if role == "any":
        return "border" not in roles
    if roles:
        # `card-foreground` is for text, and `bg-input` for a background.
        return role == (roles[0] if words(token.name)[0] in ("bg", "text", "border", "on") else roles[-1])
    return role == "background" or not (token.name in _SURFACES and f"{token.name}-foreground" in names)


def fitting_tokens(theme: Theme, utility: str) -> list[Token]:
    """The colours that a utility can take and that suit it."""

    def search() -> list[Token]:
        tokens = theme.tokens(COLOR_SCALES.get(utility, ("color",)))
        names = {token.name for token in tokens}
        return [token for token in tokens if token.name and fits(token, role_of(utility), names)]

    return theme.remember(("fitting tokens", utility), search)
