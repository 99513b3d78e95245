"""Tells what kind of token a variable or a theme's property is, from its name and value."""

import re

from gate.project.tokens.draft import Draft
from gate.project.tokens.theme import Token

_BY_NAME = {
    "z-index": r"\b(?:z|zindex|zindices|layers?|depths?)\b",
    "radius": r"\b(?:radius|radii|rounded|corners?)\b",
    "font-size": r"\b(?:font sizes?|fontsizes?|text|fs)\b(?! (?:shadow|indent|\w+ line height))",
    "spacing": r"\b(?:space|spaces|spacings?|spacers?|gap|gutter|padding|margin)\b",
}


def words(name: str) -> list[str]:
    return re.findall(r"[a-z]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def add_named(theme: Draft, token: Token) -> None:
    """File a token under its kind. One of no kind that a rule asks about is dropped."""
    kind = "color" if theme.token_color(token) else None
    if kind is None and theme.length(token.value) is not None:
        name = " ".join(words(token.name)).replace("letter spacing", "")
        kind = next((kind for kind, pattern in _BY_NAME.items() if re.search(pattern, name)), None)
    if kind is not None:
        theme.named.setdefault(kind, []).append(token)
