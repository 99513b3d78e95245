"""Two tokens, or two wrappers' own colours, that fall a little short are the design system's defect, not each use's."""

from collections.abc import Callable

import msgspec
from msgspec import Struct

from gate.audits.a11y.contrast.colors import Colors, Spelling
from gate.audits.a11y.contrast.givers import Giver, giver_of, line_of
from gate.audits.a11y.contrast.pairs import Pair
from gate.audits.a11y.contrast.ratios import PASSING, PASSING_IF_LARGE, is_extreme, painted, ratio, rounded
from gate.core.sharing import SharedDefect, Sharing
from gate.project.project import Project
from gate.project.tokens.color import Color
from gate.project.tokens.theme import Token


class _TokenPair(Struct, array_like=True):
    folder: str
    is_dark: bool
    # The text's, and then the backgrounds' from the nearest outwards.
    spellings: list[Spelling]
    # One for each of those, unless all are tokens.
    givers: list[Giver] = []


def shared_key(pair: Pair, colors: Colors) -> str:
    """Empty unless the pair is the design system's own."""
    if pair.ratio < PASSING_IF_LARGE or pair.is_faded:
        return ""
    layers = (pair.ink, *pair.layers)
    spellings = [_plain(layer.setting.spelling) for layer in layers]
    shared = _TokenPair(colors.theme.folder, pair.is_dark, spellings)
    is_thinned = spellings[0].is_class and colors.theme.parse(spellings[0].text).modifier
    if is_thinned or not all(map(colors.token_name, spellings)):
        shared.givers = [giver for layer in layers if (giver := giver_of(layer))]
        # A wrapper that gives both is judged by itself.
        if len(shared.givers) < len(layers) or shared.givers[0][:2] == shared.givers[1][:2]:
            return ""
    return msgspec.json.encode(shared).decode()


def _plain(spelling: Spelling) -> Spelling:
    return (
        spelling._replace(text=spelling.text.replace("dark:", "").replace("!", "")) if spelling.is_class else spelling
    )


def _read(project: Project, key: str) -> tuple[_TokenPair, Colors]:
    pair = msgspec.json.decode(key, type=_TokenPair)
    return pair, Colors(project, pair.folder)


def _seen(paints: list[Color | None]) -> tuple[Color, Color] | None:
    known = [paint for paint in paints if paint is not None]
    return painted(known[0], known[1:]) if known == paints else None


def _scores(project: Project, key: str) -> tuple[float, ...] | None:
    pair, colors = _read(project, key)
    seen = _seen([colors.of(spelling, pair.is_dark) for spelling in pair.spellings])
    is_given = all(line_of(project, giver) for giver in pair.givers)
    return (ratio(*seen),) if seen and is_given and ratio(*seen) < PASSING else None


def _describe(project: Project, key: str) -> SharedDefect:
    pair, colors = _read(project, key)
    seen, _, place = _to_change(pair, colors)
    first, *rest = (f"`{spelling.text}`" for spelling in pair.spellings)
    names, theme_name = f"{first} on {' over '.join(rest)}", " in the dark theme" * pair.is_dark
    shortfall = f"has a contrast of {rounded(ratio(*seen))}:1{theme_name}, under {PASSING:g}:1"
    swatches = ("text", seen[0].hex), ("background", seen[1].hex)
    if pair.givers:
        ink, paper = pair.givers[:2]
        subject = f"<{ink.name}> in <{paper.name}>"
        fix = f"Change one of these colours where it is written, until they reach {PASSING:g}:1."
        line = line_of(project, ink) or 1
        return SharedDefect(f"{subject} {shortfall} ({names})", fix, subject + theme_name, ink.path, line, swatches)
    fix = f"Change `{place.name}` until these" if place else "Give the theme colours for these that"
    return SharedDefect(
        f"The theme's {names} {shortfall}",
        f"{fix} reach {PASSING:g}:1, and mind the other places that use {'it' if place else 'them'}.",
        names + theme_name,
        *((place.path, place.line) if place else ("", 0)),
        swatches=swatches,
    )


def passing_value(project: Project, key: str) -> tuple[Token, str, str] | None:
    """The token to change, the nearest value with which this one pair passes, and advice that says so."""
    from gate.audits.a11y.contrast.nearest import nearest_value

    pair, colors = _read(project, key)
    _, spelling, place = _to_change(pair, colors)
    now = colors.of(spelling, pair.is_dark)
    modes = {pair.is_dark, *(mode for mode in colors.modes if colors.of(spelling, mode) == now)}
    nearest = place and nearest_value(place.value, _measure(pair, colors, spelling, modes), PASSING, may_cross=False)
    if pair.givers or not place or not nearest:
        return None
    where = " in the dark theme" * (modes == {True})
    return place, nearest[0], f"Set `{place.name}` to `{nearest[0]}`{where} ({rounded(nearest[1])}:1)."


def _to_change(pair: _TokenPair, colors: Colors) -> tuple[tuple[Color, Color], Spelling, Token | None]:
    """The colours that are seen, and the text's token, unless that is as light or as dark as it can be."""
    from gate.audits.a11y.contrast.definitions import definition_of

    seen = _seen([colors.of(spelling, pair.is_dark) for spelling in pair.spellings])
    assert seen is not None
    order = pair.spellings[1::-1] if is_extreme(seen[0]) else pair.spellings[:2]
    owned = ((it, found) for it in order if (found := definition_of(colors, it, pair.is_dark)))
    spelling, place = next(owned, (order[0], None))
    return seen, spelling, place


def _measure(pair: _TokenPair, colors: Colors, changed: Spelling, modes: set[bool]) -> Callable[[Color], float]:
    """The pair's contrast with another value for a token: the least, among the themes that get that value."""
    token = colors.token_name(changed)

    def paint(spelling: Spelling, value: Color, is_dark: bool) -> Color | None:
        was = colors.of(spelling, is_dark)
        if was is None or colors.token_name(spelling) != token:
            return was
        return value._replace(alpha=was.alpha) if value.alpha == 1 else value

    def measure(value: Color) -> float:
        seen = (_seen([paint(spelling, value, is_dark) for spelling in pair.spellings]) for is_dark in modes)
        return min(ratio(*it) for it in seen if it)

    return measure


TOKEN_PAIRS = Sharing(_scores, _describe)
