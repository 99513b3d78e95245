"""Which controls a label is written for, by where it stands."""

from collections.abc import Iterator
from itertools import takewhile

from gate.audits.a11y.support.structure import is_form_control
from gate.project.dom import reach
from gate.project.dom.element import Element
from gate.project.dom.identifiers import may_be_equal
from gate.project.evaluate.assumptions import are_exclusive
from gate.project.render.nodes import PORTAL_TAG


def is_checkable(control: Element) -> bool:
    return control.role in ("checkbox", "radio", "switch")


def would_act_twice(label: Element, control: Element) -> bool:
    """A click on a label is sent on to its control, and a row that toggles on a click then gets both."""
    return is_checkable(control) and any(it.has("onClick") and not it.calls and not it.library for it in label.lineage)


def may_want_label(element: Element) -> bool:
    """A field, a button that opens a picker, or an empty component that gate cannot see into."""
    is_picker = element.role == "button" and (element.has("aria-haspopup") or element.has("aria-expanded"))
    return is_form_control(element) or is_picker or (not element.tag and element.is_childless)


def shown_with(control: Element, container: Element | None) -> Iterator[Element]:
    """All that is in a container, or in the whole tree, while the control is."""
    popup = popup_of(control)
    for node in reach.everything_in(control.tree.roots) if container is None else reach.shown_inside(container):
        if not isinstance(node, Element) or node.tag == PORTAL_TAG or popup_of(node) is not popup:
            continue
        if node.is_displayed and not are_exclusive(node.place.assumed, control.place.assumed):
            yield node


def popup_of(element: Element) -> Element | None:
    return element.lineage[-1] if element.lineage[-1].tag == PORTAL_TAG else None


def controls_for(label: Element, control: Element) -> list[Element]:
    """As things are while `control` is shown. More than one means that it heads a group."""
    for container in (label, *label.ancestors(), None):
        row = [it for it in shown_with(control, container) if it.tag == "label" or _is_field(it, control, label)]
        if any(it.tag != "label" for it in row):
            return row if container is label else _in_row(label, _unlinked(row, label))
    return []


def _is_field(element: Element, control: Element, label: Element) -> bool:
    is_part = any(map(is_form_control, element.ancestors())) or element.is_hidden
    is_an_icon = not is_form_control(element) and label in element.ancestors()
    return element is control or (may_want_label(element) and not is_part and not is_an_icon)


def _unlinked(row: list[Element], label: Element) -> list[Element]:
    """Without the other labels that have their control, and those controls."""
    paired: set[Element] = set()
    for other in (it for it in row if it.tag == "label" and it is not label):
        own = [it for it in row if other in it.ancestors() or may_be_equal(other.get("htmlFor"), it.get("id"))]
        paired.update([other, *own] if own else ())
    return [it for it in row if it not in paired or it is label]


def _in_row(label: Element, row: list[Element]) -> list[Element]:
    """A label comes before its controls, or after one that is ticked."""
    index = 0
    while index < len(row):
        first, following = row[index], row[index + 1 :]
        if first.tag == "label":
            controls = list(takewhile(lambda it: it.tag != "label", following))
            # A ticked one at the end has the label that follows it, unless another control follows that.
            rest = following[len(controls) :]
            if controls[1:] and is_checkable(controls[-1]) and rest and (not rest[1:] or rest[1].tag == "label"):
                controls.pop()
            if first is label:
                return controls
            index += len(controls)
        elif following and following[0].tag == "label" and (is_checkable(first) or len(row) == 2):
            if following[0] is label:
                return [first]
            index += 1
        index += 1
    return []
