"""What silences a rule and yet breaks the page."""

import re

from gate.engine.patches.alignment import Alignment
from gate.engine.patches.label_owners import controls_for
from gate.engine.patches.patch import Patch, Refused, place
from gate.engine.patches.views import View
from gate.project.dom import references, visibility
from gate.project.dom.element import Element
from gate.project.dom.identifiers import split_ids
from gate.project.dom.labels import LABELABLE, labels_of
from gate.project.dom.lists import repeats_its_id
from gate.project.evaluate.assumptions import are_exclusive
from gate.project.evaluate.values import Closure
from gate.syntax.tree.code import Source
from gate.syntax.tree.jsx import tag_at
from gate.syntax.tree.names import declaration

_KEY_HANDLERS = ("onKeyDown", "onKeyUp", "onKeyPress")
_READS_THE_KEY = re.compile(r"\b(?:key|code|keyCode|which)\b")
_NAMES_A_KEY = re.compile(r"(?i)\b(?:enter|space(?:bar)?|escape|arrow\w+|13|32)\b|[\"'] [\"']")


def check_pitfalls(patch: Patch, alignment: Alignment, before: View, after: View) -> None:
    earlier = {(before.trail(was), was.tag): was for was in before.elements}
    for now in after.elements:
        was = earlier.get((now.sites, now.tag))
        written = {name for name in ("id", "className", *_KEY_HANDLERS) if alignment.is_new(now.sites[0], name)}
        if "id" in written and now.has("id"):
            _check_id(patch, now)
        if "className" in written and was and (lost := visibility.class_names(was) - visibility.class_names(now)):
            raise Refused(
                f"Its `className` replaces that of <{now.trail[0].jsx.name}> itself, so `{min(lost)}` is lost. "
                "Make the component join the two."
            )
        for name in written.intersection(_KEY_HANDLERS):
            _check_key_handler(now, name)


def _check_id(patch: Patch, element: Element) -> None:
    name, value = element.trail[0].jsx.name, element.get("id")
    if repeats_its_id(element) or _is_same_for_each_item(patch, element):
        raise Refused(f"<{name}> is in a list, and its `id` is the same for every item. Put the item's key into it.")
    for other in references.elements_with(element, "id", value):
        is_same = other.sites[0] != element.sites[0] and repr(other.get("id")) == repr(value)
        if is_same and not are_exclusive(other.place.assumed, element.place.assumed):
            at = place(patch.after, other.trail[0].frame.path, other.start)
            raise Refused(f"The `id` of <{name}> is that of the element at {at}. Give it one of its own.")


def _is_same_for_each_item(patch: Patch, element: Element) -> bool:
    path = element.sites[0][0]
    tag = tag_at(Source(path, patch.after.text(path)), element.start)
    if tag is None or not tag.list_callbacks:
        return False
    names = tag.value("id").search(r"[\w$]+", "identifier")
    declared = (declaration(name, name.text, "value") for name in names)
    return not any(each and tag.list_callbacks[-1].holds(each.code) for each in declared)


def _check_key_handler(element: Element, name: str) -> None:
    handler, code = element.get(name), ""
    if type(handler) is Closure:
        code = element.tree.project.text(handler.frame.path)[handler.function.start : handler.function.end]
    if element.has(name) and not (_READS_THE_KEY.search(code) and _NAMES_A_KEY.search(code)):
        raise Refused(
            f"`{name}` tests no key, so the keyboard would act on every key, even Tab. "
            'Act only if `event.key` is "Enter" or " ", or use a <button>.'
        )


def check_label_is_its_own(patch: Patch, was: Element, now: Element, before: View) -> None:
    """`was` had no name. A label that was there already must not be one that is written for another control."""
    labels = list(filter(None, labels_of(now))) if now.tag in LABELABLE else []
    for identifier in split_ids(now.get("aria-labelledby")) if now.has("aria-labelledby") else ():
        labels += references.elements_with(now, "id", identifier)
    sites = {label.sites for label in labels}
    for label in (it for it in before.elements if it.tag == "label" and before.trail(it) in sites):
        controls = controls_for(label, was)
        if controls and all(control.sites != was.sites for control in controls):
            at, owner = (place(patch.before, it.trail[0].frame.path, it.start) for it in (label, controls[0]))
            raise Refused(f"The label at {at} belongs to the control at {owner}. Give this one its own.")
