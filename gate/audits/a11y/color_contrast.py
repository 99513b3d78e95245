from collections.abc import Iterator

from gate.audits.a11y.contrast import cascade, legibility, variants
from gate.audits.a11y.contrast.pairs import Pair, failing_pairs
from gate.audits.a11y.contrast.ratios import PASSING, is_extreme, luminance, rounded
from gate.audits.a11y.contrast.settings import Kind
from gate.audits.a11y.contrast.styles import Styles, styles_of
from gate.audits.a11y.contrast.themes import is_always_dark, is_dark_dormant, is_judged
from gate.audits.a11y.contrast.token_pairs import TOKEN_PAIRS, shared_key
from gate.core.rule import Hit, rule
from gate.project.dom import reach
from gate.project.dom.element import Element
from gate.project.render.nodes import Content

_WITHOUT_PROSE = frozenset({"option", "style", "script", "title", "text", "tspan", "svg", "textarea"})


@rule(wcag=["1.4.3"], act=["afw4f7"], follows_theme=True, sharing=TOKEN_PAIRS)
def color_contrast(element: Element) -> Iterator[Hit]:
    """Text does not stand out enough from its background.

    WCAG AA asks for 4.5:1, or 3:1 for text of 24px, or of 18.66px and bold. It is checked, in the light and the dark
    theme, wherever classes, tokens or styles prove both the colour and the nearest opaque background. Two semantic
    tokens that fall short but reach 3:1 are one finding, at the token, and a new use of them does not block.

    Bad:  <p className="bg-white text-gray-300">Last synced an hour ago</p>
    Good: <p className="bg-white text-gray-600">Last synced an hour ago</p>
    """
    # Text that this component neither gives, styles nor calls for is judged where it is written.
    if not element.created.jsx.may_hold_text or element.tag in _WITHOUT_PROSE or not reach.is_nearby(element):
        return
    texts = [node.value for node in element.nodes if type(node) is Content and legibility.may_be_text(node)]
    if not texts:
        return
    styles = styles_of(element.tree)
    found = [pair for pair in _failing(element, styles) if legibility.is_read(element, texts, pair)]
    if found and not legibility.may_be_an_icon(element, texts, styles):
        yield from _hits(element, styles, list(_as_rendered(element, styles, found)))


def _failing(element: Element, styles: Styles) -> list[Pair]:
    chain = element.lineage
    if not (cascade.may_be_known(chain, styles, Kind.COLOR) and cascade.may_be_known(chain, styles, Kind.BACKGROUND)):
        return []
    themes = cascade.themes_to_try(chain, styles)
    found = [it for is_dark in themes for it in failing_pairs(element, styles, is_dark) if is_judged(it, styles)]
    is_light_unseen = found and len(themes) > 1 and is_always_dark(styles.project, styles.theme.host)
    return [pair for pair in found if pair.is_dark] if is_light_unseen else found


def _as_rendered(element: Element, styles: Styles, pairs: list[Pair]) -> Iterator[tuple[Pair, bool]]:
    """Those that are this component's and really shown, each with whether that is proven."""
    from gate.audits.a11y.contrast.surroundings import OnPage, is_ever_picked, is_picked_here, on_page

    for pair in pairs:
        # Where a variant meets another component's colour, the caller that picks it has the finding.
        if variants.is_of_a_shared_component(pair) and not (variants.is_overridden(pair) and is_picked_here(pair)):
            continue
        if variants.is_picked_by_props(pair) and (
            variants.is_overridden(pair) or not (variants.is_written_here(pair) or is_ever_picked(element, pair))
        ):
            continue
        if legibility.may_be_covered(element, pair, styles):
            continue
        is_dormant = pair.is_dark and is_dark_dormant(styles.project, styles.theme.folder)
        if not pair.is_on_page:
            yield pair, not is_dormant
        elif not is_dormant and (verdict := on_page(element, pair)):
            yield pair, verdict is OnPage.PROVEN


def _hits(element: Element, styles: Styles, found: list[tuple[Pair, bool]]) -> Iterator[Hit]:
    keyed = [(pair, is_proven, shared_key(pair, styles.colors)) for pair, is_proven in found]
    own = [pair for pair, _, key in keyed if not key]
    in_the_dark = min((pair.ratio for pair, _ in found if pair.is_dark), default=PASSING)
    hits: dict[str, Hit] = {}
    for pair, is_proven, key in keyed:
        # Text that fails in the light is one finding, whatever it does in the dark.
        if not key and pair.is_dark and not all(it.is_dark for it in own):
            continue
        # Tokens that fall far short in the other theme are reported here already.
        if key and any(it.name == pair.name for it in own):
            continue
        hit = hits[key or pair.name] = _hit(element, pair)
        hit.shared, hit.detail, hit.only_warns = key, key or pair.name, not is_proven
        hit.scores = (PASSING, pair.ratio) if pair.is_dark else (pair.ratio, in_the_dark)
    yield from hits.values()


def _hit(element: Element, pair: Pair) -> Hit:
    # Where a wrapper supplies the colours, the pair is the wrapper's and not that of the text put into it.
    chain = element.lineage
    supplier = min(pair.ink.source, pair.paper.source, key=chain.index)
    at = next(each for each in chain if variants.owner_of(each) is variants.owner_of(supplier))
    # The parts of a paragraph or a list that gives them their colour are one text, and one edit mends them.
    if at.parent is pair.ink.source is supplier and supplier.tag in ("p", "ul", "ol"):
        at = supplier
    theme_name = " in the dark theme" if pair.is_dark else ""
    colours = f"`{pair.ink.setting.written}` on `{pair.paper.setting.written}`"
    return Hit(
        at,
        f"has text with a contrast of {rounded(pair.ratio)}:1{theme_name}, under {pair.needed:g}:1 ({colours})",
        _advice(pair),
        swatches=(("text", pair.text.hex), ("background", pair.background.hex)),
    )


def _advice(pair: Pair) -> str:
    """It names no colour, since only an edit that was tried is known to break nothing else."""
    is_darker = luminance(pair.text) < luminance(pair.background)
    text, background = ("darker", "lighter") if is_darker else ("lighter", "darker")
    changed = "the" if is_extreme(pair.text) and not pair.is_faded else f"the text {text} or its"
    change = f"make {changed} background {background}, until they reach {pair.needed:g}:1."
    return f"Raise the opacity that fades it, or {change}" if pair.is_faded else change.capitalize()
