"""Accessible names, after the accname specification and HTML-AAM."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from gate.project import aria, references, tree, visibility
from gate.project.aria_tables import NAMED_BY_CONTENT
from gate.project.values import Unknown, Value, as_text, options

if TYPE_CHECKING:
    from gate.project.tree import Content, Element

LABELABLE = frozenset({"button", "input", "meter", "output", "progress", "select", "textarea"})
# No component puts one of these inside a label.
_OUTSIDE_LABELS = frozenset({"form", "fieldset", "section", "main", "header", "nav", "table", "dialog", "#portal"})
_NO_NAMING_PROPS = frozenset({"children", "className", "style", "key", "ref"})


class Name(NamedTuple):
    """Where a name differs between branches, `text` holds that of every branch."""

    text: str = ""
    is_unknown: bool = False

    @property
    def is_empty(self) -> bool:
        """It provably has none."""
        return not self.text and not self.is_unknown


EMPTY, UNKNOWN = Name(), Name(is_unknown=True)


def accessible_name(element: Element) -> Name:
    name = _first(_sources(element))
    return UNKNOWN if name.is_empty and may_be_given_props(element) else name


def may_be_given_props(element: Element) -> bool:
    """It is the only child of a third-party component, which may pass some of its own props on to it."""
    parent = element.parent
    if parent is None or parent.tag or parent.created.jsx.name.endswith("Provider"):
        return False
    has_props = parent.is_open or not _NO_NAMING_PROPS.issuperset(parent.attribute_names)
    return has_props and len(parent.nodes) == 1


def _sources(element: Element) -> Iterator[Name]:
    yield _labelled_by(element)
    yield of_value(element.get("aria-label"))
    yield from _native(element)
    if element.tag in LABELABLE or element.part is not None:
        yield from _labels(element)
    if element.role in NAMED_BY_CONTENT or element.tag == "summary":
        yield content_name(element)
    yield of_value(element.get("title"))
    if element.part is not None and element.part.mark == "titled":
        yield from _titles(element)


def _first(names: Iterable[Name]) -> Name:
    return next((name for name in names if not name.is_empty), EMPTY)


def _all(names: Iterable[Name]) -> Name:
    found = list(names)
    return Name(" ".join(name.text for name in found if name.text), any(name.is_unknown for name in found))


def of_value(value: Value) -> Name:
    if value is None:
        return EMPTY
    texts = [as_text(option) for option in options(value) if option is not None and option is not False]
    return _all(UNKNOWN if text is None else Name(text.strip()) for text in texts)


def _native(element: Element) -> Iterator[Name]:
    tag, kind = element.tag, aria.input_type(element) if element.tag == "input" else ""
    if tag in ("img", "area") or kind == "image":
        yield of_value(element.get("alt"))
    elif kind in ("button", "submit", "reset"):
        yield of_value(element.get("value"))
        yield of_value(element.get("defaultValue"))
        if kind != "button" and element.text("value") is None:
            yield Name(kind)
    elif tag == "svg" or any(ancestor.tag == "svg" for ancestor in element.ancestors()):
        for child in element.children:
            if isinstance(child, tree.Content):
                yield EMPTY if type(child.value) is str else UNKNOWN
            elif child.tag in ("title", ""):
                yield content_name(child) if child.tag else UNKNOWN


def _labelled_by(element: Element) -> Name:
    names = []
    for option in options(element.get("aria-labelledby")):
        for identifier in references.split_ids(option) if option else ():
            if not references.is_certain(identifier):
                return UNKNOWN
            targets = references.elements_with(element, "id", identifier)
            if not targets and references.may_be_unseen(element, "id"):
                return UNKNOWN
            names += (_node_name(target, None, with_hidden=target.is_hidden) for target in targets)
    return _all(names)


def _labels(element: Element) -> Iterator[Name]:
    may_be_wrapped = True
    for ancestor in element.ancestors():
        if ancestor.tag == "label":
            yield content_name(ancestor, without=element)
        elif ancestor.part is not None and ancestor.part.mark == "field":
            yield from _marked(ancestor, "label")
        elif not ancestor.tag and may_be_wrapped and _may_be_label(ancestor, element):
            yield UNKNOWN
        may_be_wrapped = may_be_wrapped and ancestor.tag not in _OUTSIDE_LABELS
    if element.has("id"):
        identifier = element.get("id")
        for label in references.elements_with(element, "htmlFor", identifier) or references.elements_with(
            element, "for", identifier
        ):
            yield content_name(label, without=element) if label.tag else UNKNOWN
            yield of_value(label.get("aria-label"))
        # Whoever chooses the id can also label it.
        is_given = any(isinstance(option, Unknown) and option.is_from_props for option in options(identifier))
        if is_given or references.may_be_unseen(element, "htmlFor", ("label",)):
            yield UNKNOWN


def _may_be_label(component: Element, control: Element) -> bool:
    """A third-party component may wrap or label a control, but not if it holds several."""
    if component.created.jsx.name.endswith("Provider") and component.nodes:
        return False
    if control.tag == "button" and control.role == "button":
        return False
    inside = (node for node in component.descendants() if isinstance(node, tree.Element))
    return not any(node.tag in ("input", "select", "textarea") and node.sites != control.sites for node in inside)


def _marked(group: Element, mark: str) -> Iterator[Name]:
    for node in group.descendants():
        if isinstance(node, tree.Content):
            if isinstance(node.value, Unknown) and node.value.is_from_props:
                yield UNKNOWN
        elif node.part is not None and node.part.mark == mark:
            yield _node_name(node, None, with_hidden=True)


def _titles(element: Element) -> Iterator[Name]:
    yield from _marked(element, "title")
    if element.role in ("dialog", "alertdialog"):
        # A library finds its title by context, so it may be anywhere in the same component, or in unknown content.
        for node in element.tree.nearby:
            if isinstance(node, tree.Element) and node.part is not None and node.part.mark == "title":
                yield UNKNOWN
        for node in element.descendants():
            parent = node.place.parent
            is_loose = isinstance(node, tree.Content) and type(node.value) is not str and parent is element
            if is_loose or (isinstance(node, tree.Element) and not node.tag):
                yield UNKNOWN


def content_name(element: Element, without: Element | None = None, with_hidden: bool = False) -> Name:
    return _all(_node_name(child, without, with_hidden) for child in element.children)


def _node_name(node: Element | Content, without: Element | None, with_hidden: bool) -> Name:
    if isinstance(node, tree.Content):
        return Name(node.value.strip()) if type(node.value) is str else UNKNOWN
    if node is without or node.tag in (tree.PORTAL_TAG, "style", "script", "select", "textarea"):
        return EMPTY
    name = _first(_embedded_sources(node, without, with_hidden))
    if name.is_empty or with_hidden:
        return name
    return EMPTY if visibility.is_aria_hidden(node) or visibility.is_never_shown(node) else name


def _embedded_sources(element: Element, without: Element | None, with_hidden: bool) -> Iterator[Name]:
    if not element.tag or "-" in element.tag or (element.has("aria-labelledby") and not _is_dangling(element)):
        yield UNKNOWN
    if element.attribute_names or element.is_open:
        yield of_value(element.get("aria-label"))
        if element.tag in ("img", "area", "input") and element.role != "none":
            yield from _native(element)
    yield content_name(element, without, with_hidden)
    if element.role != "none":
        yield of_value(element.get("title"))


def _is_dangling(element: Element) -> bool:
    """Its `aria-labelledby` leads to no text. References are followed one step only, which ends any cycle."""
    identifier = element.text("aria-labelledby")
    if identifier is None or references.may_be_unseen(element, "id"):
        return False
    targets = [target for each in identifier.split() for target in references.elements_with(element, "id", each)]
    return not any(target.nodes or set(target.attribute_names) - {"id"} for target in targets)
