"""One app's design tokens, and what its classes and CSS values come to."""

import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Set
from dataclasses import dataclass, field
from enum import Enum
from typing import Literal, TypeVar

from msgspec import Struct

from gate.project.tokens.color import Color, is_color_syntax, parse_color
from gate.project.tokens.lengths import pixels
from gate.project.tokens.sass_maps import entry_name
from gate.project.tokens.utility_scales import COLOR_SCALES, OTHER_SCALES, SPACING_SCALES, is_keyword
from gate.syntax.css.classes import ClassName, parse_class
from gate.syntax.css.colors import closing_bracket
from gate.syntax.css.statements import split_top_level

T = TypeVar("T")


class _Unknown(Enum):
    COLOR = "an unknown colour"


UNKNOWN_COLOR: Literal[_Unknown.COLOR] = _Unknown.COLOR
Paint = Color | _Unknown | None
# The value of a token that exists, and that gate could not read.
UNREAD = "?"

_REFERENCE = re.compile(r"(var|theme|light-dark|map[.-]get)\(|#\{([^{}]*)\}|(?:[\w-]+\.)?(\$[\w-]+)")
_MAX_SUBSTITUTIONS = 60
_KEYWORDS = {"transparent": "transparent", "current": "currentColor", "inherit": "inherit"}


class Token(Struct, array_like=True, gc=False):
    # In a scale, what follows the utility ("brand"). Elsewhere, how code refers to it ("var(--brand)", "theme.brand").
    name: str
    value: str
    # Empty for one of Tailwind's defaults.
    path: str = ""
    # Only in a listing: no audit depends on where in its file a token stands.
    line: int = 0
    # Its value in the dark theme, where that does not come through a variable.
    dark_value: str = ""
    has_line_height: bool = False
    # Its keys in a Tailwind config, such as "brand.soft".
    key: str = ""


@dataclass(eq=False, kw_only=True)
class Setup:
    """The part of a theme that every audit depends on, so it holds only what seldom changes."""

    # The app's folder; "" is the repository's root.
    folder: str = ""
    # For a shared package, the folder of the app that it is shown in.
    host: str = ""
    # Tailwind's major version, or 0 without it.
    tailwind: int = 0
    prefix: str = ""
    # The files that set Tailwind up, and the start of each path that version 3 scans for classes.
    entries: list[str] = field(default_factory=list)
    content: list[str] = field(default_factory=list)
    # Scales that replace the more general one behind them, and scales that may hold more than gate could read.
    closed_scales: list[str] = field(default_factory=list)
    open_scales: list[str] = field(default_factory=list)
    # The kinds of which there are `named` tokens.
    kinds: list[str] = field(default_factory=list)
    # The written start of each class that Sass completes, as in `.text-#{$name}`.
    class_beginnings: list[str] = field(default_factory=list)
    rem: float = 16
    has_safelist: bool = False
    has_foreign_styles: bool = False
    # Scripts that define tokens.
    scripts: list[str] = field(default_factory=list)


