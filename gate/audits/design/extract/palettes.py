"""Code that defines a palette of its own, such as the colours of a chart's series or of a syntax theme."""

import re
from collections.abc import Iterable, Iterator

from gate.audits.design.extract.expressions import entries, parts_of
from gate.audits.design.extract.styles import Style, Styling
from gate.core.rule import Span
from gate.project.tokens.color import Color, is_color_syntax, parse_color
from gate.project.tokens.color_roles import hue_of, is_same_hue
from gate.project.tokens.theme import Theme
from gate.syntax.css.colors import color_literals, takes_color
from gate.syntax.css.statements import css_property
from gate.syntax.lower import facts as ir

# Two colours are a choice, such as up and down. A third makes a range.
_RANGE = 3
_USES_TOKENS = re.compile(r"var\(|theme\(|\$\w")


def is_in_a_palette(style: Style) -> bool:
    styling, file = style.styling, style.styling.file
    find = _of_stylesheet if styling.is_stylesheet else _of_script
    spans = file.project.remember(("palettes", file.path), lambda: list(find(styling)))
    return any(start <= style.start <= end for start, end in spans)


def _of_stylesheet(styling: Styling) -> Iterator[Span]:
    """All of one that does little but hand out a range of hues, and takes nothing from the app's tokens."""
    declarations = styling.declarations
    painted = [it for it in declarations if takes_color(it.name)]
    is_apart = not any(it.name == "@apply" or _USES_TOKENS.search(it.value) for it in declarations)
    if is_apart and len(painted) * 2 > len(declarations) and _is_a_range(_literals(it.value) for it in painted):
        yield Span(0, len(styling.file.text))


def _of_script(styling: Styling) -> Iterator[Span]:
    """The strings of each table whose rows differ in hue, or that holds nothing but colours."""
    for binding in styling.file.facts.bindings:
        rows = [[it for _, it in _leaves("", row) if type(it) is ir.Text] for row in parts_of(binding.value)]
        if len(rows) < _RANGE:
            continue
        colors = ([color for text in row for color in _colors(styling.theme, text.value)] for row in rows)
        if _only_names_colors(binding.value) or _is_a_range(colors):
            yield from (Span(text.start, text.start + len(text.value)) for row in rows for text in row)


def _only_names_colors(table: ir.Expr) -> bool:
    """As `{ ink: "#111" }` does. `{ color: "#111" }` is a style."""
    leaves = list(_leaves("", table))
    are_colors = all(type(it) is ir.Text and (is_color_syntax(it.value) or "var(" in it.value) for _, it in leaves)
    return are_colors and not all(takes_color(css_property(key)) for key, _ in leaves)


def _leaves(key: str, node: ir.Expr) -> Iterator[tuple[str, ir.Expr]]:
    if type(node) is ir.Object:
        yield from (leaf for name, entry in entries(node.layers) for leaf in _leaves(name, entry.value))
    elif type(node) is ir.Array:
        yield from (leaf for item in node.items for leaf in _leaves(key, item))
    else:
        yield key, node


def _is_a_range(rows: Iterable[Iterable[Color]]) -> bool:
    hues: list[Color] = []
    for row in rows:
        new = (it for it in row if hue_of(it) is not None and not any(is_same_hue(it, seen) for seen in hues))
        hues += filter(None, [next(new, None)])
        if len(hues) == _RANGE:
            return True
    return False


def _literals(value: str) -> Iterator[Color]:
    return filter(None, (parse_color(value[start:end]) for start, end in color_literals(value)))


def _colors(theme: Theme, text: str) -> Iterator[Color]:
    yield from _literals(text)
    painted = (theme.class_color(theme.parse(word)) for word in text.split() if "-" in word and "var(" not in word)
    yield from (color for color in painted if isinstance(color, Color))
