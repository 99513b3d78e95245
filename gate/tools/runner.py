"""Runs a tool. Whatever goes wrong is a result, never an exception."""

import inspect
import math
from contextlib import chdir
from typing import Any, NamedTuple

import msgspec

from gate.core.config import did_you_mean
from gate.core.errors import GateError, Unreadable
from gate.tools.arguments import bind
from gate.tools.context import Context
from gate.tools.limits import OutOfTime, stdout_to_stderr, time_limit
from gate.tools.registry import ToolError

MAX_OUTPUT_CHARACTERS = 30_000


class ToolResult(NamedTuple):
    text: str
    is_error: bool = False


def run_tool(context: Context, name: str, arguments: object, seconds_left: float = math.inf) -> ToolResult:
    tool = context.tools.get(name)
    seconds = min((tool and tool.seconds) or context.config.agent.tool_seconds, seconds_left)
    try:
        with stdout_to_stderr(), chdir(context.root), time_limit(seconds):
            value = invoke(context, name, arguments)
            result = ToolResult(value if isinstance(value, str) else _json(value))
    except OutOfTime:
        # It may have been stopped halfway through reading a blob, or through an audit.
        context.repository.close()
        context.forget_what_was_worked_out()
        result = ToolResult(f"{name} was stopped at its time limit of {seconds:.3g} s.", True)
    except (ToolError, GateError, Unreadable) as error:
        result = ToolResult(str(error) or f"{name} failed.", True)
    except (Exception, SystemExit) as error:
        result = ToolResult(f"{name} failed: {type(error).__name__}: {error}", True)
    return result._replace(text=_capped(context.privacy.masked(result.text)))


def invoke(context: Context, name: str, arguments: object) -> Any:
    """The tool's value as plain data. Raises what the tool raises."""
    tool = context.tools.get(name)
    if tool is None:
        raise ToolError(f"There is no tool `{name}` here.{did_you_mean(name, list(context.tools))}")
    context.invoke = invoke
    values = bind(tool, context, msgspec.to_builtins(arguments, enc_hook=str))
    try:
        value = tool.function(**values)
        if inspect.iscoroutine(value):
            import asyncio

            value = asyncio.run(value)
    finally:
        if tool.writes and context.snapshot.kind == "work-tree":
            context.see_work_tree_again()
    return msgspec.to_builtins(list(value) if inspect.isgenerator(value) else value, enc_hook=str)


def _json(value: object) -> str:
    import json

    return "Done." if value is None else json.dumps(value, ensure_ascii=False)


def _capped(text: str) -> str:
    # A file name that is not UTF-8 holds surrogates, which no JSON encoder takes.
    text = text.encode("utf-8", "replace").decode()
    if len(text) <= MAX_OUTPUT_CHARACTERS:
        return text if text.strip() else "(no output)"
    return f"{text[:MAX_OUTPUT_CHARACTERS]}\n[cut: {len(text) - MAX_OUTPUT_CHARACTERS} more characters. Ask for less.]"
