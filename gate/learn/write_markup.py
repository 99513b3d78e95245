"""Writes one component's markup as JSX."""

import re
from collections.abc import Iterator
from json import dumps

from gate.learn.draft import Component
from gate.learn.markup import (
    ATTRIBUTES,
    FIELDS,
    PORTAL,
    SLOT,
    Markup,
    Node,
    Own,
    OwnId,
    Prop,
    Source,
    Tag,
    Value,
    is_field,
    props_in,
    role_of,
    tags_in,
)
from gate.project.dom.aria_tables import NAMED_BY_CONTENT, WIDGETS

_NAMED_TAGS = (*FIELDS, "a", "img", "iframe", "summary", "dialog", "h1", "h2", "h3", "h4", "h5", "h6")
_NAMED_ROLES = WIDGETS | {"img", "progressbar", "meter", "dialog", "alertdialog", "heading"}
_NAMES = ("aria-label", "alt", "title", "aria-labelledby")
# Props that would mean something to gate on an element, and so must not get there unless they really do.
_MEANINGFUL = (*ATTRIBUTES, "children", "autoFocus", "scope", "lang")
_OF_FIELDS = ("size", "multiple", "list", "autoComplete")
_WIDTH = 100


def read(prop: str) -> str:
    return f"props.{prop}" if re.fullmatch(r"\w+", prop) else f"props[{dumps(prop)}]"


