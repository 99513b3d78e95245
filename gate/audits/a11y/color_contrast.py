import math
import re
from collections.abc import Iterator

from gate.audits.a11y.support.contrast import Pair, failing_pairs, over, ratio
from gate.audits.a11y.support.styles import BACKGROUND, COLOR, FLOATS, Styles
from gate.core.rule import Hit, rule
from gate.project import aria, references, visibility
from gate.project.tokens.color import Color, distance
from gate.project.tokens.roles import fitting_tokens
from gate.project.tokens.themes import theme_for
from gate.project.tokens.usage import has_dark_theme, is_palette, prefers_semantic_colors
from gate.project.tree import Content, Element, flattened
from gate.project.values import Unknown
from gate.syntax.facts import SMALL_COMPONENT

_NOT_TEXT = re.compile(
    r"(?:icon|logo|avatar|image|spinner|indicator|emoji|flag|right|left|prefix|suffix)\w*(?:\(.*)?$", re.I
)
_COVERING = frozenset({"inset-0", "size-full", "h-full", "w-full", "inset-x-0", "inset-y-0", "-z-10", "-inset-px"})


@rule(wcag=["1.4.3"], act=["afw4f7"], follows_theme=True)
def color_contrast(element: Element) -> Iterator[Hit]:
    """Text does not stand out enough from its background.

    WCAG AA asks for 4.5:1, or 3:1 for text of 24px, or of 18.66px and bold. It is checked, in the light and the dark
    theme, wherever classes, tokens or inline styles prove both the colour and the nearest opaque background.

    Bad:  <p className="bg-white text-gray-300">Last synced an hour ago</p>
    Good: <p className="bg-white text-gray-600">Last synced an hour ago</p>
    """
    if not element.created.jsx.may_hold_text or not _may_be_coloured_here(element):
        return
    texts = [node.value for node in element.nodes if type(node) is Content and _may_be_text(node)]
    if not texts or element.tag in ("option", "style", "title", "text", "tspan", "svg", "textarea"):
        return
    tree = element.tree
    styles: Styles | None = tree.notes.get(Styles)
    if styles is None:
        theme = theme_for(tree.project, tree.path)
        styles = tree.notes[Styles] = tree.project.remember(("styles", theme.folder), lambda: Styles(theme))
    chain = [element, *element.ancestors()]
    if not all(any(kind in styles.of(each) or each.tag == "body" for each in chain) for kind in (COLOR, BACKGROUND)):
        return
    seen = set()
    for pair in _failing(element, chain, styles):
        detail = f"{pair.text_setting.written}|{pair.background_setting.written}"
        if detail not in seen and _is_read(element, texts, pair) and not _may_be_covered(element, pair, styles):
            seen.add(detail)
            yield _hit(element, pair, styles, detail)


def _may_be_coloured_here(element: Element) -> bool:
    """Text deep in another component is judged there, unless the call styles it."""
    owner = element.created.frame.owner
    if owner is None or (owner.depth <= 2 and owner.outermost.closure.function.size <= SMALL_COMPONENT):
        return True
    return owner.depth <= 2 and any("lassName" in name or name == "style" for name in owner.outermost.props.shape[0])


def _may_be_text(node: Content) -> bool:
    value = node.value
    return any(map(str.isalnum, value)) if type(value) is str else not _NOT_TEXT.search(value.key)


def _failing(element: Element, chain: list[Element], styles: Styles) -> Iterator[Pair]:
    yield from failing_pairs(element, styles, is_dark=False)
    project, theme = element.tree.project, styles.theme
    settings = (it.setting for each in chain for kind in (COLOR, BACKGROUND) for it in styles.of(each).get(kind, ()))
    if any(setting.is_dark_only or setting.dark != setting.light for setting in settings):
        is_themed = project.remember(("dark", theme.folder), lambda: has_dark_theme(project, theme))
        for pair in failing_pairs(element, styles, is_dark=True):
            # In an app with no dark theme, a shared component's `dark:` classes are for some other app.
            is_opted_in = pair.text_setting.is_dark_only or pair.background_setting.is_dark_only
            if is_themed or (is_opted_in and _owner(pair.text_source) is _owner(pair.background_source) is None):
                yield pair


def _owner(element: Element) -> object:
    return element.created.frame.owner


def _is_read(element: Element, texts: list[object], pair: Pair) -> bool:
    if all(isinstance(text, Unknown) and text.key.endswith(".children") for text in texts):
        # A wrapper's children are taken for text only where the wrapper itself sets both colours.
        component = element.tree.component
        name = "" if component is None else element.created.frame.facts.functions[component].name
        if "Icon" in name or _owner(pair.text_source) is not _owner(pair.background_source) or element.calls:
            return False
    if _is_of_a_shared_component(element, pair):
        return False
    is_symbol = all(type(text) is str and len(text.strip()) == 1 for text in texts) and element.has("aria-label")
    # Text in the very colour of a far background is on something that the source does not show.
    is_on_unseen = pair.ratio < 1.1 and pair.text_source is not pair.background_source and not pair.is_dark
    return not (is_symbol or is_on_unseen or element.is_hidden or _labels_disabled_control(element))


