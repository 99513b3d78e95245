"""What a component renders, cut down to what decides roles, names, focus and hiding, with its marks as props."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from gate.learn.session import Dom
from gate.learn.uses import MARK, marks_in
from gate.project.dom.aria_tables import FORM_CONTROLS

# Whatever gets this attribute gets all the props that the component does not take for itself.
REST = "data-gate-rest"
SLOT, PORTAL = "#slot", "#portal"
JSX_NAMES = {"for": "htmlFor", "tabindex": "tabIndex", "class": "className", "contenteditable": "contentEditable"}
REFERENCES = ("htmlFor", "aria-labelledby")
FIELDS = ("input", "select", "textarea", "button", "progress", "meter")
_KEYWORDS = ("role", "type", "tabIndex", "aria-hidden", "hidden", "contentEditable")
_TEXTS = ("aria-label", "title", "alt", "href")
_HANDLERS = ("onKeyDown", "onKeyUp")
_OPERATION = (*_HANDLERS, "tabIndex", "href")
# A role may require them. Their values decide nothing.
STATES = ("aria-checked", "aria-valuenow", "aria-expanded", "aria-controls", "aria-level")
_ONLY_IF_GIVEN = ("src", "onClick", "disabled", "value")
ATTRIBUTES = (*_KEYWORDS, *_TEXTS, *REFERENCES, *_ONLY_IF_GIVEN, "id")
_PLAIN = frozenset({"div", "span", "i", "b", "em", "strong", "small", "p"})
_DRAWN = frozenset({"path", "g", "circle", "rect", "line", "polyline", "polygon", "ellipse", "use", "defs"})


class Prop(Struct, frozen=True):
    name: str


class OwnId(Struct, frozen=True):
    """An id that the component makes up, by the position of the element that has it."""

    position: int


class Own(Enum):
    """Something of the library's."""

    VALUE = auto()
    HANDLER = auto()
    # The ids by which a field ties its control and its label.
    CONTROL_ID = auto()
    LABEL_ID = auto()


Source = Prop | OwnId | Own | str
# The first that is there holds.
Value = tuple[Source, ...]


class Tag(Struct, frozen=True):
    name: Value
    attributes: dict[str, Value]
    children: tuple[Node, ...]
    takes_rest: bool = False


Node = Tag | Prop | Own
Markup = tuple[Node, ...]


def simplified(nodes: list[Dom | str]) -> Markup:
    everything = list(elements_in(nodes))
    wanted = {one for it in everything for name in ("for", "aria-labelledby") for one in _ids(it, name)}
    held = [identifier for it in everything if (identifier := it.attributes.get("id")) in wanted]
    return _Simplifier(held).all_of(nodes)


def elements_in(nodes: list[Dom | str]) -> Iterator[Dom]:
    for node in nodes:
        if isinstance(node, Dom):
            yield node
            yield from elements_in(node.children)


def _ids(element: Dom, name: str) -> list[str]:
    return element.attributes.get(name, "").split()


class _Simplifier:
    def __init__(self, linked_ids: list[str]) -> None:
        self._linked = linked_ids

    def all_of(self, nodes: Iterable[Dom | str]) -> Markup:
        found = [part for node in nodes for part in self._node(node)]
        return tuple(node for index, node in enumerate(found) if isinstance(node, Tag) or node not in found[:index])

    def _node(self, node: Dom | str) -> Markup:
        if isinstance(node, str):
            own = (Own.VALUE,) if MARK.sub("", node).replace("\u200b", "").strip() else ()
            return (*map(Prop, marks_in(node)), *own)
        written = {JSX_NAMES.get(name, name): text for name, text in node.attributes.items()}
        attributes = {name: it for name, text in written.items() if (it := self._value(name, text, "role" in written))}
        if node.tag == "button":
            attributes.pop("type", None)
        children, tag = self.all_of(node.children), SLOT if "data-gate-child" in written else node.tag
        if tag == "svg":
            # Text that is directly in it is not drawn.
            children = tuple(it for it in children if isinstance(it, Tag) or it == Prop("children"))
        elif any(isinstance(it, Prop) for it in walk(children)):
            # What hides a caller's content is a state, such as that of a closed menu.
            attributes = {
                name: value
                for name, value in attributes.items()
                if name not in ("hidden", "aria-hidden") or isinstance(value[0], Prop)
            }
        if tag in _DRAWN or (not attributes and REST not in written and tag in (*_PLAIN, SLOT)):
            return children
        name = tuple(map(Prop, marks_in(tag)[:1])) or (tag,)
        return (Tag(name, attributes, children, REST in written),)

    def _value(self, name: str, text: str, has_role: bool) -> Value:
        given = tuple(map(Prop, dict.fromkeys(marks_in(text))))
        if name == "id" or name in REFERENCES:
            return self._id(name, text)
        if name in _HANDLERS:
            return (Own.HANDLER,)
        if name in STATES:
            return (given or (Own.VALUE,)) if has_role else ()
        if given:
            return given if name in ATTRIBUTES else ()
        if name in _TEXTS:
            return (Own.VALUE,) if text.strip() else ("",) if name == "alt" else ()
        return (text,) if name in _KEYWORDS else ()

    def _id(self, name: str, text: str) -> Value:
        found: list[Source] = []
        for one in text.split():
            if MARK.fullmatch(one):
                found += map(Prop, marks_in(one))
            elif one in self._linked:
                found.append(OwnId(self._linked.index(one)))
            elif name != "aria-labelledby" and (given := marks_in(one)):
                # Made from a prop, so a caller can refer to it.
                return (Own.VALUE, Prop(given[0]))
            elif name == "aria-labelledby":
                found.append(Own.VALUE)
        return tuple(found) if len(set(found)) < 2 else (Own.VALUE,)


