from collections.abc import Iterator

from gate.audits.design.extract.palettes import is_in_a_palette
from gate.audits.design.extract.styles import Style
from gate.audits.design.suggest.color_advice import best_class
from gate.core.rule import Hit, rule
from gate.project.tokens.color_roles import Status, is_same_hue, utility_purposes
from gate.project.tokens.color_usage import is_palette
from gate.project.tokens.theme import Theme, Token
from gate.project.tokens.utility_scales import COLOR_SCALES
from gate.syntax.css.classes import ClassName, with_value

_STATUSES: dict[str, Status] = {
    "red": "error",
    **dict.fromkeys(("amber", "yellow"), "warning"),
    **dict.fromkeys(("green", "emerald"), "success"),
}


@rule(severity="warning")
def raw_palette_color(style: Style) -> Iterator[Hit]:
    """A class takes a shade from the palette, where the app has a semantic colour for that purpose.

    A shade does not follow the theme. Where the theme lacks a token for errors, warnings or success, that is one
    finding for all the uses. The rule is quiet unless the app's other components use semantic colours at least twice as
    often as shades. `palette` under `[design]` in gate.toml decides that outright, and "forbid" reports every shade.

    Bad:  <p className="text-blue-900">Saved</p>
    Good: <p className="text-brand">Saved</p>
    """
    name, theme = style.name, style.theme
    token = _shade(theme, name) if name else None
    if name is None or token is None or not style.styling.prefers_semantic_colors:
        return
    is_forbidden = style.styling.file.project.config.design.palette == "forbid"
    is_second = any(_is_dark_twin(name, it) and _shade(theme, it) for it in style.neighbours)
    if not is_forbidden and (is_second or is_in_a_palette(style)):
        return
    color = theme.token_color(token)
    match = best_class(style, color, name.utility, is_shade=True) if color else None
    message = f"`{name.text}` is a raw palette colour, and this app uses semantic ones"
    if color and match:
        written = with_value(name, match.token.name, theme.prefix)
        is_same = match.is_exact and match.is_constant and not (name.modifier and theme.tailwind == 3)
        twin = next((it for it in style.neighbours if _is_dark_twin(it, name) and not match.is_constant), None)
        yield Hit(
            style,
            message,
            match.advice(written) + (f" Then `{twin.text}` can go." if twin else ""),
            replacements=style.replaced_by(written) if is_same else (),
            swatches=((name.text, color.hex[:7]), (written, match.color.hex[:7])),
        )
    elif is_forbidden:
        yield Hit(style, message, "Add a token named for this colour's purpose, and use that.")
    elif status := _missing_status(theme, token):
        yield Hit(
            style,
            f"the theme has no {status} colour, so shades such as `{name.text}` stand in for one",
            f"Add a `{status}` token to the theme, and use that.",
            shared=f"no {status} colour in {theme.host or '.'}",
        )


def _shade(theme: Theme, name: ClassName) -> Token | None:
    token = theme.token(COLOR_SCALES.get(name.utility, ()), name.value)
    return token if token and is_palette(token) else None


def _is_dark_twin(name: ClassName, light: ClassName) -> bool:
    """One token replaces both `text-gray-900` and `dark:text-gray-100`, so they are one finding."""
    is_dark_form = "dark" not in light.variants and set(name.variants) == {"dark", *light.variants}
    return is_dark_form and name.utility == light.utility


def _missing_status(theme: Theme, shade: Token) -> Status | None:
    status, color = _STATUSES.get(shade.name.partition("-")[0]), theme.token_color(shade)
    if status is None or color is None or "color" in theme.open_scales:
        return None
    own = [it for utility in ("bg", "text") for it in utility_purposes(theme, utility) if it.token.path]
    general = (theme.token_color(it.token) for it in own if not it.parts and not is_palette(it.token))
    is_there = any(it.status == status for it in own) or any(is_same_hue(color, it) for it in general if it)
    return None if is_there else status
