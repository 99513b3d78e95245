"""Reads a styled template once for all the uses that give it the same props."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from gate.audits.a11y.styling.css_in_js import Found, styled_declarations
from gate.project.evaluate.evaluator import Evaluator
from gate.project.evaluate.libraries.styled import StyledClass
from gate.project.evaluate.values import Marker, Record, Unknown, Value
from gate.syntax.lower import facts as ir

T = TypeVar("T")


class _WatchedProps(Unknown):
    """Since each is unknown, every branch is taken, and all that any use could read is noted."""

    __slots__ = ("names",)

    def __init__(self) -> None:
        super().__init__("styled props")
        self.names: dict[str, None] = {}

    def member(self, name: str, kind: type[Unknown] | None = None) -> Unknown:
        self.names[name] = None
        return super().member(name, kind)


def with_declarations(styled: StyledClass, read: Callable[[Found], T], reader: Hashable) -> T:
    """What `read` makes of the declarations. `reader` tells its results from those of any other."""
    props, key = styled.props or Record([Unknown("styled props")]), _template_key(styled)
    if key is None:
        return read(styled_declarations(styled, props))
    project = styled.frame.evaluator.project
    given = {name: props.find(name) for name in project.remember((_props_read, key), lambda: _props_read(styled))}
    if not all(value is None or type(value) in (str, float, bool, Marker) for value in given.values()):
        return read(styled_declarations(styled, props))
    values = tuple(map(repr, given.values()))
    return project.remember((reader, key, values), lambda: read(_afresh(styled, Record([given]))))


def _template_key(styled: StyledClass) -> tuple[str, int] | None:
    """For a template at the top of its file, whose holes then depend on nothing but props."""
    template, is_at_top = styled.styles, styled.frame.function == ir.MODULE
    return (styled.path, template.start) if is_at_top and type(template) is ir.Tagged else None


def _props_read(styled: StyledClass) -> list[str]:
    props = _WatchedProps()
    list(_afresh(styled, props))
    return list(props.names)


def _afresh(styled: StyledClass, props: Value) -> Found:
    """A tree's own evaluator has values already, and would not record what they were read from."""
    frame = Evaluator(styled.frame.evaluator.project).module(styled.path)
    return styled_declarations(StyledClass(styled.arguments, frame), props)