@dataclass(eq=False, kw_only=True)
class Theme(Setup):
    """Each look into one of these tables counts as a read, so keep what is derived from them only with `remember`."""

    # Tailwind's scales, such as "color" and "z-index".
    scales: Mapping[str, Mapping[str, Token]]
    # Variables and theme objects, by kind: "color", "spacing", "z-index", "font-size" or "radius".
    named: Mapping[str, list[Token]]
    # `--custom` properties and Sass `$variables` that hold for the whole app, and those that differ in the dark.
    variables: Mapping[str, str]
    dark_variables: Mapping[str, str]
    # The page's "background" and "color" as CSS values; with "dark " in front, in the dark theme.
    page: Mapping[str, str]
    # Variables that some selector or media query sets to something else.
    varying: Set[str]
    # The stylesheets that certainly apply, and the variables that any stylesheet sets on the root.
    sheets: Set[str]
    global_variables: Set[str]
    # Every custom property and class that the stylesheets define, wherever.
    declared: Set[str]
    classes: Set[str]
    # Properties set on elements by their tag, as "p margin" or "* color".
    element_styles: Set[str]

    def remember(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Something derived from the theme, which a finished one works out once."""
        return compute()

    def parse(self, text: str) -> ClassName:
        return parse_class(text, self.prefix)

    def token(self, scales: tuple[str, ...], name: str) -> Token | None:
        return next((tokens[name] for tokens in self._chain(scales) if name in tokens), None)

    def tokens(self, scales: tuple[str, ...]) -> list[Token]:
        merged: dict[str, Token] = {}
        for tokens in self._chain(scales):
            merged |= {name: token for name, token in tokens.items() if name not in merged}
        return list(merged.values())

    def _chain(self, scales: tuple[str, ...]) -> Iterator[Mapping[str, Token]]:
        # Only Tailwind 4 takes gradient stops from the background colours.
        for scale in scales[::2] if self.tailwind == 3 and scales[:1] == ("gradient-color-stops",) else scales:
            yield self.scales.get(scale, {})
            if scale in self.closed_scales:
                return

    def substitute(self, value: str, dark: bool = False) -> str | None:
        """A CSS value with its variables filled in, or None if one of them is unknown."""
        for _ in range(_MAX_SUBSTITUTIONS):
            match = _REFERENCE.search(value)
            if match is None:
                return None if UNREAD in value else value.strip()
            end = closing_bracket(value, match.end()) + 1 if match[1] else match.end()
            argument = value[match.end() : end - 1] if match[1] else match[3] or ""
            inner = match[2] if match[2] is not None else self._referent(match[1], argument, dark)
            if inner is None:
                return None
            value = value[: match.start()] + inner + value[end:]
        return None

    def _referent(self, function: str | None, argument: str, dark: bool) -> str | None:
        if function == "light-dark":
            options = split_top_level(argument)
            return options[dark] if len(options) == 2 else None
        if function in ("map.get", "map-get"):
            return self.variables.get(entry_name(split_top_level(argument)))
        name, comma, fallback = (part.strip() for part in argument.partition(","))
        if function == "theme" and not name.startswith("--"):
            scale, _, key = name.strip("'\"").partition(".")
            token = self.token(
                ("color" if scale == "colors" else scale,), key.removesuffix(".DEFAULT").replace(".", "-")
            )
            return token.value if token else None
        if dark and name in self.dark_variables:
            return self.dark_variables[name]
        value = self.variables.get(name)
        return fallback if value is None and comma and name not in self.declared else value

    def is_constant(self, token: Token) -> bool:
        """It has one value in every theme and under every selector."""
        if token.dark_value not in ("", token.value):
            return False
        values = [token.name, token.value]
        for value in values:
            names = re.findall(r"(?:--|\$)[\w-]+", value)
            if "light-dark(" in value or any(name in self.varying or name not in self.variables for name in names):
                return False
            values += (self.variables[name] for name in names if self.variables[name] not in values)
        return f"--color-{token.name}" not in self.varying

    def css_color(self, value: str, dark: bool = False) -> Color | None:
        """The colour of a CSS value, if it is known."""
        css = value if value.startswith("#") and len(value) <= 9 and "{" not in value else self.substitute(value, dark)
        return None if css is None else parse_color(css)

    def token_color(self, token: Token, dark: bool = False) -> Color | None:
        return self.css_color(token.dark_value if dark and token.dark_value else token.value, dark)

    def class_color(self, name: ClassName, dark: bool = False) -> Paint:
        """The colour that a class paints with: None if it sets no colour, UNKNOWN_COLOR if gate cannot tell which."""
        css = self.color_value(name, dark)
        if css is None:
            return None
        color = self.css_color(css, dark)
        if color is None or not name.modifier:
            return color or UNKNOWN_COLOR
        opacity = re.fullmatch(r"(\d*\.?\d+)|\[(\d*\.?\d+)(%?)\]", name.modifier)
        if opacity is None:
            return UNKNOWN_COLOR
        return color.faded(min(1, float(opacity[1] or opacity[2]) / (100 if opacity[1] or opacity[3] else 1)))

    def color_value(self, name: ClassName, dark: bool = False) -> str | None:
        """The CSS value of a colour class, without its opacity modifier."""
        if not name.utility:
            return name.css if name.hint.endswith("color") else None
        if name.utility not in COLOR_SCALES:
            return None
        if name.is_arbitrary:
            is_untyped = name.css.startswith(("var(", "theme(", "inherit")) and name.utility != "shadow"
            return (
                name.css
                if name.hint == "color" or (not name.hint and (is_untyped or is_color_syntax(name.css)))
                else None
            )
        if name.value and (token := self.token(COLOR_SCALES[name.utility], name.value)):
            return token.dark_value if dark and token.dark_value else token.value
        if name.value in _KEYWORDS:
            return _KEYWORDS[name.value]
        return None if is_keyword(name) or self.token(OTHER_SCALES.get(name.utility, ()), name.value) else UNREAD

    def length(self, value: str) -> float | None:
        css = self.substitute(value)
        return None if css is None else pixels(css, self.rem)

    def font_size(self, name: ClassName) -> float | None:
        """The pixels of a `text-*` size, if they are known."""
        if name.utility != "text":
            return None
        token = self.token(("font-size",), name.value)
        return self.length(token.value if token else name.css)

    @property
    def spacing_step(self) -> float | None:
        """In Tailwind 4, the pixels of `p-1`, of which any multiple of a quarter is a class."""
        return self.length("var(--spacing)") if self.tailwind == 4 else None

    def has_value(self, name: ClassName) -> bool:
        """Whether Tailwind has, or may have, something for a colour, size, radius, spacing or z-index class."""
        utility, value = name.utility, name.value
        scales = [table[utility] for table in (COLOR_SCALES, SPACING_SCALES, OTHER_SCALES) if utility in table]
        if not scales or name.is_arbitrary or is_keyword(name) or utility == "font" or "-shadow" in utility:
            return True
        if utility in COLOR_SCALES and value in _KEYWORDS:
            return True
        if utility in SPACING_SCALES:
            if value in ("px", "full", "reverse") or name.modifier:
                return True
            if "--spacing" in self.variables and self.tailwind == 4 and re.fullmatch(r"\d+(?:\.(?:25|5|75))?", value):
                return True
        if utility == "z" and self.tailwind == 4 and value.isdecimal():
            return True
        return any(any(it in self.open_scales for it in chain) or self.token(chain, value) for chain in scales)

    def defines_class(self, name: str) -> bool:
        """Whether the project's own CSS has a rule for it."""
        return name in self.classes or name.startswith(tuple(self.class_beginnings))

    def page_color(self, name: Literal["background", "color"], dark: bool = False) -> Paint:
        """What the stylesheets give `body` or `html`: None if they set nothing."""
        value = (self.page.get(f"dark {name}") if dark else None) or self.page.get(name)
        return None if value is None else self.css_color(value, dark) or UNKNOWN_COLOR
