"""Pictures, whose colours are their own."""

from bisect import bisect_left
from collections.abc import Iterable
from operator import itemgetter

from gate.audits.design.extract.declarations import SVG_TAGS
from gate.audits.design.extract.expressions import origin_of
from gate.core.rule import Span
from gate.project.tokens.color import parse_color
from gate.syntax.css.colors import color_literals
from gate.syntax.css.statements import split_top_level
from gate.syntax.lower import facts as ir

_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)
_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
# Their components draw on a canvas, where no class or CSS variable reaches.
CANVAS_PACKAGES = (
    *("react-konva", "@react-three/fiber", "@react-three/drei", "@pixi/react", "@inlet/react-pixi", "react-chartjs-2"),
    *("echarts-for-react", "@ant-design/plots", "@ant-design/charts", "@shopify/react-native-skia", "qrcode.react"),
)


def artwork_spans(facts: ir.Facts, values: Iterable[tuple[int, str]]) -> list[Span]:
    """Each SVG that has more than one colour, and each mask. `values` are CSS values with where they are used."""
    colors = [(site, _identity(value[start:end])) for site, value in values for start, end in color_literals(value)]
    if not colors:
        return []
    spans = [Span(jsx.start, jsx.close) for jsx in facts.elements if jsx.name in ("mask", "clipPath")]
    colors.sort(key=itemgetter(0))
    sites = [site for site, _ in colors]
    end = 0
    for jsx in facts.elements:
        is_whole = jsx.name.lower().endswith("svg")
        if jsx.start < end or not (is_whole or jsx.name.rpartition(".")[2] in SVG_TAGS):
            continue
        # Shapes with no <svg> around them belong to whatever holds them together.
        picture = jsx if is_whole or jsx.parent < 0 else facts.elements[jsx.parent]
        start, end = picture.start, picture.close
        used = {color for _, color in colors[bisect_left(sites, start) : bisect_left(sites, end)]}
        # White beside another ink is cut out of it.
        if len(used) > 1 or (used == {_WHITE} and _has_other_ink(facts, picture, sites)):
            spans.append(Span(start, end))
    return spans


def canvas_spans(facts: ir.Facts) -> list[Span]:
    drawn = (jsx for jsx in facts.elements if origin_of(facts, jsx.tag)[1] in CANVAS_PACKAGES)
    return [Span(jsx.start, jsx.end) for jsx in drawn]


def theme_previews(facts: ir.Facts) -> list[Span]:
    """The options of a theme picker, each of which shows its own theme whichever is in force."""
    values = ((jsx, jsx.attribute("value")) for jsx in facts.elements)
    options = [(jsx, it.value.value) for jsx, it in values if it and type(it.value) is ir.Text]
    spans = []
    for option, value in options:
        rivals = [jsx.start for jsx, other in options if {value, other} == {"light", "dark"}]
        # An option takes in all that is around it and not around its rival, such as its label.
        while rivals and option.parent >= 0:
            around = facts.elements[option.parent]
            if any(around.start <= rival < around.close for rival in rivals):
                spans.append(Span(option.end, option.close))
                break
            option = around
    return spans


def is_painting(value: str) -> bool:
    """No token could stand for a part of a gradient of three colours, a sheen, or shadows that model light."""
    if "gradient(" not in value:
        return "inset" in value and len(split_top_level(value)) > 1
    colors = {_identity(value[start:end]) for start, end in color_literals(value)}
    return len(colors) > 2 or (bool(colors) and colors <= {_WHITE, _BLACK})


def _has_other_ink(facts: ir.Facts, picture: ir.Jsx, sites: list[int]) -> bool:
    """One of its shapes has no literal colour, so it takes the text's or a class's."""

    def is_plain(jsx: ir.Jsx) -> bool:
        if bisect_left(sites, jsx.start) < bisect_left(sites, jsx.end):
            return False
        return jsx.start <= picture.start or jsx.parent < 0 or is_plain(facts.elements[jsx.parent])

    def is_drawn(jsx: ir.Jsx) -> bool:
        fill = jsx.attribute("fill")
        is_hollow = fill is not None and type(fill.value) is ir.Text and fill.value.value == "none"
        return jsx.name in _SHAPES and not (is_hollow and jsx.attribute("stroke") is None)

    inside = (jsx for jsx in facts.elements if picture.start < jsx.start < picture.close)
    return any(is_drawn(jsx) and is_plain(jsx) for jsx in inside)


def _identity(literal: str) -> object:
    color = parse_color(literal)
    return literal if color is None else color[:3]
