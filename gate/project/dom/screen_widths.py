"""The widths of screen at which an element is `display: none`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple

from gate.project.dom.visibility import DISPLAYS, class_pieces
from gate.project.evaluate.values import Record, as_text
from gate.project.render.nodes import Host

# These are Tailwind's. Other libraries use the same names in the same order, and only the order matters.
_BREAKPOINTS = {"sm": 640, "md": 768, "lg": 1024, "xl": 1280, "2xl": 1536, "xxl": 1536}
_IN_PROPS = {"base": 0, "xs": 0, **_BREAKPOINTS}
PHONE = 360
# One from each range between breakpoints.
WIDTHS = frozenset({PHONE, *_BREAKPOINTS.values()})

_TAILWIND = re.compile(rf"((?:\S+:)*)(!?)(hidden|{DISPLAYS})(!?)")
_BOOTSTRAP = re.compile(rf"d-(?:(sm|md|lg|xl|xxl)-)?(none|{DISPLAYS})")
_VARIANT = re.compile(r"(max-|min-)?(?:\[(\d+)px\]|(\w+))")
_HIDES_BELOW, _HIDES_FROM = ("visibleFrom", "hideBelow"), ("hiddenFrom", "hideFrom")


class _Display(NamedTuple):
    """One declaration of `display`, from a width up to another."""

    hides: bool
    start: float = 0
    end: float = inf
    is_important: bool = False
    # False if it also depends on something else, such as a state or a team's own breakpoint.
    is_certain: bool = True

    @property
    def precedence(self) -> tuple[bool, bool, float, float]:
        return self.is_important, not self.is_certain, self.start, -self.end


def hidden_at(element: Host) -> frozenset[int]:
    """Those of `WIDTHS` at which it is provably hidden."""
    declared = tuple(it for it in _declared(element) if it.is_certain or not it.hides)
    return _hidden_by(declared)


def may_be_hidden_at(element: Host) -> frozenset[int]:
    """Those of `WIDTHS` at which it is not provably shown."""
    return _hidden_by(tuple(it for it in _declared(element) if it.is_certain or it.hides))


@lru_cache(maxsize=1024)
def _hidden_by(declared: tuple[_Display, ...]) -> frozenset[int]:
    def is_hidden(width: int) -> bool:
        applying = [it for it in declared if it.start <= width < it.end]
        return bool(applying) and max(applying, key=lambda it: (it.precedence, not it.hides)).hides

    return frozenset(filter(is_hidden, WIDTHS))


def _declared(element: Host) -> Iterator[_Display]:
    if "className" in element.attribute_names:
        for piece, is_certain in class_pieces(element.get("className")):
            for display in _in_classes(piece) if type(piece) is str else ():
                yield display if is_certain else display._replace(is_certain=False)
    if element.library is not None:
        yield from _in_props(element.library.call.props)


@lru_cache(maxsize=4096)
def _in_classes(names: str) -> tuple[_Display, ...]:
    return tuple(filter(None, map(_of_class, names.split())))


def _of_class(name: str) -> _Display | None:
    if match := _BOOTSTRAP.fullmatch(name):
        return _Display(match[2] == "none", _BREAKPOINTS.get(match[1], 0))
    if not (match := _TAILWIND.fullmatch(name)):
        return None
    display = _Display(match[3] == "hidden", is_important=bool(match[2] or match[4]))
    for written in match[1].split(":")[:-1]:
        variant = _VARIANT.fullmatch(written)
        width = variant and (int(variant[2]) if variant[2] else _BREAKPOINTS.get(variant[3]))
        if not variant or not width:
            display = display._replace(is_certain=False)
        else:
            display = display._replace(end=width) if variant[1] == "max-" else display._replace(start=width)
    return display


def _in_props(props: Record) -> Iterator[_Display]:
    """As MUI, Chakra and Mantine take it."""
    sx = props.find("sx")
    table = (sx.find("display") if type(sx) is Record else None) or props.find("display")
    if type(table) is Record:
        for name in table.shape[0]:
            value = as_text(table.find(name))
            yield _Display(value == "none", _IN_PROPS.get(name, 0), is_certain=value is not None and name in _IN_PROPS)
    for prop in (*_HIDES_BELOW, *_HIDES_FROM):
        if width := _BREAKPOINTS.get(as_text(props.find(prop)) or ""):
            start, end = (0, width) if prop in _HIDES_BELOW else (width, inf)
            yield _Display(True, start, end, is_important=True)