class MarkupWriter:
    def __init__(self, component: Component, fields: list[str]) -> None:
        """`fields` are the variables that hold the contexts of the parents that label it."""
        self._component, self._fields = component, fields
        markups = [it.markup for it in component.branch.with_inner() if it.markup]
        self._has_label = any(tag.name == ("label",) and props_in((tag,)) for it in markups for tag in tags_in(it))
        self._holders = [tag for markup in markups for tag in tags_in(markup) if tag.takes_rest]
        shown = [prop for markup in markups for prop in props_in(markup)]
        meaningful = (
            *_MEANINGFUL,
            *(_OF_FIELDS if any(it.name[-1] in ("input", "select") for it in self._holders) else ()),
        )
        # What the element that takes the rest does not always get as it was given.
        self.taken = [
            prop
            for prop in dict.fromkeys((*shown, *component.tried))
            if prop in meaningful and not all(self._is_passed_on(tag, prop) for tag in self._holders)
        ]
        # The variables for tags that a prop chooses, by their values.
        self.tags: dict[str, str] = {}
        self.has_own_ids = False

    @property
    def rest(self) -> str:
        return "rest" if self.taken else "props"

    @property
    def needs_rest(self) -> bool:
        return bool(self._holders and self.taken)

    def lines(self, markup: Markup) -> list[str]:
        lines = [line for node in markup for line in self._node(node, is_top=True)]
        return lines if len(markup) == 1 and isinstance(markup[0], Tag) else _element("", [], lines)

    @staticmethod
    def _is_passed_on(tag: Tag, prop: str) -> bool:
        if prop == "children":
            return tag.children == (Prop(prop),)
        return Prop(prop) in tag.attributes.get(prop, ())

    def _node(self, node: Node, is_top: bool = False) -> list[str]:
        if not isinstance(node, Tag):
            return [f"{{{self._source(node)}}}"]
        is_forwarded = node.takes_rest and "children" not in self.taken and node.children == (Prop("children"),)
        is_portal = node.name == (PORTAL,)
        inside = [] if is_forwarded else [line for it in node.children for line in self._node(it, is_top and is_portal)]
        styles = ["{...ownStyles()}"] * (is_top and not is_portal and node.name != (SLOT,))
        if styles and not node.takes_rest:
            # A caller may hide the whole with them.
            styles += "className={props.className}", "style={props.style}"
        return _element(self._name(node.name), [*styles, *self._attributes(node)], inside)

    def _name(self, name: Value) -> str:
        if len(name) == 1 and isinstance(name[0], str):
            return {SLOT: "Slot", PORTAL: "Portal"}.get(name[0], name[0])
        return self.tags.setdefault(self._code(name), f"Tag{len(self.tags) + 1 if self.tags else ''}")

    def _attributes(self, tag: Tag) -> Iterator[str]:
        attributes = dict(tag.attributes) | self._unknown_name(tag)
        if self._fields and is_field(tag):
            attributes["id"] = (*attributes.get("id", ()), Own.CONTROL_ID)
            linked = (it for it in attributes.get("aria-labelledby", ()) if it is not Own.VALUE)
            attributes["aria-labelledby"] = (*linked, Own.LABEL_ID)
        if advice := self._advice(tag):
            yield f"{{...nameWith({dumps(advice, ensure_ascii=False)})}}"
        for name, value in attributes.items():
            if tag.takes_rest and name not in self.taken:
                value = tuple(source for source in value if source != Prop(name))
            if len(value) == 1 and isinstance(value[0], str):
                yield (
                    name
                    if name == "hidden"
                    else f'{name}="{value[0]}"'
                    if value[0].isalnum()
                    else f"{name}={{{self._code(value)}}}"
                )
            elif value:
                yield f"{name}={{{self._code(value)}}}"
        if tag.takes_rest:
            yield f"{{...{self.rest}}}"

    def _unknown_name(self, tag: Tag) -> dict[str, Value]:
        """For an element that no caller can name, and for one that a title somewhere inside it may."""
        role = role_of(tag)
        if not _needs_name(tag):
            return {}
        may_hold_title = role and role not in NAMED_BY_CONTENT and "children" in props_in(tag.children)
        if self._component.has_context and may_hold_title and role != "progressbar":
            return {"aria-labelledby": (*tag.attributes.get("aria-labelledby", ()), Own.VALUE)}
        # A stylesheet usually hides it behind a button.
        is_upload = tag.attributes.get("type") == ("file",) and not tag.takes_rest
        is_labelled = (self._has_label or bool(self._fields)) and is_field(tag)
        is_reached = any(isinstance(it, Prop) for name in (*_NAMES, "id", "src") for it in tag.attributes.get(name, ()))
        if is_upload or not (
            is_labelled or is_reached or tag.takes_rest or props_in(tag.children) or Own.VALUE in tag.children
        ):
            return {"aria-label": (Own.VALUE,)}
        return {}

    def _advice(self, tag: Tag) -> str:
        if (
            not _needs_name(tag)
            or Prop("aria-label") in tag.attributes.get("aria-label", ())
            or self._unknown_name(tag)
        ):
            return ""
        naming = [it.name for name in _NAMES[:3] for it in tag.attributes.get(name, ()) if isinstance(it, Prop)]
        markups = (it.markup for it in self._component.branch.with_inner() if it.markup and is_field(tag))
        labels = (it for markup in markups for it in tags_in(markup) if it.name == ("label",))
        naming += (
            prop for label in labels for prop in props_in(tuple(it for it in label.children if not isinstance(it, Tag)))
        )
        naming += [] if is_field(tag) and tag.name[-1] != "button" else props_in(tag.children)
        if naming:
            return "Put text in it." if naming[0] == "children" else f'Add {naming[0]}="…".'
        if linking := [it.name for it in tag.attributes.get("aria-labelledby", ()) if isinstance(it, Prop)]:
            return f"Point `{linking[0]}` at its visible label."
        return "`aria-label` on the component does not reach it. See how the library names it."

    def _code(self, value: Value) -> str:
        return " ?? ".join(dict.fromkeys(map(self._source, value)))

    def _source(self, source: Source) -> str:
        match source:
            case Prop():
                return read(source.name)
            case OwnId():
                self.has_own_ids = True
                return f"`${{ownId}}-{source.position}`"
            case Own.CONTROL_ID:
                return " ?? ".join(f"{field}?.id" for field in self._fields)
            case Own.LABEL_ID:
                labels = [f"{field}?.label" for field in self._fields]
                return labels[0] if len(labels) == 1 else f"`{' '.join(f'${{{it}}}' for it in labels)}`"
            case Own.HANDLER:
                return "handler"
            case Own.VALUE:
                return "unknown()"
        return dumps(source)


def _needs_name(tag: Tag) -> bool:
    role = role_of(tag)
    return role in _NAMED_ROLES if role else tag.name[-1] in _NAMED_TAGS


def _element(name: str, attributes: list[str], inside: list[str]) -> list[str]:
    end = ">" if inside or not name else " />"
    opening = [f"<{' '.join([name, *attributes])}{end}"]
    if len(opening[0]) > _WIDTH:
        opening = [f"<{name}", *indented(attributes), end.strip()]
    if end != ">":
        return opening
    whole = "".join([*opening, *inside, f"</{name}>"])
    is_short = len(opening) == 1 and len(inside) <= 1 and len(whole) <= _WIDTH
    return [whole] if is_short else [*opening, *indented(inside), f"</{name}>"]


def indented(lines: list[str]) -> list[str]:
    return [f"  {line}" for line in lines]
