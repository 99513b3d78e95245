"""The light and dark values of a class, a variable or a theme's property."""

import re
from collections.abc import Callable, Iterator

from gate.audits.design.extract.styles import Styling
from gate.core.rule import Span
from gate.project.source_file import SourceFile
from gate.project.tokens.color import Color
from gate.project.tokens.libraries.lookup import library_color
from gate.project.tokens.listing import shown_value
from gate.project.tokens.theme import Theme, Token
from gate.project.tokens.utility_scales import OTHER_SCALES, SPACING_SCALES
from gate.syntax.css.classes import ClassName

_NAME = re.compile(r"(?:--|\$)[\w-]+|\w+(?:\.\w+|\[[\"']?[\w-]+[\"']?\])*")

# Its value, if that is known, given whether the theme is the dark one.
_Value = Callable[[bool], str | None]


def token_at(file: SourceFile, offset: int) -> tuple[Span, list[str]] | None:
    for span, value in _readings(file, offset):
        light, dark = value(False), value(True)
        if light or dark:
            rows = [light] if light and light == dark else [f"light  {light or '?'}", f"dark   {dark or '?'}"]
            return span, [file.text[span.start : span.end], *(f"  {row}" for row in rows)]
    return None


def _readings(file: SourceFile, offset: int) -> Iterator[tuple[Span, _Value]]:
    styling = Styling.of(file)
    for string in styling.class_strings:
        for word, span in styling.words(string):
            if span.start <= offset < span.end:
                yield span, _of_class(styling.theme, styling.theme.parse(word))
    for name in _NAME.finditer(file.text, file.text.rfind("\n", 0, offset) + 1):
        if name.start() > offset:
            break
        if offset < name.end():
            yield from ((Span(*name.span()), value) for value in _of_name(file, styling.theme, name))


def _of_class(theme: Theme, name: ClassName) -> _Value:
    def value(dark: bool) -> str | None:
        if isinstance(color := theme.class_color(name, dark), Color):
            return color.hex
        scales = (*SPACING_SCALES.get(name.utility, ()), *OTHER_SCALES.get(name.utility, ()))
        if token := theme.token(scales, name.value):
            size = shown_value(theme, "", token, dark)
        elif name.utility in SPACING_SCALES and theme.spacing_step and re.fullmatch(r"\d+(?:\.\d+)?", name.value):
            size = f"{float(name.value) * theme.spacing_step:g}px"
        else:
            return None
        return size and "-" * name.is_negative + size

    return value


def _of_name(file: SourceFile, theme: Theme, name: re.Match[str]) -> Iterator[_Value]:
    def of_token(token: Token) -> _Value:
        return lambda dark: shown_value(theme, "color", token, dark)

    def of_library(dark: bool) -> str | None:
        color = library_color(file.project, file.path, written, dark)
        return color.hex if isinstance(color, Color) else None

    written = f"var({name[0]})" if name[0].startswith("--") else re.sub(r"^.*\.(?=theme\.)", "", name[0])
    if written.startswith(("var(", "$")):
        yield of_token(Token(written, written))
    yield from (of_token(token) for kind in theme.kinds for token in theme.named[kind] if token.name == written)
    # A library's `blue` is a token only as a string.
    if not written.isidentifier() or file.text[name.start() - 1 : name.start()] in ("'", '"'):
        yield of_library
