"""Which library's theme a style answers to, and how one of its tokens is written there."""

from gate.audits.design.extract.idioms import Notation
from gate.audits.design.extract.styles import Style
from gate.project.tokens.libraries.lookup import libraries_for, library_theme
from gate.project.tokens.libraries.model import Library, LibraryTheme, LibraryToken

_HOOKS = {Library.MUI: "useTheme()", Library.MANTINE: "useMantineTheme()", Library.ANT_DESIGN: "theme.useToken()"}


def library_behind(style: Style) -> LibraryTheme | None:
    """The library that takes the style, or else the one that the app is seen to be themed with."""
    project, path = style.styling.file.project, style.styling.file.path
    if style.idiom:
        return library_theme(project, path, style.idiom.library)
    if style.origin == "class" or style.theme.tailwind or style.css_property.startswith("--"):
        return None
    themes = (library_theme(project, path, library) for library in libraries_for(project, path))
    if style.styling.is_stylesheet:
        return next((it for it in themes if it.entries and any(token.variable for token in it.colors.values())), None)
    return next(themes, None)


def in_css(style: Style, library: Library, token: LibraryToken) -> str:
    """How it is written as a CSS value where the style is. Empty if it cannot be."""
    if style.styling.is_stylesheet:
        return token.variable
    return token.member if library is Library.MUI else token.variable or token.member


def how_to_reach(style: Style, library: Library, written: str) -> str:
    """A sentence, with a space before it, where the theme is not simply at hand."""
    if not any(start in written for start in ("theme.", "token.")):
        return ""
    notation = style.idiom.notation if style.idiom else Notation.VALUE
    if notation is Notation.REFERENCE:
        return " A function as the value is given the theme."
    is_given = notation is Notation.SCRIPT or style.origin == "template"
    return "" if is_given else f" `{_HOOKS[library]}` gives the theme."


def is_provable(style: Style, library: LibraryTheme, token: LibraryToken) -> bool:
    """The token certainly has the value that gate read, in every mode and under every selector."""
    is_constant = token.dark_value in ("", token.value) and "var(" not in token.value
    is_set_again = bool(token.variable) and token.variable[4:-1] in style.theme.declared
    return library.is_provided and token.is_sure and is_constant and not is_set_again


def is_looked_up(style: Style) -> bool:
    """The value is written inside a prop whose values the library looks up, so nothing else reads it."""
    within = style.idiom and style.idiom.looks_up_within
    return within is not None and within.start <= style.start < within.end
