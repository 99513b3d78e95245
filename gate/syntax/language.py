"""What both evaluators must know of JavaScript itself."""

import math

# What every object has, though it is written in none.
INHERITED = frozenset(
    {"constructor", "hasOwnProperty", "isPrototypeOf", "propertyIsEnumerable", "toLocaleString", "toString", "valueOf"}
)


def number_text(number: float) -> str:
    """As `String(number)`."""
    if not math.isfinite(number):
        return "NaN" if math.isnan(number) else "Infinity" if number > 0 else "-Infinity"
    # Both languages write the shortest digits that read back the same, but differ on when to use an exponent.
    digits, _, exponent = repr(number + 0.0).partition("e")
    if not exponent:
        return digits.removesuffix(".0")
    if not -7 < int(exponent) < 21:
        return f"{digits}e{int(exponent):+}"
    from decimal import Decimal

    return format(Decimal(repr(number)), "f")
