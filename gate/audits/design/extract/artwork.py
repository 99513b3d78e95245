"""Pictures, whose colours are their own."""

from bisect import bisect_left
from collections.abc import Iterable
from operator import itemgetter

from gate.audits.design.extract.declarations import SVG_TAGS
from gate.audits.design.extract.expressions import origin_of
from gate.core.rule import Span
from gate.project.tokens.color import parse_color
from gate.syntax.css.colors import color_literals
from gate.syntax.lower import facts as ir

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
        if len({color for _, color in colors[bisect_left(sites, start) : bisect_left(sites, end)]}) > 1:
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
    """A gradient of three or more hues is a picture, and no token could stand for one of its stops."""
    if "gradient(" not in value:
        return False
    return len({_identity(value[start:end]) for start, end in color_literals(value)}) > 2


def _identity(literal: str) -> object:
    color = parse_color(literal)
    return literal if color is None else color[:3]
