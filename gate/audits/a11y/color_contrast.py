from collections.abc import Iterator

from gate.audits.a11y.contrast.advice import contrast_fix, rounded
from gate.audits.a11y.contrast.legibility import is_read, may_be_an_icon, may_be_covered, may_be_text, owner_of
from gate.audits.a11y.contrast.pairs import Pair, failing_pairs
from gate.audits.a11y.contrast.styles import BACKGROUND, COLOR, Styles
from gate.core.rule import Hit, rule
from gate.project.dom import reach
from gate.project.dom.element import Element
from gate.project.render.nodes import Content
from gate.project.tokens.color_usage import has_dark_theme
from gate.project.tokens.lookup import theme_for

_PASSING = 4.5


@rule(wcag=["1.4.3"], act=["afw4f7"], follows_theme=True)
def color_contrast(element: Element) -> Iterator[Hit]:
    """Text does not stand out enough from its background.

    WCAG AA asks for 4.5:1, or 3:1 for text of 24px, or of 18.66px and bold. It is checked, in the light and the dark
    theme, wherever classes, tokens or inline styles prove both the colour and the nearest opaque background.

    Bad:  <p className="bg-white text-gray-300">Last synced an hour ago</p>
    Good: <p className="bg-white text-gray-600">Last synced an hour ago</p>
    """
    # Text that this component neither gives, styles nor calls for is judged where it is written.
    if not element.created.jsx.may_hold_text or not reach.is_nearby(element):
        return
    texts = [node.value for node in element.nodes if type(node) is Content and may_be_text(node)]
    if not texts or element.tag in ("option", "style", "title", "text", "tspan", "svg", "textarea"):
        return
    tree = element.tree
    styles: Styles | None = tree.notes.get(Styles)
    if styles is None:
        theme = theme_for(tree.project, tree.path)
        styles = tree.notes[Styles] = tree.project.remember(("styles", theme.folder), lambda: Styles(theme))
    chain = element.lineage
    if not (_is_set(BACKGROUND, chain, styles) and _is_set(COLOR, chain, styles)):
        return
    found = [
        pair
        for pair in _failing(element, chain, styles)
        if is_read(element, texts, pair) and not may_be_covered(element, pair, styles)
    ]
    if found and may_be_an_icon(element, texts, styles):
        return
    # Text that fails in the light is one finding, whatever it does in the dark.
    shown = [pair for pair in found if not pair.is_dark] or found
    in_the_dark = min((pair.ratio for pair in found if pair.is_dark), default=_PASSING)
    for detail, pair in {f"{it.text_setting.written}|{it.background_setting.written}": it for it in shown}.items():
        scores = (_PASSING, pair.ratio) if pair.is_dark else (pair.ratio, in_the_dark)
        yield _hit(element, pair, styles, detail, scores)


def _is_set(kind: str, chain: list[Element], styles: Styles) -> bool:
    return any(kind in styles.of(each) or each.tag == "body" for each in chain)


def _failing(element: Element, chain: list[Element], styles: Styles) -> Iterator[Pair]:
    yield from failing_pairs(element, styles, is_dark=False)
    project, theme = element.tree.project, styles.theme
    settings = (it.setting for each in chain for kind in (COLOR, BACKGROUND) for it in styles.of(each).get(kind, ()))
    if any(setting.is_dark_only or setting.dark != setting.light for setting in settings):
        is_themed = project.remember(("dark", theme.folder), lambda: has_dark_theme(project, theme))
        for pair in failing_pairs(element, styles, is_dark=True):
            # In an app with no dark theme, a shared component's `dark:` classes are for some other app.
            is_opted_in = pair.text_setting.is_dark_only or pair.background_setting.is_dark_only
            if is_themed or (is_opted_in and owner_of(pair.text_source) is owner_of(pair.background_source) is None):
                yield pair


def _hit(element: Element, pair: Pair, styles: Styles, detail: str, scores: tuple[float, float]) -> Hit:
    # Where a wrapper supplies the colours, the pair is the wrapper's and not that of the text put into it.
    chain = element.lineage
    supplier = min(pair.text_source, pair.background_source, key=chain.index)
    at = next(each for each in chain if owner_of(each) is owner_of(supplier))
    theme_name = " in the dark theme" if pair.is_dark else ""
    colours = f"`{pair.text_setting.written}` on `{pair.background_setting.written}`"
    return Hit(
        at,
        f"has text with a contrast of {rounded(pair.ratio)}:1{theme_name}, under {pair.needed:g}:1 ({colours})",
        "",
        swatches=(("text", pair.text.hex), ("background", pair.background.hex)),
        detail=detail,
        scores=scores,
        exact_fix=lambda: contrast_fix(element, pair, styles),
    )
