"""`gate ask`."""

import json
import sys
from pathlib import Path

import click
from msgspec.structs import replace

from gate.agent.ask import ask
from gate.agent.client import AgentFailure, Client
from gate.agent.credentials import HOW_TO_SET, has_credentials
from gate.agent.loop import Call
from gate.cli._reach import given_flags, reach_options
from gate.core.errors import GateError
from gate.core.progress import progress
from gate.core.text import decode
from gate.engine.workspace import Workspace
from gate.report.safe_text import one_line, plain
from gate.tools.catalog import work_tree_context
from gate.tools.excerpt import clipped
from gate.tools.runner import ToolResult

_MAX_PROMPT_BYTES = 1024 * 1024


@click.command()
@click.argument("prompt", nargs=-1)
@reach_options
@click.option("--debug", is_flag=True, help="Log each tool call to stderr.")
@click.option("--model", metavar="NAME", help="Instead of `agent.model` in gate.toml.")
@click.option(
    "--max-turns", type=click.IntRange(1), default=25, show_default=True, help="The most replies to wait for."
)
@click.option(
    "--deadline",
    type=click.FloatRange(0, 86400, min_open=True),
    default=900,
    show_default=True,
    metavar="SECONDS",
    help="The limit for the whole answer.",
)
def command(
    prompt: tuple[str, ...],
    allow_write: bool,
    allow_bash: bool,
    debug: bool,
    model: str | None,
    max_turns: int,
    deadline: float,
) -> None:
    """Ask Claude about this repository, with gate's tools.

    The prompt is the argument, or else stdin; a `-` in the argument stands for stdin. Only the answer goes to stdout.
    """
    task = _task(prompt)
    if not has_credentials():
        raise GateError(f"`gate ask` needs an API key: {HOW_TO_SET}. `gate tools call` runs a tool without one.")
    with Workspace(Path.cwd()) as workspace:
        context = work_tree_context(workspace, given_flags(allow_write, allow_bash), task)
        if not context.config.agent.enabled:
            raise GateError("gate.toml sets `agent.enabled = false`, so nothing is sent to Anthropic.")
        context.tools = {
            name: tool for name, tool in context.tools.items() if allow_write or tool.flag or not tool.writes
        }
        settings = context.config.agent
        settings = replace(settings, model=model or settings.model, max_turns=max_turns, deadline_seconds=deadline)
        context.config = replace(context.config, agent=settings)
        client = Client(settings)
        try:
            with progress(
                f"sending the prompt, and the code that {settings.model} asks for, to Anthropic", after_seconds=5
            ):
                answer = ask(client, context, _log if debug else None)
        except AgentFailure as failure:
            raise GateError(f"Claude failed: {context.privacy.masked(one_line(str(failure)))}.") from None
        finally:
            if debug:
                tokens = f"{client.input_tokens} tokens in, {client.output_tokens} out"
                click.echo(f"gate: {client.requests} requests, {tokens}", err=True)
    click.echo(plain(answer))


def _task(words: tuple[str, ...]) -> str:
    if not words and sys.stdin.isatty():
        raise click.UsageError("Give a prompt as the argument or on stdin.")
    task = " ".join(f"\n{_stdin()}\n" if word == "-" else word for word in words or ("-",)).strip()
    if not task:
        raise click.UsageError("The prompt is empty.")
    return task


def _stdin() -> str:
    data = sys.stdin.buffer.read(_MAX_PROMPT_BYTES + 1)
    if len(data) > _MAX_PROMPT_BYTES:
        raise GateError(f"The prompt is longer than the limit of {_MAX_PROMPT_BYTES >> 20} MB.")
    return decode(data)


def _log(call: Call, result: ToolResult) -> None:
    outcome = f"error: {clipped(result.text, 300)}" if result.is_error else f"{len(result.text)} characters"
    arguments = clipped(json.dumps(call.arguments, ensure_ascii=False), 500)
    click.echo(one_line(f"gate: {call.name} {arguments} -> {outcome}"), err=True)
