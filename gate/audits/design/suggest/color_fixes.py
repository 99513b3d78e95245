"""How to write a token in place of a literal colour."""

from typing import NamedTuple

from gate.audits.design.extract.styles import Style
from gate.audits.design.suggest.color_advice import Match, best_class, best_named
from gate.audits.design.suggest.style_classes import COLOR_UTILITIES
from gate.core.rule import Span
from gate.project.tokens.color import Color
from gate.project.tokens.color_roles import role_of
from gate.syntax.css.classes import with_value

_ROLE_UTILITIES = {"text": "text", "background": "bg", "border": "border", "any": "fill"}
_PART_UTILITIES = {"outline": "outline"} | {
    f"border-{it}": f"border-{it[0]}" for it in ("top", "right", "bottom", "left")
}


class Suggestion(NamedTuple):
    match: Match | None = None
    written: str = ""
    replacements: tuple[tuple[Span, str], ...] = ()


def suggest(style: Style, color: Color, literal: str, at: Span) -> Suggestion:
    theme, name = style.theme, style.name
    utility = name.utility if name and name.utility else COLOR_UTILITIES.get(style.css_property, "")
    is_whole = style.value.removesuffix("!important").strip() == literal
    if theme.tailwind and utility and is_whole and style.origin in ("class", "object", "attribute"):
        return _as_class(style, color, utility)
    role = role_of(utility or style.css_property)
    named = best_named(style, color, role)
    in_scale = best_class(style, color, _ROLE_UTILITIES[role])
    if named and (in_scale is None or named.is_exact or (named.gap < in_scale.gap and not in_scale.is_exact)):
        is_sure = named.is_exact and named.is_constant and is_whole and _is_in_reach(style, named)
        return Suggestion(named, named.token.name, ((at, named.token.name),) if is_sure else ())
    if in_scale is None:
        return Suggestion()
    token, share = in_scale.token, f"/{in_scale.opacity}%" if in_scale.opacity else ""
    if theme.tailwind == 4 and not token.key:
        return Suggestion(in_scale, f"--alpha({token.value}{share})" if share else token.value)
    if style.origin in ("class", "stylesheet") or "gradient(" in style.value:
        return Suggestion(in_scale, f"theme(colors.{token.key}{share})")
    if style.origin == "attribute":
        return Suggestion(in_scale, f"[{style.css_property}:theme(colors.{token.key}{share})]")
    # Tailwind 3 has no variables, and does not process styles in scripts.
    utility = utility or _PART_UTILITIES.get(style.css_property.removesuffix("-color"), _ROLE_UTILITIES[role])
    return Suggestion(in_scale, with_value(theme.parse(""), token.name, theme.prefix, utility))


def _as_class(style: Style, color: Color, utility: str) -> Suggestion:
    theme, name = style.theme, style.name
    match = best_class(style, color, utility)
    if match is None:
        return Suggestion()
    opacity = match.opacity
    written = with_value(name or theme.parse(""), match.class_value(theme), theme.prefix, utility)
    if name is None or not (match.is_exact and match.is_constant):
        return Suggestion(match, written)
    is_faded = bool(name.modifier) or opacity is not None or any("opacity-" in it.text for it in style.neighbours)
    # Tailwind 3 cannot fade a bare variable, and `[color:...]` sorts apart from `text-...`.
    is_unsafe = (
        (is_faded and theme.tailwind == 3 and "var(" in match.token.value)
        or (opacity is not None and (name.modifier or abs(opacity / 100 - color.alpha) > 0.0021))
        or (not name.utility and any(it.utility == utility for it in style.neighbours))
    )
    return Suggestion(match, written, () if is_unsafe else style.replaced_by(written))


def _is_in_reach(style: Style, match: Match) -> bool:
    """The variable is certainly defined wherever this stylesheet applies."""
    theme, token = style.theme, match.token
    is_global = style.origin == "stylesheet" and token.name[4:-1] in theme.global_variables
    return is_global and (token.path == style.styling.file.path or token.path in theme.sheets)
