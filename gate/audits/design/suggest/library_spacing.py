"""Holds pixels to a component library's spacing scale."""

import re
from typing import NamedTuple

from gate.audits.design.extract.idioms import Notation, looks_up_spacing
from gate.audits.design.extract.styles import Style
from gate.audits.design.suggest.library_styles import in_css, is_looked_up, is_provable
from gate.core.rule import Hit, Span
from gate.project.tokens.libraries.model import Library, LibraryTheme, LibraryToken

# Less is a nudge, and more is the size of something else on the page, such as a sidebar.
_LEAST, _MOST = 4, 80
_USUAL_REM = 16
_PROPERTIES = ("padding", "margin", "gap", "row-gap", "column-gap")
_QUOTES = "\"'`"
_NUMBER = re.compile(r"[\d.]+")


class _Step(NamedTuple):
    size: float
    # What a style prop takes, as JavaScript, and what CSS takes.
    reference: str
    css: str
    token: LibraryToken


def library_spacing(style: Style, library: LibraryTheme) -> Hit | None:
    """For a style whose value is made of pixels. A value off the scale counts only where a step could be named."""
    is_reference = style.idiom is not None and style.idiom.notation is Notation.REFERENCE
    if not style.css_property.startswith(_PROPERTIES) or not (is_reference or _css_takes_steps(style, library.library)):
        return None
    parts, literal = style.value.split(), _literal(style)
    is_number = style.origin != "template" and not style.styling.is_stylesheet and not _is_string(style)
    if is_reference and is_number and library.library is Library.CHAKRA and parts[0][:-2] in library.spacing:
        return None
    sizes = [float(part[:-2]) for part in parts if part.endswith("px") and float(part[:-2])]
    steps = _steps(style, library, sizes if is_reference else [])
    if (
        not sizes
        or not steps
        or not all(max(_LEAST, steps[0].size) <= it <= min(_MOST, steps[-1].size) for it in sizes)
    ):
        return None
    nearest = [min(steps, key=lambda step: abs(step.size - size)) for size in sizes]
    is_exact = [step.size for step in nearest] == sizes
    if not (is_exact or is_reference):
        return None
    written = _written(style, library.library, parts, nearest, is_reference)
    closeness = "an exact match" if is_exact else f"the nearest ({' '.join(f'{it.size:g}px' for it in nearest)})"
    key = style.idiom.key if style.idiom and is_reference else style.css_property
    message = f"`{key}` hard-codes the spacing `{style.value}`"
    is_same = is_exact and len(parts) == 1 and _is_safe(style, library, nearest[0].token)
    return Hit(
        literal if is_number else style,
        message,
        f"Use {written} from {library.library.title}'s spacing scale, {closeness}.",
        replacements=(_replacement(style, literal, nearest[0]),) if is_same else (),
        detail=message,
    )


def _css_takes_steps(style: Style, library: Library) -> bool:
    """Plain CSS is written with the library's scale, in that library's way of working."""
    if style.idiom is None:
        return style.styling.is_stylesheet and library is Library.MANTINE
    # Ant Design's own templates write pixels, so only a file that uses its steps is held to them.
    is_usual = library is not Library.ANT_DESIGN or any(map(style.styling.mentions, ("token.margin", "token.padding")))
    return is_usual and style.idiom.notation is Notation.SCRIPT


def _steps(style: Style, library: LibraryTheme, wanted: list[float]) -> list[_Step]:
    """From the smallest. For MUI they are the halves of its unit, and any `wanted` size that is a whole quarter."""
    steps: list[_Step] = []
    other_box = "padding" if style.css_property.startswith("margin") else "margin"
    for token in library.spacing.values():
        size = style.theme.length(token.value)
        if not size or token.name.startswith(other_box):
            continue
        if library.library is Library.MUI:
            factors = [half / 2 for half in range(1, int(2 * _MOST / max(size, 1)) + 1)]
            factors += (it / size for it in wanted if (4 * it / size).is_integer())
            steps += (_Step(it * size, f"{it:g}", f"theme.spacing({it:g})", token) for it in factors)
        else:
            reference = token.reference if _NUMBER.fullmatch(token.reference) else f'"{token.reference}"'
            steps.append(_Step(size, reference, in_css(style, library.library, token), token))
    return sorted(steps, key=lambda step: step.size)


def _written(style: Style, library: Library, parts: list[str], steps: list[_Step], is_reference: bool) -> str:
    remaining = iter(steps)
    sides = [next(remaining) if part.endswith("px") and float(part[:-2]) else part for part in parts]
    references = [it.reference if isinstance(it, _Step) else '"auto"' if it == "auto" else "0" for it in sides]
    if is_reference and style.idiom and len(parts) == 1:
        return _prop(style, style.idiom.key, references[0])
    if is_reference and len(parts) == 2 and style.css_property in ("padding", "margin"):
        axes = zip("yx", references, strict=True)
        return " and ".join(_prop(style, style.css_property[0] + axis, value) for axis, value in axes)
    if library is Library.MUI:
        return f"`theme.spacing({', '.join(references)})`"
    if len(parts) == 1 and style.origin != "template":
        return f"`{steps[0].css}`"
    return f"`{' '.join(_in_text(it.css, library) if isinstance(it, _Step) else it for it in sides)}`"


def _in_text(css: str, library: Library) -> str:
    """Ant Design's steps are numbers."""
    return css if css.startswith("var(") else f"${{{css}}}{'px' * (library is Library.ANT_DESIGN)}"


def _prop(style: Style, key: str, value: str) -> str:
    if style.origin != "attribute":
        return f"`{key}: {value}`"
    return f"`{key}={value}`" if value.startswith('"') else f"`{key}={{{value}}}`"


def _is_string(style: Style) -> bool:
    return style.styling.file.text[style.start - 1] in _QUOTES


def _literal(style: Style) -> Span:
    """A string with its quotes, or a number."""
    if _is_string(style):
        return Span(style.start - 1, style.end + 1)
    number = _NUMBER.match(style.styling.file.text, style.start)
    return Span(style.start, number.end() if number else style.end)


def _is_safe(style: Style, library: LibraryTheme, token: LibraryToken) -> bool:
    text = style.styling.file.text
    if not is_provable(style, library, token) or style.theme.rem != _USUAL_REM:
        return False
    if style.idiom is None:
        return True
    is_as_written = style.value.startswith(text[slice(*_literal(style))].strip(_QUOTES))
    return is_as_written and is_looked_up(style) and looks_up_spacing(library.library, style.idiom.key)


def _replacement(style: Style, literal: Span, step: _Step) -> tuple[Span, str]:
    if style.idiom is None:
        return Span(style.start, style.end), step.css
    text, (start, end) = style.styling.file.text, literal
    if style.origin == "attribute" and text[start - 2 : start] + text[end] == "={}":
        start, end = start - 1, end + 1
    needs_braces = style.origin == "attribute" and text[:start].rstrip().endswith("=") and step.reference[0] != '"'
    return Span(start, end), f"{{{step.reference}}}" if needs_braces else step.reference
