"""The module `gate/stub`, with which a stub says what React cannot."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, final

from gate.project.evaluate.operators import is_unknown, truthiness
from gate.project.evaluate.stub_calls import ADVICE, OWN_STYLES
from gate.project.evaluate.values import (
    ABSENT,
    NULL,
    Choice,
    Created,
    External,
    Modelled,
    Native,
    Record,
    Unknown,
    Value,
    each,
    options,
)
from gate.project.modules.files import file_at
from gate.project.modules.paths import folder_of, folders_above, join

if TYPE_CHECKING:
    from gate.project.evaluate.frame import Frame

MODULE = "gate/stub"
_NAMES_NOTHING = re.compile(r"on(?!Click$)[A-Z]|data-|aria-(?!label|hidden)|\$|(?:key|ref)$")


@final
class BuiltIn(Modelled):
    """A component that the renderer itself knows."""

    __slots__ = ()


SLOT, SLOTTABLE, PORTAL, SVG_FILE = BuiltIn(), BuiltIn(), BuiltIn(), BuiltIn()
HANDLER = Native(lambda *_: None)


def _unknown(arguments: list[Value], frame: Frame) -> Value:
    frame.evaluator.frames += 1
    return Unknown(f"unknown{frame.evaluator.frames}")


def _tag_of(component: Value) -> Value:
    return component if isinstance(component, str | Unknown) else None


def _is_fragment(component: Value) -> Value:
    """`Fragment` itself, or an element of it."""
    if type(component) is Created:
        return component.type == "" or _is_fragment(component.type)
    return type(component) is External and component.package == "react" and component.names[-1:] == ("Fragment",)


def _is_given(arguments: list[Value], frame: Frame) -> Value:
    """A prop is written, and not known to be off. Unlike a test of its value, this seldom makes two branches."""
    props, name = [*arguments, None, None][:2]
    if type(props) is not Record or type(name) is not str or name not in props.shape[0]:
        return False
    return each(props.find(name), lambda value: all(value is not off for off in (None, NULL, ABSENT, False)))


def _may_be_set(arguments: list[Value], frame: Frame) -> Value:
    return any(truthiness(option) is not False for value in arguments for option in options(value))


def _is_known(arguments: list[Value], frame: Frame) -> Value:
    return not any(type(value) is Choice or is_unknown(value) for value in arguments)


def _has_only(arguments: list[Value], frame: Frame) -> Value:
    if not arguments or type(props := arguments[0]) is not Record:
        return False
    listed = {name for names in arguments[1:] if type(names) is str for name in names.split()}
    given, is_open = props.shape
    others = (name for name in given if name not in listed and not _NAMES_NOTHING.match(name))
    return not is_open and all(props.find(name) is None for name in others)


def _is_tag(arguments: list[Value], frame: Frame) -> Value:
    """Something is known to be an element with this host tag."""
    element, tag = [*arguments, None, None][:2]
    return each(element, lambda it: type(it) is Created and it.jsx.tag is None and it.jsx.name == tag)


def _settings_in(arguments: list[Value], frame: Frame) -> Value:
    """What the script of this name exports that is nearest above the caller, or an empty object if there is none."""
    name, evaluator = next(iter(arguments), None), frame.evaluator
    if frame.within is None or type(name) is not str:
        return _unknown([], frame)
    folders = folders_above(folder_of(frame.within.call.created.frame.path))
    path = next(filter(None, (file_at(evaluator.project, join(folder, name)) for folder in folders)), None)
    return Record([]) if path is None else evaluator.export(path, "default")


def _of_first(transform: Callable[[Value], Value]) -> Native:
    return Native(lambda arguments, _: each(arguments[0] if arguments else None, transform))


HELPERS: dict[str, Value] = {
    "unknown": Native(_unknown),
    "Unknown": Unknown("a component that its stub leaves unknown"),
    "handler": HANDLER,
    "ownStyles": Native(lambda *_: Record([{OWN_STYLES: True}])),
    "nameWith": _of_first(lambda advice: Record([{ADVICE: advice}])),
    "mayBeSet": Native(_may_be_set),
    "isKnown": Native(_is_known),
    "hasOnly": Native(_has_only),
    "tagOf": _of_first(_tag_of),
    "isFragment": _of_first(_is_fragment),
    "isGiven": Native(_is_given),
    "isTag": Native(_is_tag),
    "settingsIn": Native(_settings_in),
    "Slot": SLOT,
    "Slottable": SLOTTABLE,
    "Portal": PORTAL,
}
