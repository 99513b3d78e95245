"""`gate tools`."""

import json
import sys
from pathlib import Path

import click

from gate.cli._reach import given_flags, reach_options
from gate.core.errors import GateError
from gate.core.text import decode
from gate.report.safe_text import plain
from gate.tools.arguments import input_schema
from gate.tools.catalog import builtin_tools, open_workspace, work_tree_context
from gate.tools.registry import Tool
from gate.tools.runner import ToolResult, run_tool

_require_init = click.option(
    "--require-init",
    is_flag=True,
    help="Load the repository's Python, or build it, only if `gate init` was run in this clone.",
)


@click.group(invoke_without_command=True)
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", help="json has the schemas.")
@_require_init
@click.pass_context
def command(invocation: click.Context, form: str, require_init: bool) -> None:
    """List the tools that Claude can use, with what each one reaches."""
    if invocation.invoked_subcommand:
        return
    tools = _listed(require_init)
    if form == "json":
        click.echo(json.dumps([_as_data(tool) for tool in tools], indent=2))
        return
    for tool in tools:
        schema = input_schema(tool)
        parameters = ", ".join(name + "?" * (name not in schema["required"]) for name in schema["properties"])
        badges = " ".join(f"[{badge}]" for badge in tool.badges + [f"only with {tool.flag}"] * bool(tool.flag))
        summary = " ".join(tool.description.split("\n\n")[0].split())
        click.echo(f"{click.style(tool.name, bold=True)}({parameters})  {click.style(badges, dim=True)}".rstrip())
        click.echo(plain(f"    {summary}"))


@command.command()
@click.argument("name")
@click.argument("arguments", metavar="[JSON]", default="{}")
@reach_options
@_require_init
@click.pass_context
def call(
    invocation: click.Context, name: str, arguments: str, allow_write: bool, allow_bash: bool, require_init: bool
) -> int:
    """Run one tool on the work tree and print its result.

    JSON is an object of arguments, or `-` to read it from stdin. The exit code is 1 if the result is an error.
    """
    require_init |= bool(invocation.parent and invocation.parent.params["require_init"])
    try:
        values = json.loads(decode(sys.stdin.buffer.read()) if arguments == "-" else arguments)
    except ValueError as error:
        raise GateError(f"""The arguments are not JSON ({error}). For example: '{{"path": "README.md"}}'""") from None
    with open_workspace(Path.cwd(), require_init=require_init) as workspace:
        context = work_tree_context(workspace, given_flags(allow_write, allow_bash))
        if name not in context.tools and (hidden := builtin_tools().get(name)):
            result = ToolResult(f"{name} exists only with {hidden.flag}.", True)
        else:
            result = run_tool(context, name, values)
    # A program that asked for the result gets it exactly; a terminal or a CI log gets it made harmless.
    click.echo(result.text if require_init else plain(result.text), color=True)
    return int(result.is_error)


def _listed(require_init: bool) -> list[Tool]:
    try:
        with open_workspace(Path.cwd(), require_init=require_init) as workspace:
            return list(work_tree_context(workspace, given_flags(True, True)).tools.values())
    except GateError as error:
        # An editor lists the tools once, at its start. Each call will then explain what is wrong.
        if not require_init:
            raise
        click.echo(plain(f"gate: {error}"), err=True)
        return list(builtin_tools().values())


def _as_data(tool: Tool) -> dict[str, object]:
    return {
        "name": tool.name,
        "description": tool.description,
        "input_schema": input_schema(tool),
        "badges": tool.badges,
        "flag": tool.flag,
    }
