"""Works out the colours that text is seen in, for each way that run-time conditions can fall."""

from collections.abc import Iterator
from functools import lru_cache, partial

from msgspec import Struct

from gate.audits.a11y.contrast.styles import (
    BACKGROUND,
    COLOR,
    EXEMPT,
    FADES,
    FLOATS,
    OPACITY,
    SIZE,
    WEIGHT,
    Setting,
    Styles,
    Undecided,
)
from gate.project.dom import reach
from gate.project.dom.element import Element
from gate.project.evaluate.assumptions import Assumptions, are_exclusive, assume, narrow
from gate.project.evaluate.operators import truthiness
from gate.project.evaluate.questions import Question
from gate.project.evaluate.values import Choice
from gate.project.render.nodes import PORTAL_TAG, Tree, once_per_tree
from gate.project.tokens.color import Color

_MAX_WORLDS = 40
_CLEAR = Color(0, 0, 0, 0)
_HEADING_SIZES = {"h1": 32.0, "h2": 24.0, "h3": 18.72}
# Without Tailwind's reset, browsers give these colours of their own.
_SELF_COLOURED = frozenset({"a", "button", "input", "select", "textarea", "mark", "dialog"})


class Pair(Struct, frozen=True):
    text: Color
    background: Color
    needed: float
    is_dark: bool
    text_setting: Setting
    background_setting: Setting
    # The elements that those settings are on.
    text_source: Element
    background_source: Element

    @property
    def colors(self) -> tuple[Color, Color]:
        return self.text, self.background

    @property
    def ratio(self) -> float:
        return ratio(self.text, self.background)


class _World(Struct):
    # Only the answers that were needed to tell the colours.
    answers: Assumptions
    pair: Pair | None
    is_exempt: bool = False


class _Exempt(Exception):
    pass


@lru_cache(maxsize=4096)
def ratio(first: Color, second: Color) -> float:
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: Color) -> float:
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color[:3])
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def over(top: Color, bottom: Color) -> Color:
    alpha = top.alpha + bottom.alpha * (1 - top.alpha)
    if top.alpha >= 1 or not alpha:
        return top
    if not top.alpha:
        return bottom
    share = top.alpha / alpha
    red, green, blue = (round(a * share + b * (1 - share)) for a, b in zip(top[:3], bottom[:3], strict=True))
    return Color(red, green, blue, alpha)


def failing_pairs(element: Element, styles: Styles, is_dark: bool) -> Iterator[Pair]:
    """Two conditions may never hold together, so a pair counts only if one condition is enough to make it fail."""
    worlds = worlds_of(element, styles, is_dark)
    for world in worlds:
        pair = world.pair
        if pair is None or pair.ratio >= pair.needed:
            continue
        keys = {test.key for test in world.answers}
        is_shown_apart = len(pair.text_source.place.assumed) > len(pair.background_source.place.assumed)
        singles = [{test: answer for test, answer in world.answers.items() if test.key == key} for key in keys]
        if any(_always_fails(worlds, answers, pair) for answers in ([{}] if is_shown_apart or not keys else singles)):
            yield pair


def _always_fails(worlds: list[_World], answers: Assumptions, pair: Pair) -> bool:
    possible = (world for world in worlds if not world.is_exempt and not are_exclusive(answers, world.answers))
    pairs = (world.pair for world in possible)
    return all(other is not None and other.colors == pair.colors and other.ratio < other.needed for other in pairs)


def worlds_of(element: Element, styles: Styles, is_dark: bool) -> list[_World]:
    worlds: list[_World] = []
    open_questions: list[Assumptions] = [{}]
    while open_questions:
        if len(worlds) > _MAX_WORLDS:
            return []
        answers = open_questions.pop()
        try:
            worlds.append(_World(answers, _pair(element, styles, element.place.assumed | answers, is_dark)))
        except Undecided as question:
            open_questions += (assume(answers, question.test, answer) for answer in (False, True))
        except _Exempt:
            worlds.append(_World(answers, None, is_exempt=True))
    return worlds


def _pair(element: Element, styles: Styles, assumed: Assumptions, is_dark: bool) -> Pair | None:
    chain = element.lineage
    text_source, text_setting = _inherited(chain, styles, COLOR, assumed, is_dark)
    text = _value(text_setting, is_dark)
    if text_source is None or text_setting is None or not isinstance(text, Color):
        return None

    # Paint from the text outwards, until nothing shows through.
    background, nearest = _CLEAR, None
    for source in chain:
        setting = _own(source, styles, BACKGROUND, assumed, is_dark)
        if setting is not None:
            paint = _value(setting, is_dark)
            if not isinstance(paint, Color):
                return None
            text, background = over(text, paint), over(background, paint)
            nearest = nearest or ((source, setting) if paint.alpha else None)
        if (fade := styles.winner(source, OPACITY, assumed, is_dark)) is not None:
            if not isinstance(opacity := _value(fade, is_dark), float) or not opacity:
                return None
            # Fading under a condition is how an inactive part is shown.
            if opacity < 1 and any(it.when for it in styles.of(source)[OPACITY]):
                raise _Exempt
            text, background = text.faded(opacity), background.faded(opacity)
        if background.alpha > 0.999:
            break
        if source.tag == PORTAL_TAG or styles.winner(source, FLOATS, assumed, is_dark):
            return None
    if nearest is None or background.alpha <= 0.999:
        return None
    if ratio(text, background) < 4.5 and _is_exempt(chain, styles, assumed, is_dark):
        raise _Exempt
    needed = 4.5 if ratio(text, background) >= 4.5 or _is_small(chain, styles, assumed) else 3.0
    return Pair(text, background, needed, is_dark, text_setting, nearest[1], text_source, nearest[0])


