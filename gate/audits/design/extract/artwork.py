"""Pictures, whose colours are their own."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from operator import itemgetter

from gate.audits.design.extract.declarations import SVG_TAGS
from gate.core.rule import Span
from gate.project.tokens.color import Color, parse_color
from gate.project.tokens.named_tokens import words
from gate.syntax.css.colors import color_literals
from gate.syntax.lower import facts as ir

# An icon has fewer shapes than this; with more it is an illustration.
_MOST_SHAPES = 8
_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_BRAND_NAMES = """
    airtable amazon amex android atlassian bing bitbucket bluesky cloudflare discord docker dribbble dropbox
    facebook figma firefox github gitlab gmail google hubspot instagram jira linkedin mastercard mastodon microsoft
    netlify okta paypal php pinterest python reddit salesforce shopify snapchat spotify supabase telegram tiktok
    trello twitch twitter vercel vimeo visa webflow whatsapp wordpress youtube zapier
"""
_BRANDS = frozenset(_BRAND_NAMES.split())
_MARK_FOLDER = re.compile(r"(?:^|/)(?:logos|brands|brand-icons|flags|illustrations)/")
_GENERIC_WORDS = {"icon", "icons", "logo", "mark", "card", "index", "client", "tsx", "jsx", "js"}


def artwork_spans(path: str, facts: ir.Facts, values: Iterable[tuple[int, str]]) -> list[Span]:
    """Each SVG that is more than a one-colour icon, and each mask. `values` are CSS values with where they are used."""
    colors = [(site, _identity(value[start:end])) for site, value in values for start, end in color_literals(value)]
    if not colors:
        return []
    spans = [Span(jsx.start, jsx.close) for jsx in facts.elements if jsx.name in ("mask", "clipPath")]
    shapes = sorted(jsx.start for jsx in facts.elements if jsx.name in _SHAPES)
    colors.sort(key=itemgetter(0))
    sites, is_trademark = [site for site, _ in colors], _is_trademark(path)
    end = 0
    for jsx in facts.elements:
        is_whole = jsx.name.lower().endswith("svg")
        if jsx.start < end or not (is_whole or jsx.name.rpartition(".")[2] in SVG_TAGS):
            continue
        # Shapes with no <svg> around them belong to whatever holds them together.
        picture = jsx if is_whole or jsx.parent < 0 else facts.elements[jsx.parent]
        start, end = picture.start, picture.close
        is_colorful = len({color for _, color in colors[bisect_left(sites, start) : bisect_left(sites, end)]}) > 1
        if is_colorful or bisect_left(shapes, end) - bisect_left(shapes, start) > _MOST_SHAPES or is_trademark:
            spans.append(Span(start, end))
    return spans


def theme_previews(facts: ir.Facts) -> list[Span]:
    """The options of a theme picker, each of which shows its own theme whichever is in force."""
    spans = []
    for jsx in facts.elements:
        value = jsx.attribute("value")
        if value and type(value.value) is ir.Text and value.value.value in ("light", "dark"):
            around = [jsx]
            while len(around) < 3 and around[-1].parent >= 0:
                around.append(facts.elements[around[-1].parent])
            option = next((it for it in around if it.name.lower().endswith("label")), jsx)
            spans += [Span(option.end, option.close)] if "Provider" not in jsx.name else []
    return spans


def is_fixed_on_purpose(facts: ir.Facts, text: str, offset: int) -> bool:
    """It is another company's colour, going by the component, test or record that it is in, or a debugging aid."""
    before = text[max(0, offset - 300) : offset]
    names = [function.name for function in facts.functions if function.start <= offset < function.end]
    names += re.findall(r"""([\w.]+|===?\s*["']\w+["'])\s*(?:\?|&&)\s*["'][^"']*$""", before)
    names += re.findall(r"""\b(?:id|name|title|label):\s*["'](\w+)["'][^{}]*$""", before)
    return any(word in _BRANDS or word == "debug" for name in names for word in _brand_words(name))


def is_on_a_swatch(color: Color, place: str) -> bool:
    """A grey in a colour picker is drawn over the user's own colour. `place` is a path and selectors."""
    return max(color[:3]) == min(color[:3]) and bool(re.search(r"(?:colou?r-?|\.)picker", place, re.IGNORECASE))


def is_painting(value: str) -> bool:
    """A gradient of three or more hues is a picture, and no token could stand for one of its stops."""
    if "gradient(" not in value:
        return False
    return len({_identity(value[start:end]) for start, end in color_literals(value)}) > 2


def _is_trademark(path: str) -> bool:
    """The file is named for another company's mark, whose colour that company sets."""
    telling = [word for word in _brand_words(path) if word not in _GENERIC_WORDS]
    return bool(_MARK_FOLDER.search(path)) or not _BRANDS.isdisjoint(telling[-1:])


def _brand_words(name: str) -> list[str]:
    return words(
        re.sub(
            r"GitHub|GitLab|HubSpot|LinkedIn|PayPal|TikTok|WhatsApp|WordPress|YouTube", lambda it: it[0].title(), name
        )
    )


def _identity(literal: str) -> object:
    color = parse_color(literal)
    return literal if color is None else color[:3]
