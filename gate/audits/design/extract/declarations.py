"""Finds CSS declarations in stylesheets, styled templates, style objects and presentation attributes."""

import re
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from gate.audits.design.extract.expressions import entries, origin_of, possible
from gate.syntax.css.colors import NAMED_COLORS
from gate.syntax.css.statements import HOLE, css_property, read_css
from gate.syntax.lower import facts as ir

Origin = Literal["class", "stylesheet", "template", "object", "attribute"]

_SVG_NAMES = """
    svg g path rect circle ellipse line polyline polygon text tspan textPath use symbol marker defs stop pattern
    mask clipPath linearGradient radialGradient filter feFlood feDropShadow
"""
SVG_TAGS = frozenset(_SVG_NAMES.split())
_PAINT_ATTRIBUTES = frozenset({"fill", "stroke", "color", "stopColor", "stop-color", "floodColor", "backgroundColor"})
_CSS_TAGS = frozenset({"styled", "css", "keyframes", "createGlobalStyle", "injectGlobal", "createStyles", "makeStyles"})
_CSS_PACKAGES = ("styled-components", "@emotion/", "@linaria/", "goober", "styled-jsx/")
_TYPED_OBJECT = re.compile(r"(\w+)\s*:\s*(?:Record<\w+,\s*)?(?:React\.)?CSSProperties>?\s*=\s*\{")
_WORTH_READING = re.compile(r"#[0-9a-fA-F]{3}|(?:rgba?|hsla?|hwb|lab|lch|color|var)\(|z-index|@apply", re.IGNORECASE)
_MAX_NESTING = 6


class Declaration(NamedTuple):
    origin: Origin
    # A CSS property, or "@apply".
    name: str
    value: str
    start: int
    # Where it is used, which for a constant is not where it is written.
    site: int
    context: tuple[str, ...] = ()


def of_stylesheet(text: str, origin: Origin = "stylesheet", offset: int = 0) -> list[Declaration]:
    statements = (statement for statement in read_css(text) if statement.name[:1] != "@" or statement.name == "@apply")
    return [
        Declaration(origin, s.name, s.value, s.start + offset, s.start + offset, s.context)
        for s in statements
        if s.name
    ]


