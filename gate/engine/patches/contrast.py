"""For a contrast finding, the new colours must be known and must pass: an unknown pair is merely not reported."""

from gate.audits.a11y.contrast.pairs import failing_pairs, worlds_of
from gate.audits.a11y.contrast.styles import Styles, styles_of
from gate.engine.patches.patch import Refused
from gate.project.dom.element import Element


def check_contrast_passes(was: Element, now: Element, detail: str) -> None:
    """`detail` names the finding's pair of colours. Another pair that failed before is another finding."""
    old, new = styles_of(was.tree), styles_of(now.tree)
    for is_dark in (False, True):
        if _unknown_pairs(now, new, is_dark) > _unknown_pairs(was, old, is_dark):
            raise Refused(
                "The finding is not provably gone: gate can no longer tell the text's colour or its background. "
                "Set both with tokens."
            )
        before = _failing(was, old, is_dark)
        # A dark theme that the app does not have, or that was failing apart from this finding, is not held against it.
        is_judged = not is_dark or detail in before.keys() - _failing(was, old, False).keys()
        for pair, ratio in _failing(now, new, is_dark).items():
            if is_judged and (pair == detail or pair not in before):
                raise Refused(f"The finding is still there: the contrast would be {ratio:.2f}:1.")


def _unknown_pairs(element: Element, styles: Styles, is_dark: bool) -> float:
    worlds = worlds_of(element, styles, is_dark)
    # The page is behind text only if nothing is put between, so it counts as half known.
    return sum(1 if it.pair is None else it.pair.is_on_page / 2 for it in worlds) if worlds else float("inf")


def _failing(element: Element, styles: Styles, is_dark: bool) -> dict[str, float]:
    pairs = failing_pairs(element, styles, is_dark)
    return {pair.name: pair.ratio for pair in pairs}
