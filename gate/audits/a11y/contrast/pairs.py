"""Works out the colours that text is seen in, for each way that run-time conditions can fall."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from gate.audits.a11y.contrast.cascade import inherited, is_small, own_setting, page_setting
from gate.audits.a11y.contrast.exemptions import is_exempt, is_restyled
from gate.audits.a11y.contrast.ratios import CLEAR, PASSING, PASSING_IF_LARGE, over, ratio
from gate.audits.a11y.contrast.settings import Kind, Setting
from gate.audits.a11y.contrast.styles import Styles, Undecided
from gate.project.dom.element import Element
from gate.project.evaluate.assumptions import Assumptions, are_exclusive, assume
from gate.project.render.nodes import PORTAL_TAG
from gate.project.tokens.color import Color

_MAX_WORLDS = 40


class Layer(NamedTuple):
    """A setting of a colour, and the element that it is on."""

    setting: Setting
    source: Element


class Pair(Struct, frozen=True):
    # As they are seen.
    text: Color
    background: Color
    needed: float
    is_dark: bool
    ink: Layer
    # The backgrounds from the text outwards, of which only the last is opaque.
    layers: tuple[Layer, ...]
    # Some element's `opacity` has a part in it.
    is_faded: bool
    # The last layer is the page's, so it holds only if nothing is put between.
    is_on_page: bool
    # Only the answers that were needed to tell the colours.
    answers: Assumptions

    @property
    def paper(self) -> Layer:
        return self.layers[0]

    @property
    def colors(self) -> tuple[Color, Color]:
        return self.text, self.background

    @property
    def ratio(self) -> float:
        return ratio(self.text, self.background)

    @property
    def name(self) -> str:
        return f"{self.ink.setting.written}|{self.paper.setting.written}"


class World(Struct):
    answers: Assumptions
    pair: Pair | None
    is_exempt: bool = False


class _Exempt(Exception):
    pass


def failing_pairs(element: Element, styles: Styles, is_dark: bool) -> Iterator[Pair]:
    """Two conditions may never hold together, so a pair counts only if one condition is enough to make it fail."""
    worlds = worlds_of(element, styles, is_dark)
    for world in worlds:
        pair = world.pair
        if pair is None or pair.ratio >= pair.needed:
            continue
        keys = {test.key for test in world.answers}
        is_shown_apart = len(pair.ink.source.place.assumed) > len(pair.paper.source.place.assumed)
        singles = [{test: answer for test, answer in world.answers.items() if test.key == key} for key in keys]
        if any(_always_fails(worlds, answers, pair) for answers in ([{}] if is_shown_apart or not keys else singles)):
            yield pair


def _always_fails(worlds: list[World], answers: Assumptions, pair: Pair) -> bool:
    possible = (world for world in worlds if not world.is_exempt and not are_exclusive(answers, world.answers))
    pairs = (world.pair for world in possible)
    return all(other is not None and other.colors == pair.colors and other.ratio < other.needed for other in pairs)


def worlds_of(element: Element, styles: Styles, is_dark: bool) -> list[World]:
    worlds: list[World] = []
    open_questions: list[Assumptions] = [{}]
    while open_questions:
        if len(worlds) > _MAX_WORLDS:
            return []
        answers = open_questions.pop()
        try:
            worlds.append(World(answers, _pair(element, styles, answers, is_dark)))
        except Undecided as question:
            open_questions += (assume(answers, question.test, answer) for answer in (False, True))
        except _Exempt:
            worlds.append(World(answers, None, is_exempt=True))
    return worlds


def _pair(element: Element, styles: Styles, answers: Assumptions, is_dark: bool) -> Pair | None:
    chain, assumed = element.lineage, element.place.assumed | answers
    text_source, text_setting = inherited(chain, styles, Kind.COLOR, assumed, is_dark)
    if text_source is None or text_setting is None or not isinstance(text := text_setting.value(is_dark), Color):
        return None

    # Paint from the text outwards, until nothing shows through.
    background, layers, is_faded, is_on_page = CLEAR, list[Layer](), False, False
    for source in chain:
        setting = own_setting(source, styles, Kind.BACKGROUND, assumed, is_dark)
        if setting is not None:
            if not isinstance(paint := setting.value(is_dark), Color):
                return None
            text, background = over(text, paint), over(background, paint)
            layers += [Layer(setting, source)] * bool(paint.alpha)
        if (fade := styles.winner(source, Kind.OPACITY, assumed, is_dark)) is not None:
            if not isinstance(opacity := fade.value(is_dark), float) or not opacity:
                return None
            # Fading under a condition is how an inactive part is shown.
            if opacity < 1 and any(it.when for it in styles.of(source)[Kind.OPACITY]):
                return None
            text, background, is_faded = text.faded(opacity), background.faded(opacity), is_faded or opacity < 1
        if background.alpha > 0.999:
            break
        if source.tag == PORTAL_TAG or styles.winner(source, Kind.FLOATS, assumed, is_dark):
            return None
    else:
        page = page_setting(styles, Kind.BACKGROUND) if styles.is_page_plain else None
        if page is None or not isinstance(paint := page.value(is_dark), Color) or paint.alpha < 1:
            return None
        text, background, is_on_page = over(text, paint), over(background, paint), True
        layers.append(Layer(page, chain[-1]))

    needed = PASSING
    if ratio(text, background) < PASSING:
        if is_exempt(chain, styles, assumed, is_dark):
            raise _Exempt
        if is_restyled(chain, styles, [text_setting, *(layer.setting for layer in layers)], is_dark):
            return None
        needed = PASSING if is_small(chain, styles, assumed) else PASSING_IF_LARGE
    ink = Layer(text_setting, text_source)
    return Pair(text, background, needed, is_dark, ink, tuple(layers), is_faded, is_on_page, answers)
