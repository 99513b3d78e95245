"""styled-components and Emotion."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from gate.project.evaluate.values import Modelled, Native, Record, Unknown, Value, as_text
from gate.syntax.lower import facts as ir

if TYPE_CHECKING:
    from gate.project.evaluate.frame import Frame

_NESTED_BLOCK = re.compile(r"\{[^{}]*\}")


class Styled(Modelled):
    __slots__ = ("attrs", "class_name", "frame", "target")

    def __init__(self, target: Value, attrs: list[Value], class_name: StyledClass, frame: Frame) -> None:
        self.target, self.attrs, self.class_name, self.frame = target, attrs, class_name, frame


class StyledClass(Unknown):
    """The class that a styled component generates, which travels in `className` as it does at run time."""

    __slots__ = ("arguments", "frame", "path", "props", "styles")

    def __init__(self, arguments: list[Value], frame: Frame, props: Record | None = None) -> None:
        super().__init__("a styled class")
        self.arguments, self.frame, self.styles, self.path = arguments, frame, [*arguments, None][0], frame.path
        # Those of the one use that it was generated for.
        self.props = props

    def given(self, props: Record) -> StyledClass:
        return StyledClass(self.arguments, self.frame, props)

    @property
    def _css(self) -> str:
        parts = self.styles.parts if type(self.styles) is ir.Tagged else []
        return "".join(part.value for part in parts if type(part) is ir.Text)

    def declared(self, name: str) -> str | None:
        """The value of one of its own declarations, if that is known."""
        if type(self.styles) is Record:
            return as_text(self.styles.find(name))
        found = re.search(rf"(?<![\w-]){name}\s*:\s*([^;\s]+)", _NESTED_BLOCK.sub("", self._css))
        return found[1] if found else None

    @property
    def hides(self) -> bool:
        """It has `display: none`, and nothing in it shows the element again."""
        return self.declared("display") == "none" and len(re.findall(r"\bdisplay\s*:", self._css)) <= 1


def styled(target: Value, attrs: list[Value]) -> Native:
    """What `styled.div` and `styled(Link)` give: it takes the styles, or more `attrs` first."""

    def with_styles(arguments: list[Value], frame: Frame) -> Value:
        return Styled(target, attrs, StyledClass(arguments, frame), frame)

    def member(name: str) -> Value:
        return Native(lambda arguments, _: styled(target, attrs + arguments if name == "attrs" else attrs))

    return Native(with_styles, member)