def _is_of_a_shared_component(element: Element, pair: Pair) -> bool:
    """Both colours are written inside one call's component, which is where the pair is judged."""
    first, second = pair.text_source.calls, pair.background_source.calls
    if not first or not second or first[0] is not second[0]:
        return False
    call = first[0].created.jsx
    text = element.tree.project.text(element.tree.path)[call.start : call.end]
    return not any(
        setting.written.rpartition(": ")[2] in text for setting in (pair.text_setting, pair.background_setting)
    )


def _labels_disabled_control(element: Element) -> bool:
    label = next((each for each in (element, *element.ancestors()) if each.tag == "label"), element)
    controls = [node for node in label.descendants() if isinstance(node, Element)] if label.tag == "label" else []
    for attribute, target in (("htmlFor", "id"), ("id", "aria-labelledby")):
        if label.has(attribute):
            controls += references.elements_with(label, target, label.get(attribute))
    return any(aria.is_set(control, "disabled") or control.text("aria-disabled") == "true" for control in controls)


def _may_be_covered(element: Element, pair: Pair, styles: Styles) -> bool:
    """A positioned sibling, such as a photograph or a sliding pill, may lie between the text and the background."""
    for level in (element, *element.ancestors()):
        for sibling in flattened(level.nodes):
            if isinstance(sibling, Element) and _may_cover(sibling, styles):
                return True
        if level is pair.background_source:
            break
    return False


def _may_cover(element: Element, styles: Styles) -> bool:
    if element.tag == "img" and element.has("fill"):
        return True
    is_sized = element.has("style") or not _COVERING.isdisjoint(visibility.class_names(element))
    return is_sized and FLOATS in styles.of(element)


def _hit(element: Element, pair: Pair, styles: Styles, detail: str) -> Hit:
    # Where a wrapper supplies the colours, the pair is the wrapper's and not that of the text put into it.
    chain = [element, *element.ancestors()]
    supplier = min(pair.text_source, pair.background_source, key=chain.index)
    at = next(each for each in chain if _owner(each) is _owner(supplier))
    theme_name = " in the dark theme" if pair.is_dark else ""
    colours = f"`{pair.text_setting.written}` on `{pair.background_setting.written}`"
    return Hit(
        at,
        f"has text with a contrast of {_rounded(pair.ratio)}:1{theme_name}, under {pair.needed:g}:1 ({colours})",
        "",
        swatches=(("text", pair.text.hex), ("background", pair.background.hex)),
        detail=detail,
        exact_fix=lambda: _fix(element, pair, styles),
    )


def _rounded(value: float) -> str:
    return f"{math.floor(value * 100) / 100:.2f}"


def _fix(element: Element, pair: Pair, styles: Styles) -> str:
    project, theme = element.tree.project, styles.theme

    def text_colors() -> list[tuple[str, bool, Color]]:
        colors = ((token, theme.token_color(token, pair.is_dark)) for token in fitting_tokens(theme, "text"))
        return [(token.name, is_palette(token), color) for token, color in colors if color and color.alpha == 1]

    colors = project.remember(("text colours", theme.folder, pair.is_dark), text_colors) if theme.tailwind else []
    meant = pair.text_setting.dark if pair.is_dark else pair.text_setting.light
    if isinstance(meant, Color) and ratio(over(meant, pair.background), pair.background) >= pair.needed:
        return "Remove the opacity that fades it, or raise it."
    passing = [it for it in colors if ratio(over(it[2], pair.background), pair.background) >= pair.needed]
    if not passing:
        return f"Make the text or its background darker or lighter until they reach {pair.needed:g}:1."
    wants_palette = not prefers_semantic_colors(project, theme, element.tree.path)
    family = pair.text_setting.written.rpartition("text-")[2].rpartition("-")[0]

    def remoteness(candidate: tuple[str, bool, Color]) -> tuple[bool, bool, float]:
        name, is_shade, color = candidate
        return is_shade and not wants_palette, name.rpartition("-")[0] != family, distance(color, pair.text)

    name, _, color = min(passing, key=remoteness)
    written = f"{'dark:' * pair.is_dark}{theme.prefix}text-{name}"
    use = f"`{written}` ({_rounded(ratio(color, pair.background))}:1)"
    is_light_on_colour = ratio(pair.text, Color(255, 255, 255)) < 1.2
    return f"Darken the background, or use {use}." if is_light_on_colour else f"Use {use}, or change the background."
