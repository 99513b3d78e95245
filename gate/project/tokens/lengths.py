"""CSS lengths as pixels."""

import operator
import re
from functools import cache

_PIECE = re.compile(r"\s*(?:(-?(?:\d+\.?\d*|\.\d+))(px|rem|pt)?(?![\w%.])|(?:calc)?(\()|([-+*/)]))")
_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


@cache
def pixels(value: str, rem: float = 16) -> float | None:
    """A length in px, rem or pt, a plain number, or a `calc()` of those. It must hold no variable."""
    value = value.strip()
    pieces: list[float | str] = []
    position = 0
    while match := _PIECE.match(value, position):
        unit = {"rem": rem, "pt": 4 / 3}.get(match[2], 1)
        pieces.append(float(match[1]) * unit if match[1] else match[3] or match[4])
        position = match.end()
    if position < len(value):
        return None
    pieces.reverse()
    try:
        result = _expression(pieces, "+-")
    except (IndexError, ValueError, ZeroDivisionError, RecursionError):
        return None
    return None if pieces or abs(result) > 1e12 else round(result, 4)


def _expression(pieces: list[float | str], symbols: str) -> float:
    def operand() -> float:
        if symbols == "+-":
            return _expression(pieces, "*/")
        piece = pieces.pop()
        if piece != "(":
            return float(piece)
        inner = _expression(pieces, "+-")
        pieces.pop()
        return inner

    result = operand()
    while pieces and isinstance(symbol := pieces[-1], str) and symbol in symbols:
        pieces.pop()
        result = _OPERATIONS[symbol](result, operand())
    return result
