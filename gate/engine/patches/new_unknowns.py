"""Rules are silent about what they cannot know, so a patch that adds an unknown has proved nothing."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from gate.audits.a11y.support.structure import enclosing_control
from gate.engine.patches.alignment import Alignment
from gate.engine.patches.patch import Refused
from gate.engine.patches.views import Trail, View
from gate.project.dom import reach, references, visibility
from gate.project.dom.element import Element, holder_of
from gate.project.dom.identifiers import split_ids
from gate.project.dom.names import accessible_name
from gate.project.evaluate.libraries.styled import StyledClass
from gate.project.evaluate.values import (
    Choice,
    Closure,
    External,
    Imported,
    Joined,
    Namespace,
    Record,
    Unknown,
    Value,
    options,
)
from gate.project.render.nodes import PORTAL_TAG, Content

OPAQUE_TAG, _SPREAD, _CONTENT = "<>", "...", "children"
_NAMING = frozenset({"alt", "aria-label", "title", "placeholder", "aria-description"})
_REFERRING = frozenset({"htmlFor", "aria-labelledby", "aria-describedby", "aria-controls", "aria-owns"})
# Their values belong to run time, and what a rule asks is that they are there.
_STATES = frozenset({"checked", "expanded", "selected", "pressed", "valuenow", "valuemin", "valuemax", "invalid"})
_NO_MEANING = ("$", "data-", "key", "ref", "children")
_REASONS = {
    OPAQUE_TAG: "gate cannot see what <{tag}> renders. Use a host element or one of the project's own components",
    _SPREAD: "it adds an opaque spread to <{tag}>. Write the attributes out",
    _CONTENT: "what it puts inside <{tag}> is not known until run time. Add literal text",
}
_UNKNOWN_ATTRIBUTE = (
    "`{name}` on <{tag}> is not known until run time, or is not always set. "
    "Give it a literal value. A name may also be a template with literal words, a translation written as the project "
    "writes them, or an expression that the component already shows as text"
)


def check_no_new_doubts(
    before: View, after: View, alignment: Alignment, pairs: list[tuple[Element, Element]], allowed: Collection[str]
) -> None:
    """`pairs` give the earlier elements for one whose trail changed with its tag, or that has taken over another."""
    stand_ins = {now.sites: was for was, now in reversed(pairs)}
    earlier: dict[Trail, Counter[str]] = {}
    old_nodes = before.reaching(filter(None, (alignment.earlier(element.sites) for element in after.elements)))
    for node in old_nodes:
        if isinstance(node, Element):
            trail = before.trail(node)
            earlier[trail] = earlier.get(trail, Counter()) | _doubts(node)
    for element in after.elements:
        was = stand_ins.get(element.sites)
        old = earlier.get(element.sites, earlier.get(element.sites[:1], Counter()))
        for other in {before.trail(each) for each, now in pairs if now.sites == element.sites} - {element.sites}:
            old = old + earlier[other]
        for name in _doubts(element) - old:
            if name not in allowed and not _is_harmless(element, name, was) and not _is_given(element, name, after):
                raise _unproven(name, element)
    kept = earlier.keys() | stand_ins.keys()
    old_content = _content_doubts(before, old_nodes, earlier.keys())
    for trail, count in _content_doubts(after, after.nodes, kept).items():
        sources = {trail, *(before.trail(was) for was, now in pairs if now.sites == trail)}
        if count > sum(old_content[source] for source in sources):
            raise _unproven(_CONTENT, next((e for e in after.elements if e.sites == trail), after.elements[0]))


def check_name_is_shown(was: Element, now: Element) -> None:
    """A name can also be unknown because a label or an id might be somewhere that the source does not show."""
    if not accessible_name(was).is_empty or accessible_name(now).text or not accessible_name(now).is_unknown:
        return
    labels = references.elements_with(now, "htmlFor", now.get("id")) if now.has("id") else []
    labels += [a for a in now.ancestors() if a.tag == "label"]
    has_content = any(isinstance(node, Content) for node in now.descendants())
    if not (labels or has_content or any(map(now.has, _NAMING)) or _is_linked(now, "aria-labelledby")):
        raise Refused(
            f"The finding is not provably gone: nothing that gate can see names the <{now.tag}>. "
            "Add the label or the text to this component."
        )


def check_keyboard_reaches(now: Element) -> None:
    """`click-handler` is also silent about what looks like a backdrop or a container, which only a waiver may claim."""
    for element in (node for node in (enclosing_control(now), now, *now.descendants()) if isinstance(node, Element)):
        keys = [element.get(name) for name in ("onKeyDown", "onKeyUp", "onKeyPress") if element.has(name)]
        acts = any(type(handler) is not Closure or not handler.function.is_inert for handler in keys)
        is_native = element.tag in ("button", "a", "input", "summary")
        if element.has("onClick") and (is_native or acts) and (element.is_open or element.is_tabbable):
            return
    raise Refused(
        "The finding is not provably gone: the keyboard still cannot do what the click does. "
        "Use a <button>, or add a role, tabIndex={0} and a key handler that acts."
    )


def _unproven(name: str, element: Element) -> Refused:
    reason = _REASONS.get(name, _UNKNOWN_ATTRIBUTE).format(name=name, tag=element.created.jsx.name)
    return Refused(f"The finding is not provably gone: {reason}.")


def _doubts(element: Element) -> Counter[str]:
    doubts = Counter({OPAQUE_TAG: int(not element.tag), _SPREAD: int(element.is_open)})
    for name in element.attribute_names:
        if not name.startswith(_NO_MEANING) and element.tag != PORTAL_TAG:
            doubts.update(_value_doubts(element, name, element.get(name)))
    return +doubts


def _value_doubts(element: Element, name: str, value: Value) -> Iterator[str]:
    if name == "className":
        pieces = visibility.class_pieces(value)
        yield from (name for piece, _ in pieces if not _is_known_class(element, piece))
    elif name == "style" and type(value) is Record:
        keys, is_open = value.shape
        yield from [name] * is_open
        yield from (doubt for key in keys for doubt in _value_doubts(element, f"style.{key}", value.find(key)))
    elif name in _NAMING:
        yield from [name] * (value not in (None, "") and not all(map(_is_text, options(value))))
    elif type(value) is Choice or isinstance(value, Unknown | External | Namespace):
        yield name


def _is_known_class(element: Element, piece: Value) -> bool:
    if type(piece) is Imported and (name := visibility.module_class(piece)):
        return bool(re.search(rf"\.{re.escape(name)}(?![\w-])", element.tree.project.text(piece.path)))
    return type(piece) in (str, StyledClass)


def _is_given(element: Element, name: str, after: View) -> bool:
    """It is a helper's parameter, and the callers that the patch has edited all give it text."""
    site, tree = element.sites[-1], element.tree
    copies = [other for other in after.elements if other.sites[-1] == site and other.tree is not tree]
    return name in _NAMING and bool(copies) and all(other.has(name) and name not in _doubts(other) for other in copies)


