"""Forgets the parts of an object that the source may change."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from gate.project.evaluate.values import Choice, Closure, External, Items, Native, Record, Unknown, Value, each
from gate.project.supplied.files import is_stub
from gate.syntax.lower.facts import Change, Handover, Key, Write

if TYPE_CHECKING:
    from gate.project.evaluate.frame import Frame

_MAY_CHANGE = (Record, Items, Choice)
# A function that passes an object on through more calls than this is taken to change it.
_MAX_CALLS = 500


def after_changes(value: Value, changes: tuple[Change, ...], frame: Frame, slot: int) -> Value:
    for change in changes:
        if type(value) not in _MAY_CHANGE:
            break
        value = _Changer(f"changed{frame.serial}:{slot}").apply(value, change, frame)
    return value


class _Changer:
    def __init__(self, key: str) -> None:
        self._key, self._budget = key, _MAX_CALLS
        self._calls: list[tuple[object, Handover]] = []

    def apply(self, value: Value, change: Change, frame: Frame, key: str = "") -> Value:
        """`frame` is any of the file in which the change is written."""
        if type(value) is Choice:
            return each(value, lambda option: self.apply(option, change, frame, key))
        if not isinstance(value, Record | Items):
            return value
        if type(change) is Handover and not change.path:
            return self._handed_over(value, change, frame, key)
        name = change.path[0]
        if type(change) is Write and len(change.path) == 1:
            if type(value) is Record and name is not None:
                return Record([value, {name: Unknown(f"{self._key}{key}.{name}")}])
            if change.keeps_items and type(value) is Items:
                return Items(value.values, is_exact=False)
            return Unknown(self._key + key)
        inner = replace(change, path=change.path[1:])
        if type(value) is Items:
            items = [self.apply(item, inner, frame, f"{key}.{index}") for index, item in enumerate(value.values)]
            return Items(items, value.is_exact)
        changed = {}
        for own in value.shape[0] if name is None else (name,):
            before = value.find(own)
            after = self.apply(before, inner, frame, f"{key}.{own}")
            if after is not before:
                changed[own] = after
        return Record([value, changed]) if changed else value

    def _handed_over(self, value: Value, handover: Handover, frame: Frame, key: str) -> Value:
        evaluator = frame.evaluator
        # A stub hands props only to render functions, which leave them as they are.
        if evaluator.trusts_calls or is_stub(frame.path):
            return value
        callee = evaluator.module(frame.path).evaluate(handover.callee)
        if type(callee) is External:
            callee = evaluator.stubbed(callee)
        if type(callee) is Closure and not callee.function.is_class and self._budget > 0:
            call = (callee.function, handover)
            if call not in self._calls:
                self._budget -= 1
                self._calls.append(call)
                for change in _changes_by(callee, handover):
                    value = self.apply(value, change, callee.frame, key)
                self._calls.pop()
            return value
        if handover.is_trusted or isinstance(callee, Native):
            return value
        return self.apply(value, Write((None, None) if handover.is_copy else (None,)), frame, key)


def _changes_by(callee: Closure, handover: Handover) -> Iterator[Change]:
    """What a function does to its arguments, as seen from the object that is handed to it."""
    for parameter, change in callee.function.changes:
        within: tuple[Key, ...] = handover.within
        if handover.index is not None and (handover.index < -1 - parameter or 0 <= parameter != handover.index):
            continue
        if parameter < 0:
            within = (None, *within)
        if any(a != b and a is not None and b is not None for a, b in zip(change.path, within, strict=False)):
            continue
        path = change.path[len(within) :]
        if isinstance(change, Write):
            if len(path) > handover.is_copy:
                yield replace(change, path=path)
        else:
            yield replace(
                change,
                path=path,
                within=change.within + within[len(change.path) :],
                is_copy=(change.is_copy and len(change.path) >= len(within)) or (handover.is_copy and not path),
                is_trusted=change.is_trusted or handover.is_trusted,
            )
