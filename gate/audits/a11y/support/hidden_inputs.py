"""Labels that stand in for an input which is not displayed."""

import re

from gate.audits.a11y.support.clicks import holds_controls
from gate.project.dom import aria, reach, references, visibility
from gate.project.dom.aria_tables import WIDGETS
from gate.project.dom.element import Element

# A click on its label works these. It only focuses any other.
_WORKED_BY_LABEL = ("file", "checkbox", "radio", "color")
_CLICK_BY_SCRIPT = re.compile(r"\.(?:click|showPicker)(?:\?\.)?\(")


def input_for_the_mouse_alone(label: Element) -> Element | None:
    """The input that nothing but a click on this label can work."""
    if label.has("htmlFor"):
        targets = references.nearby_with(label, "id", label.get("htmlFor"))
    else:
        targets = [node for node in reach.shown_inside(label) if isinstance(node, Element) and node.tag == "input"]
    if not targets or not all(map(_is_out_of_reach, targets)) or label.is_hidden or label.is_open:
        return None
    may_take_focus = any(it.has("tabIndex") or it.role in WIDGETS or it.has("onKeyDown") for it in label.lineage)
    return None if may_take_focus or holds_controls(label) or _may_be_worked_by_script(targets[0]) else targets[0]


def _is_out_of_reach(control: Element) -> bool:
    if control.tag != "input" or aria.input_type(control) not in _WORKED_BY_LABEL or aria.is_set(control, "disabled"):
        return False
    # A stylesheet's `hiddenInput` may well hide it from sight alone.
    pieces = visibility.class_pieces(control.get("className")) if control.has("className") else ()
    is_guessed = any(visibility.module_class(piece) for piece, _ in pieces)
    return visibility.is_never_shown(control) and not is_guessed and not control.is_from_library("type")


def _may_be_worked_by_script(control: Element) -> bool:
    """A button somewhere else may click it."""
    if control.is_open:
        return True
    texts = (control.tree.project.text(created.frame.path) for created in control.trail)
    return (control.has("ref") or control.has("id")) and any(map(_CLICK_BY_SCRIPT.search, texts))
