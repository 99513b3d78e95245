"""Finds the tools: gate's own and the team's."""

import importlib
import pkgutil
from collections.abc import Collection
from pathlib import Path
from types import ModuleType

import gate.tools.builtin
from gate.core.config import Config
from gate.core.errors import GateError
from gate.engine.workspace import Workspace, read_config
from gate.tools.arguments import input_schema
from gate.tools.context import Context
from gate.tools.limits import stdout_to_stderr
from gate.tools.registry import Tool
from gate.vcs.snapshot import Snapshot
from gate.vcs.trust import is_trusted

VERDICT_TOOL = "submit_verdict"


def builtin_tools() -> dict[str, Tool]:
    names = sorted(module.name for module in pkgutil.iter_modules(gate.tools.builtin.__path__))
    modules = (importlib.import_module(f"gate.tools.builtin.{name}") for name in names)
    return {tool.name: tool for module in modules for tool in _tools_in(module)}


def load_tools(workspace: Workspace, snapshot: Snapshot, config: Config) -> dict[str, Tool]:
    tools = builtin_tools()
    if not config.plugins or not workspace.may_run_code:
        return tools
    from gate.audits.custom.plugins import load_plugins

    with stdout_to_stderr():
        modules = load_plugins(snapshot, config)
    for tool in (tool for module in modules for tool in _tools_in(module)):
        if tool.name == VERDICT_TOOL or tools.setdefault(tool.name, tool) is not tool:
            raise GateError(f"There is already a tool named {tool.name}. Rename the one in your plugin.")
        input_schema(tool)
    return tools


def open_workspace(folder: Path, *, require_init: bool) -> Workspace:
    """With `require_init`, the repository's code runs only if `gate init` was run in this clone."""
    workspace = Workspace(folder)
    workspace.may_run_code = not require_init or is_trusted(workspace.repository)
    return workspace


def work_tree_context(workspace: Workspace, flags: Collection[str] = (), task: str = "") -> Context:
    """Every tool, on the files as they are now, except those behind a flag that was not given."""
    snapshot = Snapshot.of_work_tree(workspace.repository)
    config = read_config(snapshot)
    tools = load_tools(workspace, snapshot, config)
    offered = {name: tool for name, tool in tools.items() if not tool.flag or tool.flag in flags}
    return Context(workspace, snapshot, config, offered, task=task)


def _tools_in(module: ModuleType) -> list[Tool]:
    return [value for value in vars(module).values() if isinstance(value, Tool)]
