"""The arguments of a call."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from gate.project.evaluate.values import (
    Value,
)
from gate.syntax.lower import facts as ir

if TYPE_CHECKING:
    from gate.project.evaluate.frame import Frame


class Arguments(Sequence[Value]):
    """Those of one call. Each is evaluated when it is first read, and most never are."""

    __slots__ = ("_frame", "_values", "_written")

    def __init__(self, frame: Frame, written: list[ir.Expr]) -> None:
        self._frame, self._written = frame, written
        self._values: dict[int, Value] = {}

    def __len__(self) -> int:
        return len(self._written)

    def __iter__(self) -> Iterator[Value]:
        return map(self.__getitem__, range(len(self._written)))

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        if index not in self._values:
            self._values[index] = self._frame.evaluate(self._written[index])
        return self._values[index]
