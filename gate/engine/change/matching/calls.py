"""Follows code into a component that is now called in its place, and out of one that was."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from typing import NamedTuple

from gate.engine.change.matching.pairing import Pairing, Stretch
from gate.engine.change.matching.written import Definition, MarkupFile, Written

_Step = Callable[[Pairing, list[Written], list[Written]], None]


class _Inlined(NamedTuple):
    element: Written
    # The outermost call that brings it in, or else the element itself.
    call: Written


class Calls:
    def __init__(self, pairing: Pairing, before: Mapping[str, MarkupFile], after: Mapping[str, MarkupFile]) -> None:
        self._pairing = pairing
        self._before, self._after = _Components(before), _Components(after)
        # Each call with the element that it replaced, or that replaced it.
        self.stand_ins: list[tuple[Written, Written]] = []

    def follow(self, stretches: Iterable[Stretch], pair: _Step) -> None:
        """Pairs each stretch as if the calls in it were replaced by what is unpaired in their components."""
        links = [link for stretch in stretches for link in self._links(self._pairing.unpaired(*stretch), pair)]
        for was, now in links:
            self._pairing.link(was.element, now.element)
            # A component that passes its props on has its findings at the call.
            found = self._pairing.likeness(was.call, now.call)
            if len(found.differing) <= len(found.agreeing):
                self.stand_ins.append((was.call, now.call))

    def _links(self, stretch: Stretch, pair: _Step) -> Iterator[tuple[_Inlined, _Inlined]]:
        inlined: dict[Written, _Inlined] = {}
        old = list(self._inline(stretch[0], self._before, inlined))
        new = list(self._inline(stretch[1], self._after, inlined))
        local = Pairing()
        if inlined:
            pair(local, old, new)
        for was, now in local.successor.items():
            if was in inlined or now in inlined:
                yield inlined.get(was, _Inlined(was, was)), inlined.get(now, _Inlined(now, now))

    def _inline(
        self, elements: list[Written], known: "_Components", inlined: dict[Written, _Inlined]
    ) -> Iterator[Written]:
        for call in elements:
            # Each call has copies of its own, since a component that is called twice can be inlined twice.
            copies = {copy(it): _Inlined(it, call) for it in self._body(call, known, {call.definition})}
            inlined |= copies
            yield from copies or [call]

    def _body(self, call: Written, known: "_Components", seen: set[Definition]) -> Iterator[Written]:
        definition = known.called_by(call)
        if definition is not None and definition not in seen:
            seen.add(definition)
            for element in definition.elements:
                if element not in self._pairing.origin and element not in self._pairing.successor:
                    yield from list(self._body(element, known, seen)) or [element]


class _Components:
    def __init__(self, files: Mapping[str, MarkupFile]) -> None:
        self._files = files
        self._by_name = {name: it for file in files.values() for name, it in file.by_name.items()}

    def called_by(self, call: Written) -> Definition | None:
        """Where no import leads to it, as with an alias that gate cannot read, the tag alone names it."""
        if call.jsx.tag is None:
            return None
        path, name = call.file.defined_at(call.tag) or ("", call.tag)
        if not path or (name not in call.file.top_level and path == call.file.path):
            return self._by_name.get(name)
        return self._files[path].by_name.get(name) if path in self._files else None