def _is_text(value: Value) -> bool:
    parts = value.parts if type(value) is Joined else [value]
    return any(type(part) is str and part.strip() for part in parts)


def _is_harmless(element: Element, name: str, was: Element | None) -> bool:
    if name == "aria-describedby" and not any(step.jsx.attribute(name) for step in element.trail):
        # A form kit's slot hands it on, along with the id.
        return True
    if name == "id" or name in _REFERRING:
        return _is_linked(element, name)
    if name.startswith("on") and name[2:3].isupper():
        # The click's own handler, moved to a control.
        return name == "onClick"
    return name.removeprefix("aria-") in _STATES and name.startswith("aria-") and not (was and was.has(name))


def _is_linked(element: Element, name: str) -> bool:
    """An id and a reference to it are the same run-time value."""
    wanted = split_ids(element.get(name)) if element.has(name) else []
    others = [node for node in reach.nearby(element.tree) if isinstance(node, Element) and node is not element]
    found = {
        repr(identifier)
        for other in others
        for attribute in (_REFERRING if name == "id" else ["id"])
        if other.has(attribute)
        for identifier in split_ids(other.get(attribute))
    }
    return bool(wanted) and all(repr(identifier) in found for identifier in wanted)


def _content_doubts(view: View, nodes: Iterable[Element | Content], kept: Collection[Trail]) -> Counter[Trail]:
    """Unknown content, by the nearest element that is on both sides, so that wrapping it adds none."""
    doubts: Counter[Trail] = Counter()
    for node in nodes:
        if isinstance(node, Content) and not _is_text(node.value) and type(node.value) is not str:
            holder = holder_of(node)
            if holder is not None and _is_a_phrase(holder) and view.trail(holder) not in kept:
                continue
            while holder is not None and view.trail(holder) not in kept:
                holder = holder.parent
            doubts[view.trail(holder) if holder else ()] += 1
    return doubts


def _is_a_phrase(element: Element) -> bool:
    """Such as `<span>Delete {name}</span>`."""
    content = [child for child in element.children if isinstance(child, Content)]
    return len(content) == len(element.children) and any(_is_text(child.value) for child in content)
