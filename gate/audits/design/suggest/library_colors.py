"""Chooses the colour of a component library's theme to suggest, and writes it in that library's way."""

from typing import NamedTuple

from gate.audits.design.extract.idioms import Notation, looks_up_color
from gate.audits.design.extract.styles import Style
from gate.audits.design.suggest.library_styles import how_to_reach, in_css, is_looked_up, is_provable
from gate.core.rule import Span
from gate.project.tokens.color import Color, distance
from gate.project.tokens.color_roles import hue_of, is_same_hue, role_of
from gate.project.tokens.libraries.model import Library, LibraryTheme, LibraryToken
from gate.project.tokens.named_tokens import words
from gate.project.tokens.theme import UNREAD

# Beyond these distances, a token of the same hue is another colour.
_NEAR, _NEAR_GREY = 0.16, 0.07
# The words with which the libraries say what a token is for.
_PURPOSES = {
    **dict.fromkeys(("text", "fg", "dimmed", "bright", "link"), "text"),
    **dict.fromkeys(("background", "bg", "body", "fill"), "background"),
    **dict.fromkeys(("border", "divider", "split"), "border"),
}
# These are for one state or one part, or are only seeds.
_SPECIAL_WORDS = """
    action hover active disabled focus placeholder contrast inverted inverse base mask spotlight highlight outline
    shadow affix blur chakra icon chart charts code sidebar
"""
_SPECIAL = frozenset(_SPECIAL_WORDS.split())
_HOMES = {
    Library.MUI: "the theme's `palette`",
    Library.MANTINE: "the theme's `colors`",
    Library.CHAKRA: "the theme's `colors`",
    Library.ANT_DESIGN: "the theme's `token`",
}


class LibraryAdvice(NamedTuple):
    fix: str
    # The token as it is to be written, and its colour, if one fits.
    written: str = ""
    color: Color | None = None
    replacements: tuple[tuple[Span, str], ...] = ()


class _Candidate(NamedTuple):
    token: LibraryToken
    color: Color
    # Its name says that it is for this property.
    is_meant: bool
    is_special: bool


def library_advice(style: Style, library: LibraryTheme, color: Color, at: Span) -> LibraryAdvice | None:
    """For the colour at a span of a style's value. None where it is no fault."""
    literal = style.value[at.start - style.start : at.end - style.start]
    is_whole = style.value.removesuffix("!important").strip() == literal
    if literal.isalpha() and _may_be_a_token(style, library, literal):
        return None
    candidates = _candidates(style, library, is_whole)
    same = [it for it in candidates if it.color[:3] == color[:3] and abs(it.color.alpha - color.alpha) < 0.0021]
    exact = min(same, key=lambda it: _rank(it, color), default=None)
    is_meant = exact is not None and exact.is_meant
    if _is_grey(color) and color.alpha < 1 and not is_meant:
        # A scrim or a shadow only darkens or lightens what is behind it.
        return None
    if literal.lower() in ("white", "black") and not (is_meant and is_whole and len(library.modes) > 1):
        # The word says as much as `common.white`, unless the dark theme would change it.
        return None
    if exact:
        return _exact(style, library, exact, at, is_whole)
    nearest = _nearest(candidates, color, is_on_white=False in library.modes and not _is_dark(style))
    if nearest is None:
        title = library.library.title
        return LibraryAdvice(f"Add it to {_HOMES[library.library]}, and refer to that: {title} has no token near it.")
    written = _written(style, library, nearest.token, is_whole and color.alpha == 1)
    opacity = ""
    if color.alpha < 1 and written.startswith("theme.palette"):
        written = f"alpha({written}, {color.alpha:.2g})"
    elif color.alpha < 1:
        opacity = f" at {color.alpha:.0%} opacity"
    closeness = "an exact match" if nearest.color[:3] == color[:3] else f"the nearest token ({nearest.color.hex})"
    fix = f"Use `{written}`{opacity}, {closeness}.{how_to_reach(style, library.library, written)}"
    return LibraryAdvice(fix, written, nearest.color)


def _is_grey(color: Color) -> bool:
    return hue_of(color) is None


def _is_dark(style: Style) -> bool:
    return "dark" in " ".join(style.context).lower()