class ScriptDeclarations:
    def __init__(self, facts: ir.Facts, text: str, reads_all_css: bool, is_icon: Callable[[int], bool]) -> None:
        """`is_icon` takes an element's index."""
        self._is_icon = is_icon
        self._facts, self._text, self._reads_all_css = facts, text, reads_all_css
        self._seen: set[int] = set()

    def __iter__(self) -> Iterator[Declaration]:
        facts = self._facts
        for index, element in enumerate(facts.elements):
            for layer in element.attributes:
                if type(layer) is dict:
                    for name, entry in layer.items():
                        if name in _PAINT_ATTRIBUTES:
                            yield from self._attribute(index, name, entry)
                        elif name in ("style", "sx", "css") or name.endswith("Style"):
                            yield from self._styles(entry.value, element.start, 0, takes_text=name == "css")
            if element.name == "style" and (children := element.attribute("children")):
                yield from self._styles(children.value, element.start, 0, takes_text=True)
        for template in facts.templates:
            if self._is_css(template.tag):
                yield from self._styles(template, template.start, 0)
        for call in facts.style_calls:
            if self._is_css(call.callee) and not (type(call.callee) is ir.Member and call.callee.key == "attrs"):
                for argument in call.arguments:
                    yield from self._styles(argument, call.start, 0)
        if "CSSProperties" in self._text:
            typed = set(_TYPED_OBJECT.findall(self._text))
            for binding in facts.bindings:
                if binding.name in typed:
                    yield from self._styles(binding.value, 0, 0)

    def _is_css(self, callee: ir.Expr) -> bool:
        name, package = origin_of(self._facts, callee)
        return name in _CSS_TAGS or package.startswith(_CSS_PACKAGES)

    def _attribute(self, index: int, name: str, entry: ir.Entry) -> Iterator[Declaration]:
        element = self._facts.elements[index]
        is_shape = element.name.rpartition(".")[2] in SVG_TAGS
        if element.tag is None and not is_shape:
            return
        for node in (node for node in possible(self._facts, entry.value) if type(node) is ir.Text):
            # On other components, `color="red"` is as likely the name of a variant.
            if is_shape or not node.value.isalpha() or (node.value.lower() in NAMED_COLORS and self._is_icon(index)):
                yield Declaration("attribute", css_property(name), node.value, node.start, element.start)

    def _styles(self, expression: ir.Expr, site: int, depth: int, takes_text: bool = False) -> Iterator[Declaration]:
        for node in possible(self._facts, expression) if depth < _MAX_NESTING else ():
            if id(node) in self._seen:
                continue
            if type(node) is ir.Object:
                self._seen.add(id(node))
                yield from self._object(node, site, depth)
            elif type(node) is ir.Array:
                for item in node.items:
                    yield from self._styles(item, site, depth + 1, takes_text)
            elif type(node) is ir.Tagged or (takes_text and (type(node) is ir.Template or type(node) is ir.Text)):
                self._seen.add(id(node))
                yield from self._template([node] if type(node) is ir.Text else node.parts, depth)  # type: ignore[union-attr]
            elif type(node) is ir.Call and origin_of(self._facts, node.callee)[0] in ("useMemo", "React"):
                yield from self._styles(node.arguments[0] if node.arguments else None, site, depth + 1)

    def _object(self, node: ir.Object, site: int, depth: int) -> Iterator[Declaration]:
        for layer in node.layers:
            if type(layer) is ir.Spread:
                yield from self._styles(layer.value, site, depth + 1)
        for key, entry in entries(node.layers):
            name = css_property({"bgcolor": "backgroundColor"}.get(key, key))
            for value in possible(self._facts, entry.value):
                if type(value) is ir.Text:
                    yield Declaration("object", name, value.value, value.start, site)
                elif type(value) is ir.Template:
                    start, css = self._with_holes(value.parts)
                    yield Declaration("object", name, css, start, site)
                elif type(value) is ir.Object:
                    yield from self._styles(value, site, depth + 1)
            if type(entry.value) is float and key:
                number = self._text[entry.start : entry.end].rpartition(":")[2].strip()
                unit = "" if name == "z-index" else "px"
                yield Declaration("object", name, f"{entry.value:g}{unit}", entry.end - len(number), site)

    def _with_holes(self, parts: list[ir.Expr]) -> tuple[int, str]:
        """A template's text from its start, with each `${...}` filled so that offsets hold."""
        pieces = [part for part in parts[::2] if type(part) is ir.Text]
        css = ""
        for piece in pieces:
            css = css.ljust(piece.start - pieces[0].start, HOLE) + piece.value
        return pieces[0].start, css

    def _template(self, parts: list[ir.Expr], depth: int) -> Iterator[Declaration]:
        start, css = self._with_holes(parts)
        source = self._text[start : start + len(css)]
        if not (
            self._reads_all_css
            or _WORTH_READING.search(source)
            or not NAMED_COLORS.isdisjoint(re.findall(r"[\w.-]+", source))
        ):
            return
        declarations = of_stylesheet(css, "template", start)
        yield from declarations
        for before, hole in zip(parts[::2], parts[1::2], strict=False):
            assert type(before) is ir.Text
            offset = before.start + len(before.value)
            around = next((it for it in declarations if it.start <= offset < it.start + len(it.value)), None)
            if around is None:
                yield from self._styles(hole, offset, depth + 1, takes_text=True)
            else:
                yield from (around._replace(value=text.value, start=text.start) for text in self._texts(hole))

    def _texts(self, hole: ir.Expr) -> Iterator[ir.Text]:
        for node in possible(self._facts, hole):
            if type(node) is ir.Text:
                yield node
            elif type(node) is ir.Call:
                # In `darken(0.1, "#fff")` it is a colour, and in `token("white")` a key.
                yield from (item for item in node.arguments if type(item) is ir.Text and not item.value.isalpha())
