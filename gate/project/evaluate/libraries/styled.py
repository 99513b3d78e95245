"""styled-components and Emotion."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from gate.project.evaluate.values import Native, Record, Unknown, Value
from gate.syntax.lower import facts as ir

if TYPE_CHECKING:
    from gate.project.evaluate.frame import Frame

_NESTED_BLOCK = re.compile(r"\{[^{}]*\}")


class Styled:
    __slots__ = ("attrs", "class_name", "frame", "target")

    def __init__(self, target: Value, attrs: list[Value], class_name: StyledClass, frame: Frame) -> None:
        self.target, self.attrs, self.class_name, self.frame = target, attrs, class_name, frame


class StyledClass(Unknown):
    """The class that a styled component generates, which travels in `className` as it does at run time."""

    __slots__ = ("path", "styles")

    def __init__(self, styles: Value, path: str) -> None:
        self.styles, self.path, self.key = styles, path, "a styled class"

    @property
    def hides(self) -> bool:
        """Its own declarations include `display: none`, and nothing in it shows the element again."""
        if type(self.styles) is Record:
            return bool(self.styles.find("display") == "none")
        if type(self.styles) is not ir.Tagged:
            return False
        css = "".join(part.value for part in self.styles.parts if type(part) is ir.Text)
        return len(re.findall(r"\bdisplay\s*:", css)) == 1 and bool(
            re.search(r"\bdisplay\s*:\s*none", _NESTED_BLOCK.sub("", css))
        )


def styled(target: Value, attrs: list[Value]) -> Native:
    """What `styled.div` and `styled(Link)` give: it takes the styles, or more `attrs` first."""

    def with_styles(arguments: list[Value], frame: Frame) -> Value:
        return Styled(target, attrs, StyledClass([*arguments, None][0], frame.path), frame)

    def member(name: str) -> Value:
        return Native(lambda arguments, _: styled(target, attrs + arguments if name == "attrs" else attrs))

    return Native(with_styles, member)
