"""The values in a `style` attribute that are written out, and which of them a theme has tokens for."""

import re
from collections.abc import Iterator

from gate.audits.design.extract.artwork import is_painting
from gate.audits.design.extract.expressions import entries, possible
from gate.syntax.css.colors import color_literals, takes_color
from gate.syntax.css.statements import css_property
from gate.syntax.lower import facts as ir

_MAX_SPREADS = 4
# These take their value from somewhere else.
_DEFERS = re.compile(r"currentcolor|inherit|initial|unset|revert(?:-layer)?|transparent|", re.IGNORECASE)
_ON_A_SCALE = re.compile(r"(?:padding|margin)(?:-.*)?|(?:row-|column-)?gap|border-.*radius|font(?:-size)?")
_TYPESETTING = ("line-height", "letter-spacing")
_LENGTH = re.compile(r"(?<![\w.])(\d*\.?\d+)(px|rem)\b")


def fixed_declarations(facts: ir.Facts, style: ir.Expr, depth: int = 0) -> Iterator[tuple[str, str | float]]:
    for node in possible(facts, style) if depth < _MAX_SPREADS else ():
        if type(node) is not ir.Object:
            continue
        for layer in node.layers:
            if type(layer) is ir.Spread:
                yield from fixed_declarations(facts, layer.value, depth + 1)
        for key, entry in entries(node.layers):
            name = css_property(key)
            value = _literal(name, entry.value)
            if isinstance(value, float) or (value is not None and _is_fixed(name, value)):
                yield name, value


def has_color(name: str, value: str | float) -> bool:
    return takes_color(name) and isinstance(value, str) and any(color_literals(value))


def goes_around_theme(name: str, value: str | float) -> bool:
    """It is a colour, spacing, radius, shadow or font value: not a reset, a hairline, a proportion or a drawing."""
    if name in ("font-family", "font-weight"):
        return value not in ("normal", "400", 400)
    if isinstance(value, float):
        return _ON_A_SCALE.fullmatch(name) is not None and abs(value) > 1
    if _ON_A_SCALE.fullmatch(name) or name in _TYPESETTING:
        sizes = (float(size) > (1 if unit == "px" else 0) for size, unit in _LENGTH.findall(value))
        return "(" not in value and any(sizes)
    return has_color(name, value) and not (name == "filter" or "gradient(" in value)


def is_drawing(facts: ir.Facts, style: ir.Expr) -> bool:
    """It paints a picture, of which a plain colour or shadow beside that is only a part."""
    values = (
        entry.value for node in possible(facts, style) if type(node) is ir.Object for _, entry in entries(node.layers)
    )
    return any(type(it) is ir.Text and ("gradient(" in it.value or is_painting(it.value)) for it in values)


def is_drawn_by_script(facts: ir.Facts) -> bool:
    """More of a file's elements have a computed style than a class, as in an animation."""
    computed = [jsx for jsx in facts.elements if (style := jsx.attribute("style")) and _is_computed(style.value)]
    # One of them may be the one that is being judged, which has no say.
    return len(computed) - 1 > sum(jsx.attribute("className") is not None for jsx in facts.elements)


def _is_computed(style: ir.Expr) -> bool:
    values = (entry.value for _, entry in entries(style.layers)) if type(style) is ir.Object else ()
    return any(type(value) not in (ir.Text, float) for value in values)


def _is_fixed(name: str, value: str) -> bool:
    if _DEFERS.fullmatch(value.strip()) or is_painting(value) or "url(" in value:
        return False
    return "var(" not in value or has_color(name, value)


def _literal(name: str, value: ir.Expr) -> str | float | None:
    if type(value) is ir.Conditional and takes_color(name):
        # A choice between two literal colours is a choice between two classes.
        options = [option.value for option in (value.then, value.otherwise) if type(option) is ir.Text]
        return " or ".join(options) if len(options) == 2 and any(color_literals(" ".join(options))) else None
    return value.value if type(value) is ir.Text else value if type(value) is float else None