def walk(markup: Markup) -> Iterator[Node]:
    for node in markup:
        yield node
        if isinstance(node, Tag):
            yield from walk(node.children)


def tags_in(markup: Markup) -> list[Tag]:
    return [node for node in walk(markup) if isinstance(node, Tag)]


def role_of(tag: Tag) -> str:
    return next((it for it in tag.attributes.get("role", ()) if isinstance(it, str)), "")


def is_field(tag: Tag) -> bool:
    return tag.name[-1] in FIELDS or role_of(tag) in (*FORM_CONTROLS, "progressbar", "meter")


def is_form_control(tag: Tag) -> bool:
    return is_field(tag) and (tag.name[-1] != "button" or bool(role_of(tag)))


def sources_in(markup: Markup) -> Iterator[Source]:
    for node in walk(markup):
        if isinstance(node, Tag):
            yield from (source for value in (node.name, *node.attributes.values()) for source in value)
        else:
            yield node


def props_in(markup: Markup) -> list[str]:
    return list(dict.fromkeys(source.name for source in sources_in(markup) if isinstance(source, Prop)))


def without(markup: Markup, prop: str) -> Markup:
    """With no place for this prop's content."""
    kept = (node for node in markup if node != Prop(prop))
    return tuple(replace(it, children=without(it.children, prop)) if isinstance(it, Tag) else it for it in kept)


def lands_in(bare: Markup, given: Markup, prop: str) -> bool:
    """Giving the prop changes nothing but the places in which it shows."""
    here = Prop(prop)
    old, new = ([node for node in markup if node != here] for markup in (bare, given))
    if len(old) != len(new):
        return False
    for before, after in zip(old, new, strict=True):
        if not isinstance(before, Tag) or not isinstance(after, Tag):
            if before != after:
                return False
        elif not (_is_same_tag(before, after, here) and lands_in(before.children, after.children, prop)):
            return False
    return True


def _is_same_tag(before: Tag, after: Tag, prop: Prop) -> bool:
    if before.takes_rest != after.takes_rest or (before.name != after.name and prop not in after.name):
        return False
    for name in {*before.attributes, *after.attributes}.difference(STATES):
        old, new = before.attributes.get(name, ()), after.attributes.get(name, ())
        # A control that is out of use for a while needs its name all the same.
        is_paused = (name, new) == ("tabIndex", ("-1",)) or (prop.name == "disabled" and name in _OPERATION)
        if old != new and prop not in new and not is_paused:
            return False
    return True


def merged(markup: Markup, given: Markup, prop: str) -> Markup:
    """Adds the places of a prop that `lands_in` it."""
    here, found = Prop(prop), list(markup)
    positions = [index for index, node in enumerate(markup) if isinstance(node, Tag)]
    for index, other in zip(positions, (node for node in given if isinstance(node, Tag)), strict=True):
        tag = markup[index]
        assert isinstance(tag, Tag)
        landed = ((name, value) for name, value in other.attributes.items() if here in value)
        attributes = tag.attributes | {name: (*value, *tag.attributes.get(name, ())) for name, value in landed}
        name = (here, *tag.name) if here in other.name else tag.name
        found[index] = Tag(name, attributes, merged(tag.children, other.children, prop), tag.takes_rest)
    if here in given:
        found.insert(given.index(here), here)
    return tuple(found)
