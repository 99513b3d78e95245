"""A stdio server. Each request runs `gate tools` afresh, so it sees the files, settings and plugins as they are now."""

import json
import subprocess
import sys
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

import anyio
from anyio.abc import ByteReceiveStream
from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server

# -P keeps a stranger's `gate/` or `click.py` in the working folder from being imported.
_GATE_TOOLS = (sys.executable, "-P", "-X", "utf8", "-m", "gate", "tools", "--require-init")
_CLEAN_UP_SECONDS = 10


def serve(folder: Path) -> None:
    async def list_tools(*_: Any) -> types.ListToolsResult:
        done = await _gate_tools(folder, "--format", "json")
        if done.returncode:
            raise RuntimeError(done.stderr)
        return types.ListToolsResult(tools=[_described(tool) for tool in json.loads(done.stdout) if not tool["flag"]])

    async def call_tool(_: Any, call: types.CallToolRequestParams) -> types.CallToolResult:
        done = await _gate_tools(folder, "call", "--", call.name, "-", stdin=json.dumps(call.arguments or {}))
        text = done.stdout.removesuffix("\n") or done.stderr[-4000:].strip() or f"gate exited with {done.returncode}."
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=done.returncode != 0)

    async def run() -> None:
        server = Server("gate", version=version("gate"), on_list_tools=list_tools, on_call_tool=call_tool)
        async with stdio_server() as (reader, writer):
            await server.run(reader, writer, server.create_initialization_options())

    anyio.run(run)


def _described(tool: dict[str, Any]) -> types.Tool:
    badges = tool["badges"]
    writes = "writes files" in badges
    annotations = types.ToolAnnotations(
        read_only_hint=not writes and "runs commands" not in badges,
        destructive_hint=writes,
        open_world_hint="network" in badges,
    )
    return types.Tool(
        name=tool["name"], description=tool["description"], input_schema=tool["input_schema"], annotations=annotations
    )


async def _gate_tools(folder: Path, *arguments: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
    process = await anyio.open_process([*_GATE_TOOLS, *arguments], cwd=folder)
    assert process.stdin and process.stdout and process.stderr
    output, errors = bytearray(), bytearray()
    try:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(_drain, process.stdout, output)
            tasks.start_soon(_drain, process.stderr, errors)
            with suppress(anyio.BrokenResourceError):
                await process.stdin.send(stdin.encode())
                await process.stdin.aclose()
            code = await process.wait()
            # A child that a tool left behind may hold the pipes open.
            tasks.cancel_scope.deadline = anyio.current_time() + 1
    finally:
        # A cancelled call is asked to stop, not killed, so that it ends its build and removes its temporary folder.
        with anyio.move_on_after(_CLEAN_UP_SECONDS, shield=True), suppress(ProcessLookupError):
            if process.returncode is None:
                process.terminate()
                await process.wait()
            await process.aclose()
    return subprocess.CompletedProcess(
        arguments, code, output.decode(errors="replace"), errors.decode(errors="replace")
    )


async def _drain(stream: ByteReceiveStream, into: bytearray) -> None:
    async for chunk in stream:
        into += chunk
