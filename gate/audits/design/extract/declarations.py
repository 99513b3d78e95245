"""Finds CSS declarations in stylesheets, styled templates, style objects and presentation attributes."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from gate.audits.design.extract.expressions import entries, origin_of, parts_of, possible
from gate.audits.design.extract.idioms import Idiom, Idioms, Notation, property_of
from gate.project.tokens.libraries.model import Library
from gate.syntax.css.colors import NAMED_COLORS, takes_color
from gate.syntax.css.statements import HOLE, read_css
from gate.syntax.lower import facts as ir
from gate.syntax.lower.origins import STYLE_MAKERS, export_name

Origin = Literal["class", "stylesheet", "template", "object", "attribute"]

_SVG_NAMES = """
    svg g path rect circle ellipse line polyline polygon text tspan textPath use symbol marker defs stop pattern
    mask clipPath linearGradient radialGradient filter feFlood feDropShadow
"""
SVG_TAGS = frozenset(_SVG_NAMES.split())
_PAINT_ATTRIBUTES = frozenset({"fill", "stroke", "color", "stopColor", "stop-color", "floodColor", "backgroundColor"})
CSS_TAGS = frozenset({"styled", "css", "keyframes", "createGlobalStyle", "injectGlobal", *STYLE_MAKERS})
CSS_PACKAGES = ("styled-components", "@emotion/", "@linaria/", "goober", "styled-jsx/")
STYLE_TYPES = ("CSSProperties", "SxProps")
_TYPED_OBJECT = re.compile(rf"(\w+)\s*:\s*(?:Record<\w+,\s*)?(?:React\.)?({'|'.join(STYLE_TYPES)})[<>\w]*\s*=\s*\{{")
_LAST_NUMBER = re.compile(r"-?(?<![\w.])\.?\d[\w.]*(?=\D*$)")
_WORTH_READING = re.compile(r"#[0-9a-fA-F]{3}|(?:rgba?|hsla?|hwb|lab|lch|color|var)\(|z-index|@apply", re.IGNORECASE)
_MAX_NESTING = 8


class Declaration(NamedTuple):
    origin: Origin
    # A CSS property, or "@apply".
    name: str
    value: str
    start: int
    # Where it is used, which for a constant is not where it is written.
    site: int
    context: tuple[str, ...] = ()
    idiom: Idiom | None = None


def of_stylesheet(text: str, origin: Origin = "stylesheet", offset: int = 0) -> list[Declaration]:
    statements = (statement for statement in read_css(text) if statement.name[:1] != "@" or statement.name == "@apply")
    return [
        Declaration(origin, s.name, s.value, s.start + offset, s.start + offset, s.context)
        for s in statements
        if s.name
    ]


class _Place(NamedTuple):
    """Where some styles are used."""

    site: int
    idiom: Idiom | None = None
    # The keys of the objects around them.
    context: tuple[str, ...] = ()
    depth: int = 0

    def inside(self, *keys: str) -> "_Place":
        return self._replace(context=(*self.context, *keys), depth=self.depth + 1)


class ScriptDeclarations:
    def __init__(
        self, facts: ir.Facts, text: str, reads_all_css: bool, is_icon: Callable[[int], bool], idioms: Idioms
    ) -> None:
        """`is_icon` takes an element's index."""
        self._is_icon, self._idioms = is_icon, idioms
        self._facts, self._text, self._reads_all_css = facts, text, reads_all_css
        self._seen: set[int] = set()

    def __iter__(self) -> Iterator[Declaration]:
        facts, idioms = self._facts, self._idioms
        for index, element in enumerate(facts.elements):
            for layer in element.attributes:
                if type(layer) is dict:
                    for name, entry in layer.items():
                        yield from self._attribute(index, name, entry)
            if element.name == "style" and (children := element.attribute("children")):
                yield from self._styles(children.value, _Place(element.start), takes_text=True)
        for template in facts.templates:
            if self._is_css(template.tag):
                yield from self._styles(template, _Place(template.start, idioms.of_call(template.tag)))
        for call in facts.style_calls:
            if self._is_css(call.callee) and not (type(call.callee) is ir.Member and call.callee.key == "attrs"):
                for argument in call.arguments:
                    yield from self._styles(argument, _Place(call.start, idioms.of_call(call.callee)))
        if any(name in self._text for name in STYLE_TYPES):
            typed = dict(_TYPED_OBJECT.findall(self._text))
            for binding in (binding for binding in facts.bindings if binding.name in typed):
                idiom = idioms.of_sx() if typed[binding.name] == "SxProps" else None
                yield from self._styles(binding.value, _Place(0, idiom))

    def _is_css(self, callee: ir.Expr) -> bool:
        name, package = origin_of(self._facts, callee)
        return export_name(package, name) in CSS_TAGS or package.startswith(CSS_PACKAGES)

    def _attribute(self, index: int, name: str, entry: ir.Entry) -> Iterator[Declaration]:
        element, idioms = self._facts.elements[index], self._idioms
        if name == "sx":
            yield from self._styles(entry.value, _Place(element.start, idioms.of_sx(element, entry)))
        elif (idiom := idioms.of_object(element, name, entry)) or name in ("style", "css") or name.endswith("Style"):
            yield from self._styles(entry.value, _Place(element.start, idiom), takes_text=name == "css")
        elif name.endswith("Props") and (idiom := idioms.of_sx(element)):
            yield from self._slots(entry.value, _Place(element.start, idiom))
        elif (idiom := idioms.of_prop(element, name, entry)) and idiom.notation is Notation.REFERENCE:
            yield from self._values("attribute", name, entry, _Place(element.start, idiom))
        elif idiom or name in _PAINT_ATTRIBUTES:
            yield from self._paint(index, name, entry, idiom)

    def _slots(self, props: ir.Expr, place: _Place) -> Iterator[Declaration]:
        """The `sx` in `slotProps={{ paper: { sx } }}`."""
        for node in possible(self._facts, props) if place.depth < 2 else ():
            for key, entry in entries(node.layers) if type(node) is ir.Object else ():
                yield from (self._styles if key == "sx" else self._slots)(entry.value, place.inside())

    def _paint(self, index: int, name: str, entry: ir.Entry, idiom: Idiom | None) -> Iterator[Declaration]:
        element = self._facts.elements[index]
        is_shape = element.name.rpartition(".")[2] in SVG_TAGS and idiom is None
        if element.tag is None and not is_shape:
            return
        painted = property_of(name, idiom and idiom._replace(notation=Notation.REFERENCE))
        for node in (node for node in possible(self._facts, entry.value) if type(node) is ir.Text):
            # On other components, `color="red"` is as likely the name of a variant.
            if is_shape or not node.value.isalpha() or (node.value.lower() in NAMED_COLORS and self._is_icon(index)):
                yield Declaration("attribute", painted, node.value, node.start, element.start, (), idiom)

    def _styles(self, expression: ir.Expr, place: _Place, takes_text: bool = False) -> Iterator[Declaration]:
        for node in possible(self._facts, expression) if place.depth < _MAX_NESTING else ():
            if id(node) in self._seen:
                continue
            if type(node) is ir.Object:
                self._seen.add(id(node))
                yield from self._object(node, place)
            elif type(node) is ir.Array:
                for item in node.items:
                    yield from self._styles(item, place.inside(), takes_text)
            elif type(node) is ir.Tagged or (takes_text and (type(node) is ir.Template or type(node) is ir.Text)):
                self._seen.add(id(node))
                yield from self._template([node] if type(node) is ir.Text else node.parts, place)  # type: ignore[union-attr]
            elif type(node) is ir.Call and type(node.callee) is ir.Member and node.callee.key == "applyStyles":
                modes = [it.value for it in node.arguments[:1] if type(it) is ir.Text]
                yield from self._styles(node.arguments[-1] if node.arguments else None, place.inside(*modes))
            elif type(node) is ir.Call and origin_of(self._facts, node.callee)[0] in ("useMemo", "React"):
                yield from self._styles(node.arguments[0] if node.arguments else None, place.inside())

    def _object(self, node: ir.Object, place: _Place) -> Iterator[Declaration]:
        for layer in node.layers:
            if type(layer) is ir.Spread:
                yield from self._styles(layer.value, place.inside())
        for key, entry in entries(node.layers):
            # Which props choose one of MUI's variants is no style.
            if not (key == "props" and place.context[-1:] == ("variants",)):
                yield from self._values("object", key, entry, place)

    def _values(self, origin: Origin, key: str, entry: ir.Entry, place: _Place) -> Iterator[Declaration]:
        idiom = place.idiom and place.idiom._replace(key=key)
        name = property_of(key, idiom)
        is_looked_up = idiom is not None and idiom.notation is Notation.REFERENCE
        if idiom and not is_looked_up and name.startswith("--"):
            # As in a stylesheet, this defines a token.
            return
        is_responsive = is_looked_up and (takes_color(name) or name.startswith(("margin", "padding", "gap")))
        declared = partial(Declaration, origin, name, site=place.site, context=place.context, idiom=idiom)
        for value in possible(self._facts, entry.value):
            if type(value) is ir.Text:
                yield declared(value.value, value.start)
            elif type(value) is ir.Template:
                start, css = self._with_holes(value.parts)
                yield declared(css, start)
            elif is_responsive and (type(value) is ir.Object or type(value) is ir.Array):
                texts = (it for part in parts_of(value) for it in possible(self._facts, part) if type(it) is ir.Text)
                yield from (declared(it.value, it.start) for it in texts)
            elif type(value) is ir.Object or (idiom and type(value) in (ir.Array, ir.Tagged)):
                yield from self._styles(value, place.inside(key))
        if type(entry.value) is float and key:
            number = _LAST_NUMBER.search(self._text, entry.start, entry.end)
            # MUI multiplies a number by its unit.
            is_factor = is_looked_up and idiom is not None and idiom.library is Library.MUI and name != "z-index"
            if number and not is_factor:
                yield declared(f"{entry.value:g}{'' if name == 'z-index' else 'px'}", number.start())

    def _with_holes(self, parts: list[ir.Expr]) -> tuple[int, str]:
        """A template's text from its start, with each `${...}` filled so that offsets hold."""
        pieces = [part for part in parts[::2] if type(part) is ir.Text]
        css = ""
        for piece in pieces:
            css = css.ljust(piece.start - pieces[0].start, HOLE) + piece.value
        return pieces[0].start, css

    def _template(self, parts: list[ir.Expr], place: _Place) -> Iterator[Declaration]:
        start, css = self._with_holes(parts)
        source = self._text[start : start + len(css)]
        if not (
            self._reads_all_css
            or place.idiom
            or _WORTH_READING.search(source)
            or not NAMED_COLORS.isdisjoint(re.findall(r"[\w.-]+", source))
        ):
            return
        idiom = place.idiom and Idiom(place.idiom.library, Notation.SCRIPT)
        declarations = [it._replace(idiom=idiom) for it in of_stylesheet(css, "template", start)]
        yield from declarations
        for before, hole in zip(parts[::2], parts[1::2], strict=False):
            assert type(before) is ir.Text
            offset = before.start + len(before.value)
            around = next((it for it in declarations if it.start <= offset < it.start + len(it.value)), None)
            if around is None:
                yield from self._styles(hole, _Place(offset, idiom, depth=place.depth + 1), takes_text=True)
            else:
                yield from (around._replace(value=text.value, start=text.start) for text in self._texts(hole))

    def _texts(self, hole: ir.Expr) -> Iterator[ir.Text]:
        for node in possible(self._facts, hole):
            if type(node) is ir.Text:
                yield node
            elif type(node) is ir.Call:
                # In `darken(0.1, "#fff")` it is a colour, and in `token("white")` a key.
                yield from (item for item in node.arguments if type(item) is ir.Text and not item.value.isalpha())
