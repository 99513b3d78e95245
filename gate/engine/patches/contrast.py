"""For a contrast finding, the new colours must be known and must pass: an unknown pair is merely not reported."""

from gate.audits.a11y.contrast.pairs import failing_pairs, worlds_of
from gate.audits.a11y.contrast.styles import Styles
from gate.engine.patches.patch import Refused
from gate.project.dom.element import Element
from gate.project.tokens.lookup import theme_for


def check_contrast_passes(was: Element, now: Element, detail: str) -> None:
    """`detail` names the finding's pair of colours. Another pair that failed before is another finding."""
    old, new = (Styles(theme_for(element.tree.project, element.tree.path)) for element in (was, now))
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
    return sum(world.pair is None for world in worlds) if worlds else float("inf")


def _failing(element: Element, styles: Styles, is_dark: bool) -> dict[str, float]:
    pairs = failing_pairs(element, styles, is_dark)
    return {f"{pair.text_setting.written}|{pair.background_setting.written}": pair.ratio for pair in pairs}
