"""Gives text, or its background, the nearest colour with which it passes."""

import re
from collections.abc import Iterator
from itertools import islice

from gate.audits.a11y.contrast.pairs import Pair, failing_pairs
from gate.audits.a11y.contrast.remedies import Remedy, remedies
from gate.audits.a11y.contrast.styles import styles_of
from gate.audits.a11y.contrast.themes import is_judged
from gate.core.patch import Edit
from gate.core.text import line_at
from gate.engine.fixes.fix import Fix, proposal
from gate.engine.fixes.target import Target
from gate.project.dom.element import Element
from gate.syntax.css.statements import read_css

# Each costs a check.
_MOST_COLORS, _MOST_PLACES = 4, 4


@proposal("color-contrast")
def passing_shade(target: Target) -> Iterator[Fix]:
    for element, pair in islice(_reported(target), 1):
        for remedy in islice(remedies(element, pair, styles_of(element.tree)), _MOST_COLORS):
            yield from (Fix(remedy.title, (edit,)) for edit in islice(_edits(target, remedy), _MOST_PLACES))


def _reported(target: Target) -> Iterator[tuple[Element, Pair]]:
    """The finding may be on an element around the text. One at a token is for the theme's owner to decide."""
    for element in target.view.elements if target.finding.is_on_element else ():
        if any(it.start == target.span.start for it in element.lineage):
            styles = styles_of(element.tree)
            pairs = (pair for is_dark in (False, True) for pair in failing_pairs(element, styles, is_dark))
            yield from ((element, it) for it in pairs if it.name == target.finding.detail and is_judged(it, styles))


def _edits(target: Target, remedy: Remedy) -> Iterator[Edit]:
    """Each place where the colour may be the one that is meant, the likeliest first."""
    setting, source = remedy.layer
    if setting.sheet:
        path, near = setting.sheet, read_css(target.project.text(setting.sheet))[setting.position].start
    else:
        path, near = target.path, source.start
    # Before a class, a colon ends a variant, which makes it another class.
    edge = r"[\w:/!-]" if setting.spelling.is_class else r"[\w-]"
    written = re.finditer(f"(?<!{edge}){re.escape(remedy.old)}(?!{edge})", target.project.text(path))
    own = range(near, near + 1 if setting.sheet else source.end)
    for match in sorted(written, key=lambda it: (it.start() not in own, abs(it.start() - near))):
        # The colour that it has under the pointer would leave it with no sign of that.
        if f"hover:{remedy.new}" not in re.split(r"[\s\"'`]", line_at(target.project.text(path), match.start())):
            yield target.edit(*match.span(), remedy.new, path)
