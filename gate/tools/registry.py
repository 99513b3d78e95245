"""How a tool is declared. Nothing here knows of any SDK."""

import inspect
import re
from collections.abc import Callable
from typing import Any, overload

from msgspec import Struct

BUILD_SECONDS = 600


class ToolError(Exception):
    """A tool cannot do what it was asked. The message is the result, so it should say what to do instead."""


class Tool(Struct, kw_only=True, eq=False):
    name: str
    function: Callable[..., Any]
    reads: bool
    writes: bool
    runs: bool
    network: bool
    # None for the `agent.tool_seconds` setting.
    seconds: float | None
    # The command-line flag without which the tool does not exist.
    flag: str

    @property
    def description(self) -> str:
        return self._doc_parts[0]

    @property
    def parameter_docs(self) -> dict[str, str]:
        entries = re.findall(r"^( +)(\w+)(?: \(.*?\))?:(.*(?:\n\1 +.*)*)", self._doc_parts[1], re.MULTILINE)
        return {name: " ".join(text.split()) for _, name, text in entries}

    @property
    def badges(self) -> list[str]:
        reach = {"reads files": self.reads, "writes files": self.writes, "runs commands": self.runs}
        return [badge for badge, applies in (reach | {"network": self.network}).items() if applies]

    @property
    def _doc_parts(self) -> tuple[str, str]:
        description, _, arguments = (inspect.getdoc(self.function) or "").partition("\nArgs:\n")
        return description.strip(), arguments

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return self.function(*arguments, **named)


@overload
def tool(function: Callable[..., Any], /) -> Tool: ...


@overload
def tool(
    *,
    reads: bool = ...,
    writes: bool = ...,
    runs: bool = ...,
    network: bool = ...,
    seconds: float | None = ...,
    flag: str = ...,
) -> Callable[[Callable[..., Any]], Tool]: ...


def tool(
    function: Callable[..., Any] | None = None,
    /,
    *,
    reads: bool = True,
    writes: bool = False,
    runs: bool = False,
    network: bool = False,
    seconds: float | None = None,
    flag: str = "",
) -> Tool | Callable[[Callable[..., Any]], Tool]:
    """Declare a tool and what it reaches. Its signature is its schema and its docstring is what Claude reads."""

    def declare(function: Callable[..., Any]) -> Tool:
        name = function.__name__
        if not re.fullmatch(r"[A-Za-z0-9_]{1,64}", name):
            raise TypeError(f"the tool {name} needs a name of at most 64 ASCII letters, digits and underscores")
        if not (function.__doc__ or "").strip():
            raise TypeError(f"the tool {name} needs a docstring, which tells Claude when to call it")
        if seconds is not None and seconds <= 0:
            raise TypeError(f"the tool {name} needs a time limit above zero")
        return Tool(
            name=name,
            function=function,
            reads=reads,
            writes=writes,
            runs=runs,
            network=network,
            seconds=seconds,
            flag=flag,
        )

    return declare if function is None else declare(function)