def _nearest(candidates: list[_Candidate], color: Color, is_on_white: bool) -> _Candidate | None:
    """One of the same hue. A grey takes a token that is meant for the property before a nearer shade."""

    def gap(it: _Candidate) -> float:
        # MUI's and Ant Design's text is a translucent black.
        red, green, blue = (round(255 - it.color.alpha * (255 - channel)) for channel in it.color[:3])
        return round(distance(color, Color(red, green, blue)), 3)

    def is_near(it: _Candidate) -> bool:
        return is_same_hue(color, it.color) and gap(it) <= (_NEAR_GREY if _is_grey(color) else _NEAR)

    usual = (it for it in candidates if not it.is_special and (it.color.alpha == 1 or (it.is_meant and is_on_white)))
    near = filter(is_near, usual)
    return min(near, key=lambda it: (_is_grey(color) and not it.is_meant, gap(it), _rank(it, color)), default=None)


def _may_be_a_token(style: Style, library: LibraryTheme, word: str) -> bool:
    """Mantine's `c="red"` names a token, and so may any word where some of the theme is unread."""
    if style.idiom is None or style.idiom.notation is not Notation.REFERENCE:
        return False
    known = [it for it in library.colors.values() if it.value != UNREAD]
    return not known or any(it.reference == word or not (it.path or it.is_sure) for it in known)


def _candidates(style: Style, library: LibraryTheme, is_whole: bool) -> list[_Candidate]:
    purpose, is_dark = role_of(style.css_property), _is_dark(style)
    if style.idiom and (style.origin, style.idiom.key, library.library) == ("attribute", "color", Library.MANTINE):
        # It paints whatever the component likes, such as an overlay or a badge.
        purpose = "any"
    found = []
    for token in library.colors.values():
        named = words(token.name)
        meant_for = next((_PURPOSES[word] for word in reversed(named) if word in _PURPOSES), None)
        color = style.theme.token_color(token, is_dark) if meant_for in (None, purpose) else None
        if color and color.alpha and _written(style, library, token, is_whole):
            is_special = not _SPECIAL.isdisjoint(named)
            found.append(_Candidate(token, color, meant_for == purpose and not is_special, is_special))
    return found


def _rank(it: _Candidate, color: Color) -> tuple[int, ...]:
    """Among tokens of one colour. Of equals, the library's first wins, which puts `primary` before `info`."""
    if _is_grey(color):
        return it.is_special, not it.is_meant, len(words(it.token.name)) * it.is_meant
    return it.is_special, it.is_meant, it.token.dark_value not in ("", it.token.value)


def _key(style: Style, library: Library) -> str:
    """The prop or the key that would look a reference up. Empty if there is none."""
    idiom = style.idiom
    if idiom is None or idiom.notation is Notation.SCRIPT:
        return ""
    if idiom.notation is Notation.VALUE:
        is_own_prop = style.origin == "attribute" and idiom.key in ("color", "c", "bg", "bgcolor")
        return idiom.key if is_own_prop and library is not Library.ANT_DESIGN else ""
    if (library, idiom.key) == (Library.MUI, "background"):
        return "bgcolor"
    return idiom.key if looks_up_color(library, idiom.key) else ""


def _written(style: Style, library: LibraryTheme, token: LibraryToken, is_whole: bool) -> str:
    key = _key(style, library.library) if is_whole and "!" not in style.value else ""
    if not (key and token.reference):
        return in_css(style, library.library, token)
    if (library.library, key) == (Library.MUI, "color") and style.idiom and style.idiom.notation is Notation.VALUE:
        # On a button or an icon, `color` takes only the name of a whole palette.
        return f'sx={{{{ {key}: "{token.reference}" }}}}'
    return f'{key}="{token.reference}"' if style.origin == "attribute" else f'{key}: "{token.reference}"'


def _exact(style: Style, library: LibraryTheme, match: _Candidate, at: Span, is_whole: bool) -> LibraryAdvice:
    token, idiom = match.token, style.idiom
    written, replacement = _written(style, library, token, is_whole), ""
    if is_provable(style, library, token) and style.styling.file.text.startswith(style.value, style.start):
        if style.styling.is_stylesheet:
            # Only Mantine's variables are there before any script has run.
            replacement = token.variable * (library.library is Library.MANTINE)
        elif idiom and at == (style.start, style.end) and is_looked_up(style):
            replacement = token.reference * looks_up_color(library.library, idiom.key)
    follows = len(library.modes) > 1 and token.dark_value != token.value
    closeness = "an exact match here, which also follows the theme" if follows else "an exact match"
    fix = f"Use `{written}`, {closeness}.{how_to_reach(style, library.library, written)}"
    return LibraryAdvice(fix, written, match.color, ((at, replacement),) if replacement else ())
