import re
from collections.abc import Iterator

from gate.audits.design.extract.styles import Style
from gate.audits.design.extract.variables import is_set_nearby, is_undefined
from gate.core.rule import Hit, Span, rule
from gate.project.project import Project, memoized
from gate.project.tokens.color import is_color_syntax
from gate.project.tokens.stored_theme import app_theme
from gate.project.tokens.utility_scales import COLOR_SCALES, OTHER_SCALES, SPACING_SCALES
from gate.syntax.css.classes import ClassName, with_value
from gate.syntax.css.colors import takes_color

_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*\)")
_BARE_VARIABLE = re.compile(r"\[((?:[a-z-]+:)?--[\w-]+)\]")
# The variable stands for all the channels, so only an alpha may follow.
_CHANNELS = re.compile(
    r"(?<![\w-])(rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\(\s*var\(\s*(--[\w-]+)\s*\)\s*(?:\)|([/,])[^,()]*\))"
)
# These also start ordinary class names, such as `top-bar` and `outline-item`.
_ORDINARY_WORDS = re.compile(
    r"top|bottom|left|right|start|end|inset|[mp][a-z]*|gap|space.*|z|from|to|via"
    r"|placeholder|caret|accent|outline|fill|stroke|decoration"
)


@rule(severity="warning", follows_theme=True)
def unknown_token(style: Style) -> Iterator[Hit]:
    """A class or a `var()` names a token that does not exist, so it has no effect.

    So does a variable in a form that cannot work: Tailwind 3's `w-[--rail]` in Tailwind 4, and `hsl(var(--rim))` where
    `--rim` is a whole colour and not its channels.

    The rule is quiet where a preset, a plugin or a stylesheet that gate cannot read may define the token, and for a
    `var()` with a fallback.

    Bad:  <div className="bg-brnad" />
    Bad:  <p className="text-md">Saved</p>
    Bad:  <div className="bg-[var(--color-brnad)]" />
    Bad:  <div className="bg-[--color-brand]" />
    Bad:  <div className="bg-[hsl(var(--color-brand))]" />
    Good: <div className="bg-brand" />
    """
    name, theme = style.name, style.theme
    if name and theme.tailwind and not theme.has_value(name) and (hit := _unknown_class(style, name)):
        yield hit
    if name and theme.tailwind == 4 and (bare := _BARE_VARIABLE.fullmatch(name.value)) and _takes_a_value(name):
        yield from _old_shorthand(style, name, bare[1])
    yield from _wrapped_colors(style)
    is_color = takes_color(style.css_property) or (name is not None and theme.color_value(name) is not None)
    for variable in _VARIABLE.finditer(style.value) if "var(" in style.value else ():
        if is_undefined(style.styling, variable[1], is_color):
            known = _closest_variable(style.styling.file.project, theme.folder, variable[1])
            at = style if name else Span(style.start + variable.start(), style.start + variable.end())
            fix = (
                f"Use `var({known})`, the nearest name, or define it."
                if known
                else "Define it, or use a variable that exists."
            )
            yield Hit(at, f"`{variable[1]}` is not defined anywhere", fix, detail=variable[1])


def _takes_a_value(name: ClassName) -> bool:
    """In `[anchor-name:--tip]` and `transition-[--angle]`, the name itself is the value."""
    return name.utility not in ("", "transition", "will-change")


def _old_shorthand(style: Style, name: ClassName, variable: str) -> Iterator[Hit]:
    written = with_value(name, f"({variable})", style.theme.prefix, is_negative=name.is_negative)
    yield Hit(style, f"`{name.text}` is Tailwind 3's syntax, and has no effect in Tailwind 4", f"Use `{written}`.")


def _wrapped_colors(style: Style) -> Iterator[Hit]:
    theme = style.theme
    for call in _CHANNELS.finditer(style.value) if "var(" in style.value else ():
        function, variable, has_alpha = call.groups()
        values = (theme.substitute(f"var({variable})", dark) for dark in (False, True))
        if all(value and is_color_syntax(value) for value in values) and not is_set_nearby(style.styling, variable):
            whole = f"color-mix(in oklab, var({variable}) 50%, transparent)" if has_alpha else f"var({variable})"
            yield Hit(
                style if style.name else Span(style.start + call.start(), style.start + call.end()),
                f"`{variable}` is a whole colour, so `{function}()` around it is invalid and has no effect",
                f"Fade it as in `{whole}`." if has_alpha else f"Use `{whole}` alone.",
                detail=call[0],
            )


def _unknown_class(style: Style, name: ClassName) -> Hit | None:
    theme, mentions = style.theme, style.styling.mentions
    bare = f"{name.utility}-{name.value}"
    if not (style.string and style.string.is_certain and re.fullmatch(r"[a-zA-Z\d][a-zA-Z\d.-]*", name.value)):
        return None
    # It may be a class of the project's own CSS, or a hook for a selector.
    if theme.defines_class(bare) or mentions(f".{bare}") or mentions("classnames/bind"):
        return None
    known = _closest_token(style.styling.file.project, theme.folder, name.utility, name.value)
    if _ORDINARY_WORDS.fullmatch(name.utility) and not (known or name.variants or name.value[-1].isdigit()):
        return None
    fix = "Add the token to the theme, or use one that `gate tokens` lists."
    if known is not None:
        written = with_value(name, known, theme.prefix, is_negative=name.is_negative)
        fix = f"Use `{written}`, the nearest name, or add the token to the theme."
    return Hit(style, f"`{name.text}` names no token of the theme, so it has no effect", fix)


@memoized
def _closest_token(project: Project, folder: str, utility: str, value: str) -> str | None:
    scales = [table[utility] for table in (COLOR_SCALES, SPACING_SCALES, OTHER_SCALES) if utility in table]
    names = [token.name for chain in scales for token in app_theme(project, folder).tokens(chain)]
    return f"{utility}-{value}" if f"{utility}-{value}" in names else _closest(value, names)


@memoized
def _closest_variable(project: Project, folder: str, variable: str) -> str | None:
    theme = app_theme(project, folder)
    return _closest(variable, [*theme.declared, *theme.variables])


def _closest(word: str, names: list[str]) -> str | None:
    from difflib import get_close_matches

    numbered = re.fullmatch(r"((?:.*-)?)(\d+(?:\.\d+)?)", word)
    if numbered:
        rests = (name.removeprefix(numbered[1]) for name in names if name.startswith(numbered[1]))
        if numbers := [rest for rest in rests if re.fullmatch(r"[1-9]\d*(?:\.\d+)?|0\.\d+", rest)]:
            return numbered[1] + min(numbers, key=lambda number: abs(float(number) - float(numbered[2])))
    if word == "md" and "base" in names:
        return "base"
    return next(iter(get_close_matches(word, sorted(names), 1, 0.75)), None)
