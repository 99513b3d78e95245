"""Accessible names, after the accname specification and HTML-AAM.

Each source of a name yields its pieces lazily, so that a control with a name costs only its first piece.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gate.core.lazy import lazy
from gate.project.dom import aria, labels, references, screen_widths, visibility
from gate.project.dom.aria_tables import NAMED_BY_CONTENT
from gate.project.dom.element import Element
from gate.project.dom.identifiers import is_certain, split_ids
from gate.project.evaluate.values import Value, as_text, options
from gate.project.render.nodes import Content

# Text that is not blank, or None for something that may be.
Pieces = Iterator[str | None]

_NO_NAMING_PROPS = frozenset({"children", "className", "style", "key", "ref"})
_GIVE_THEIR_VALUE = frozenset({"textbox", "searchbox", "combobox", "listbox", "spinbutton", "slider"})
_NO_TEXT = frozenset({"#portal", "style", "script", "select", "textarea"})


class _Walk(NamedTuple):
    """What the text of an element leaves out."""

    # The control that is being named.
    without: Element | None = None
    with_hidden: bool = False
    # What is hidden at any of these widths of screen.
    widths: frozenset[int] = frozenset()


_SHOWN, _ALL = _Walk(), _Walk(with_hidden=True)


class Name:
    """Where a name differs between branches, `text` holds that of every branch."""

    def __init__(self, pieces: Pieces) -> None:
        self._first, self._rest = [piece for piece in (next(pieces, ""),) if piece != ""], pieces
        self.is_empty = not self._first

    @lazy
    def pieces(self) -> list[str | None]:
        return [*self._first, *self._rest]

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.pieces))

    @property
    def is_unknown(self) -> bool:
        return None in self.pieces


class NamedElement(Element):
    """An element as a team's own rules get it."""

    @lazy
    def name(self) -> Name:
        """Its accessible name."""
        return accessible_name(self)


def accessible_name(element: Element) -> Name:
    name: Name | None = element.notes.get(Name)
    if name is None:
        name = element.notes[Name] = Name(_first(_sources(element)))
    return name


def name_on_screens(element: Element, widths: frozenset[int]) -> Name:
    """Without the text that is hidden at any of these widths."""
    return Name(_first(_sources(element, _Walk(widths=widths))))


def content_name(element: Element) -> Name:
    return Name(_content(element, _SHOWN))


def of_value(value: Value) -> Name:
    return Name(_value(value))


def may_be_given_props(element: Element) -> bool:
    """It is the only child of a third-party component, which may pass some of its own props on to it."""
    parent = element.parent
    if parent is None or parent.tag or parent.is_provider:
        return False
    has_props = parent.is_open or not _NO_NAMING_PROPS.issuperset(parent.attribute_names)
    return has_props and len(parent.nodes) == 1


def _sources(element: Element, walk: _Walk = _SHOWN) -> Iterator[Iterable[str | None]]:
    yield _labelled_by(element)
    yield _value(element.get("aria-label"))
    yield _native(element)
    # A label outranks content, but one that is not there takes far longer to rule out.
    is_named_by_content = element.role in NAMED_BY_CONTENT or element.tag == "summary"
    if is_named_by_content:
        yield _content(element, walk)
    if element.tag in labels.LABELABLE:
        yield _of_labels(labels.labels_of(element), element)
    yield _value(element.get("title"))
    if (element.tag != "img" and may_be_given_props(element)) or (is_named_by_content and _has_generated_text(element)):
        yield [None]


def _has_generated_text(element: Element) -> bool:
    return any(re.search(r"content-\[(?!['\"]_?['\"])", name) for name in visibility.class_names(element))


def _first(sources: Iterable[Iterable[str | None]]) -> Pieces:
    """The pieces of the first source that has any."""
    for source in sources:
        is_empty = True
        for piece in source:
            is_empty = False
            yield piece
        if not is_empty:
            return


def _value(value: Value) -> Pieces:
    for option in options(value):
        if option is not None and option is not False:
            text = as_text(option)
            if text is None or (text := text.strip()):
                yield text


def _native(element: Element) -> Pieces:
    tag, kind = element.tag, aria.input_type(element) if element.tag == "input" else ""
    if tag in ("img", "area") or kind == "image":
        yield from _value(element.get("alt"))
    elif kind in ("button", "submit", "reset"):
        default = kind if kind != "button" and element.text("value") is None else None
        yield from _first(map(_value, (element.get("value"), element.get("defaultValue"), default)))
    elif tag == "svg" or (element.role not in NAMED_BY_CONTENT and any(up.tag == "svg" for up in element.ancestors())):
        for child in element.children:
            if isinstance(child, Content) or child.tag in ("title", ""):
                yield from _node(child, _ALL)


def _labelled_by(element: Element) -> Pieces:
    for option in options(element.get("aria-labelledby")):
        for identifier in split_ids(option) if option else ():
            target = None
            for target in references.each_with(element, "id", identifier) if is_certain(identifier) else ():
                # A field gives what is typed or chosen in it.
                is_field = target is not element and target.role in _GIVE_THEIR_VALUE
                yield from [None] if is_field else _node(target, _ALL if target.is_hidden else _SHOWN)
            if target is None and (not is_certain(identifier) or _may_be_elsewhere(element, option)):
                yield None


def _may_be_elsewhere(element: Element, reference: Value) -> bool:
    # It means one id that has spaces in it, and a browser takes it for a list of others.
    meant = references.elements_with(element, "id", reference) if " " in (as_text(reference) or "") else ()
    if any(it.text("id") == reference for it in meant):
        return False
    if element.is_from_library("aria-labelledby"):
        return references.may_share_its_provider(element)
    return references.may_be_unseen(element, "id")


def _of_labels(found: Iterable[Element | None], control: Element) -> Pieces:
    return _first([None] if label is None else _node(label, _Walk(control, with_hidden=True)) for label in found)


def _content(element: Element, walk: _Walk) -> Pieces:
    for child in element.each_child():
        yield from _node(child, walk)


def _node(node: Element | Content, walk: _Walk) -> Pieces:
    if isinstance(node, Content):
        yield from _value(node.value)
    elif node is not walk.without and node.tag not in _NO_TEXT:
        is_checked = walk.with_hidden
        if not is_checked and visibility.is_aria_hidden(node):
            return
        for piece in _first(_embedded_sources(node, walk)):
            if not is_checked and _is_not_displayed(node, walk.widths):
                return
            is_checked = True
            yield piece


def _is_not_displayed(element: Element, widths: frozenset[int]) -> bool:
    return visibility.is_never_shown(element) or bool(widths and widths & screen_widths.hidden_at(element))


def _embedded_sources(element: Element, walk: _Walk) -> Iterator[Iterable[str | None]]:
    if not element.tag or "-" in element.tag or (element.has("aria-labelledby") and not _is_dangling(element)):
        yield [None]
    yield _value(element.get("aria-label"))
    is_decorative = (element.tag == "img" or "role" in element.attribute_names) and element.role == "none"
    if element.tag in ("img", "area", "input") and not is_decorative:
        yield _native(element)
    yield _content(element, walk)
    if not is_decorative:
        yield _value(element.get("title"))


def _is_dangling(element: Element) -> bool:
    """Its `aria-labelledby` leads to no text. References are followed one step only, which ends any cycle."""
    identifiers = element.text("aria-labelledby")
    if identifiers is None or references.may_be_unseen(element, "id"):
        return False
    targets = [target for one in identifiers.split() for target in references.elements_with(element, "id", one)]
    return not any(target.nodes or set(target.attribute_names) - {"id"} for target in targets)
