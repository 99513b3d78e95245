"""Names a field with the text that stands beside it, or makes that text its label."""

from collections.abc import Iterator
from itertools import islice

from gate.engine.fixes.fix import Fix, proposal
from gate.engine.fixes.ids import new_id
from gate.engine.fixes.target import Target
from gate.engine.fixes.words import Words, named_with, words_between, words_in
from gate.engine.patches.label_owners import is_checkable, may_want_label, shown_with, would_act_twice
from gate.project.dom import visibility
from gate.project.dom.aria_tables import WIDGETS
from gate.project.dom.element import Element
from gate.project.dom.names import content_name
from gate.project.render.nodes import Content
from gate.syntax.tree.code import Code
from gate.syntax.tree.jsx import TEXT, Tag

_MOST_LEVELS = 5
_INLINE = ("span", "b", "strong", "em", "i", "code", "kbd")
_TYPED_IN = ("textbox", "searchbox", "spinbutton")


@proposal("form-label", rank=50)
def caption_name(target: Target) -> Iterator[Fix]:
    yield from _fixes(target, is_close=True)


@proposal("form-label", rank=70)
def heading_name(target: Target) -> Iterator[Fix]:
    """The heading of a section that holds this field alone says less than a placeholder does."""
    yield from _fixes(target, is_close=False)


def _fixes(target: Target, is_close: bool) -> Iterator[Fix]:
    control = target.unnamed
    caption = control and _caption(control)
    if control is None or caption is None or (tag := target.tag_of(caption)) is None:
        return
    is_sibling = caption.parent is None or caption.parent in control.ancestors()
    is_title = caption.role == "heading" and not is_checkable(control)
    if is_close == (is_title and (not is_sibling or caption.tag in ("h1", "h2"))):
        return
    is_mixed = any(isinstance(child, Element) and _has_words(child) for child in caption.children)
    words = _mixed_words(caption) if is_mixed else words_between(tag) or _given_words(caption, tag)
    if words is None:
        return
    # Beside a field, a variable is more often a value or a prefix than a caption, and a sentence is a hint.
    is_caption = caption.role == "heading" or caption.tag == "label" or is_checkable(control)
    is_variable = not words.is_literal and words.text[-1] not in ")`"
    if not is_caption and (is_variable or words.text.endswith(".")):
        return
    if not is_mixed:
        yield from named_with(target, words, "the text beside it")
    if caption.tag != "label" and (is_mixed or words_between(tag)) and not would_act_twice(caption, control):
        yield from _as_label(target, caption, tag, words, is_mixed)


def _caption(control: Element) -> Element | None:
    """The first text in the smallest container that has any, if no other field is in there too."""
    for container in islice([*control.ancestors(), None], _MOST_LEVELS):
        inside = [it for it in shown_with(control, container) if control not in it.ancestors()]
        if any(it.sites != control.sites and may_want_label(it) and it.tag and not it.is_hidden for it in inside):
            return None
        at = next((index for index, it in enumerate(inside) if it.sites == control.sites), 0)
        # What follows a text field is a hint, a unit or an error.
        may_follow = is_checkable(control) or (control.role not in _TYPED_IN and control.tag != "input")
        following = [it for it in inside[at + 1 :] if is_checkable(control) or it.parent is container]
        for element in (*inside[:at], *(following if may_follow else ())):
            if _shows_text(element, control):
                return _whole_phrase(element, control)
    return None


def _whole_phrase(element: Element, control: Element) -> Element:
    """A span may be only the first part of one."""
    parent = element.parent
    if element.tag != "span" or parent is None or parent in control.ancestors():
        return element
    parts = [child for child in parent.children if isinstance(child, Element) and _has_words(child)]
    return parent if parts[1:] and all(part.tag in _INLINE for part in parts) and not _is_column(parent) else element


def _is_column(element: Element) -> bool:
    return not visibility.class_names(element).isdisjoint({"flex-col", "grid"})


def _has_words(element: Element) -> bool:
    name = content_name(element)
    return not element.is_hidden and (any(map(str.isalpha, name.text)) or (name.is_unknown and element.tag in _INLINE))


def _mixed_words(caption: Element) -> Words | None:
    """For a title and an id alone, since no attribute can hold markup."""
    inside = [node for node in caption.descendants() if isinstance(node, Element)]
    text = content_name(caption).text
    return Words(text, True) if text and all(it.tag in _INLINE for it in inside) else None


def _shows_text(element: Element, control: Element) -> bool:
    """Whenever the control is shown, and not as a part of another control or of the control's own wrapper."""
    if element.is_hidden or element in control.ancestors() or element.sites[0] == control.sites[0]:
        return False
    is_always = element.place.assumed.items() <= control.place.assumed.items()
    is_apart = not any(it.role in WIDGETS or it.role in ("listbox", "tooltip") for it in element.lineage)
    texts = (child.value for child in element.children if isinstance(child, Content))
    return is_always and is_apart and any(type(text) is not str or any(map(str.isalpha, text)) for text in texts)


def _given_words(caption: Element, tag: Tag) -> Words | None:
    """Those of a prop that a wrapper shows, as in `<Row heading="Email">`."""
    shown = [repr(child.value) for child in caption.children if isinstance(child, Content)]
    names = (name for name in tag.attributes if repr(caption.trail[0].props.find(name)) in shown[:1])
    return next((words_in(tag.value(name)) for name in names), None)


def _as_label(target: Target, element: Element, caption: Tag, words: Words, is_mixed: bool) -> Iterator[Fix]:
    """For a wrapper that passes on an `id` and no name. A label is inline, as a span and bare text are."""
    control, layout = target.tag, target.layout
    if control is None or caption.list_callbacks != control.list_callbacks or "id" in control.attributes:
        return
    if (identifier := new_id(target, control, words.text)) is None:
        return
    has_display = not visibility.class_names(element).isdisjoint({"block", "flex", "inline-flex", "grid"})
    holds_blocks = any(isinstance(it, Element) and it.tag in ("div", "p", "button", "a") for it in element.children)
    if (caption.name == "span" or (caption.name in ("p", "div") and has_display)) and not holds_blocks:
        edits = layout.retag(caption, {"htmlFor": identifier.written}, "label")
    elif is_mixed and has_display:
        return
    else:
        own = [it for it in caption.children if is_mixed or it.kind in TEXT or _is_words(it)]
        edits = [layout.wrap(caption, own[0].start, own[-1].end, "label", f"htmlFor={identifier.written}")]
    edits += layout.retag(control, {"id": identifier.written})
    yield Fix(f"Make {words.shown()} its <label>, linked by `htmlFor` and `id`", tuple(identifier.declared(edits)))


def _is_words(child: Code) -> bool:
    return child.kind == "jsx_expression" and words_in(child.part(0)) is not None
