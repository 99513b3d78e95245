"""Finds the colours that are written out in a CSS value."""

import re
from collections.abc import Iterator

from gate.core.rule import Span

_NAMES = """
    aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet brown burlywood
    cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan darkblue darkcyan darkgoldenrod
    darkgray darkgreen darkgrey darkkhaki darkmagenta darkolivegreen darkorange darkorchid darkred darksalmon
    darkseagreen darkslateblue darkslategray darkslategrey darkturquoise darkviolet deeppink deepskyblue dimgray
    dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro ghostwhite gold goldenrod gray green
    greenyellow grey honeydew hotpink indianred indigo ivory khaki lavender lavenderblush lawngreen lemonchiffon
    lightblue lightcoral lightcyan lightgoldenrodyellow lightgray lightgreen lightgrey lightpink lightsalmon
    lightseagreen lightskyblue lightslategray lightslategrey lightsteelblue lightyellow lime limegreen linen magenta
    maroon mediumaquamarine mediumblue mediumorchid mediumpurple mediumseagreen mediumslateblue mediumspringgreen
    mediumturquoise mediumvioletred midnightblue mintcream mistyrose moccasin navajowhite navy oldlace olive
    olivedrab orange orangered orchid palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru
    pink plum powderblue purple rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown seagreen
    seashell sienna silver skyblue slateblue slategray slategrey snow springgreen steelblue tan teal thistle tomato
    turquoise violet wheat white whitesmoke yellow yellowgreen
"""
NAMED_COLORS = frozenset(_NAMES.split())

# Compiled on first use, which a clean commit seldom reaches.
# Strings and URLs hold no colour. A fallback in `var()` and a key given to a lookup stand behind a token.
_PIECE = r"""(?xi)
      "[^"]*" | '[^']*'
    | (?P<skipped> (?<![\w-]) (?:url|var|theme|env|attr|map[.-]get|[\w-]*colou?r(?=\(\s*[a-z]+\s*[,)]))\( )
    | (?P<hex> \#(?:[0-9a-f]{8}|[0-9a-f]{6}|[0-9a-f]{3,4})(?![\w\ufffc-]) )
    | (?P<function> (?<![\w.-]) (?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color(?=\((?:srgb|display-p3|rec2020)))
        \( (?:srgb|display-p3|rec2020)? (?:[\d\s.,%/+-]|deg|turn|g?rad|none)+ \) )
    | (?P<word> [\w$@.\#\ufffc-]+ \(? )
"""
_INVISIBLE = re.compile(r"#(?:...0|......00)|.*(?:/|,.*,.*,)\s*0*\.?0+%?\s*\)", re.DOTALL)
_TAKES_COLOR = re.compile(
    r"(?:-\w+-)?(?:(?:[\w-]+-)?color|background(?:-image)?|border(?:-(?:top|right|bottom|left|inline|block)[\w-]*)?"
    r"|border-image(?:-source)?|outline|(?:box|text)-shadow|fill|stroke|text-(?:decoration|stroke|emphasis)"
    r"|column-rule|filter)"
)


def takes_color(name: str) -> bool:
    """Whether a CSS property paints with the colours in its value. A mask, for one, does not."""
    return _TAKES_COLOR.fullmatch(name) is not None


def color_literals(value: str) -> Iterator[Span]:
    """Each colour whose channels are all written out, unless it is fully transparent."""
    position = 0
    while match := re.compile(_PIECE).search(value, position):
        position, kind = match.end(), match.lastgroup
        if kind == "skipped":
            position = closing_bracket(value, position) + 1
        elif match[0].lower() in NAMED_COLORS if kind == "word" else kind and not _INVISIBLE.fullmatch(match[0]):
            yield Span(*match.span())


def closing_bracket(value: str, start: int) -> int:
    """The offset of the `)` that closes a `(` before `start`, or the length of the value."""
    depth = 1
    for bracket in re.compile(r"[()]").finditer(value, start):
        depth += 1 if bracket[0] == "(" else -1
        if not depth:
            return bracket.start()
    return len(value)