def _value(setting: Setting | None, is_dark: bool) -> Color | float | None:
    return None if setting is None else setting.dark if is_dark else setting.light


def _own(element: Element, styles: Styles, kind: str, assumed: Assumptions, is_dark: bool) -> Setting | None:
    """The element's own setting, or one that stands for what a stylesheet or the browser gives its tag."""
    setting, theme = styles.winner(element, kind, assumed, is_dark), styles.theme
    if kind not in FADES:
        return setting
    if setting is not None:
        fade = styles.winner(element, FADES[kind], assumed, is_dark)
        return setting if fade is None else _faded(setting, fade, theme.tailwind)
    if element.tag == "body":
        light, dark = (theme.page_color("color" if kind == COLOR else "background", mode) for mode in (False, True))
        if isinstance(light, Color) and isinstance(dark, Color):
            return Setting(kind, light, dark, f"the page's {kind}")
    is_styled = theme.remember((_own, element.tag, kind), partial(_is_styled_by_tag, styles, element.tag, kind))
    return Setting(kind, None, None, "") if is_styled else None


def _faded(setting: Setting, fade: Setting, tailwind: int) -> Setting:
    """Tailwind 3's `bg-opacity-50`, which may have no effect on a colour that comes from a variable."""
    light, share = setting.light, fade.light
    is_known = tailwind == 3 and isinstance(light, Color) and light.alpha == 1 and light == setting.dark
    color = light.faded(share) if is_known and isinstance(light, Color) and isinstance(share, float) else None
    return setting._replace(light=color, dark=color)


def _is_styled_by_tag(styles: Styles, tag: str, kind: str) -> bool:
    if (tag == "mark" or (not styles.theme.tailwind and tag in _SELF_COLOURED)) and (kind == COLOR or tag != "a"):
        return True
    rules = (f"{selector} {name}" for selector in (tag, "*") for name in (kind, f"{kind}-color"))
    return not styles.theme.element_styles.isdisjoint(rules)


def _inherited(
    chain: list[Element], styles: Styles, kind: str, assumed: Assumptions, is_dark: bool = False
) -> tuple[Element | None, Setting | None]:
    for element in chain:
        if (setting := _own(element, styles, kind, assumed, is_dark)) is not None:
            return element, setting
    return None, None


def _is_small(chain: list[Element], styles: Styles, assumed: Assumptions) -> bool:
    """Large text is 24px, or 18.66px and bold. Where the size cannot be read, it may be large."""
    source, setting = _inherited(chain, styles, SIZE, assumed)
    inner = chain if source is None else chain[: chain.index(source)]
    heading = next((element.tag for element in inner if element.tag in _HEADING_SIZES), None)
    if heading and (not styles.theme.tailwind or f"{heading} font-size" in styles.theme.element_styles):
        return False
    size = 16.0 if setting is None else setting.light
    if not isinstance(size, float | int):
        return False
    weight = _value(_inherited(chain, styles, WEIGHT, assumed)[1], False) if 18.66 <= size < 24 else None
    is_bold = weight >= 700 if isinstance(weight, float | int) else any(e.tag in ("b", "strong", "th") for e in chain)
    return size < (18.66 if is_bold else 24)


def _is_exempt(chain: list[Element], styles: Styles, assumed: Assumptions, is_dark: bool) -> bool:
    """WCAG sets no limit for what is disabled or not shown."""
    if any(
        answer and test.question is Question.TRUTHY and "disabled" in test.names for test, answer in assumed.items()
    ):
        return True
    if assumed and any(narrow(condition, assumed) is True for condition in _disabling(chain[0].tree)):
        return True
    return any(
        styles.winner(element, EXEMPT, assumed, is_dark) is not None
        or narrow(truthiness(element.get("disabled")), assumed) is True
        or narrow(element.get("aria-disabled"), assumed) in (True, "true")
        for element in chain
    )


@once_per_tree
def _disabling(tree: Tree) -> list[Choice]:
    """The conditions that turn a control off. Text that is dimmed under one of them belongs with that control."""
    answers = (truthiness(it.get("disabled")) for it in reach.elements_of(tree) if "disabled" in it.attribute_names)
    return [answer for answer in answers if type(answer) is Choice]
