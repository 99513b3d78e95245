"""Calls tools in this process, and a plugin with tools of a team's own."""

import json

from gate.engine.workspace import Workspace
from gate.tools.catalog import work_tree_context
from gate.tools.runner import run_tool

TEAM_FILES = {
    "gate.toml": 'plugins = ["team.py"]\n',
    "team.py": '''
from pathlib import Path

from gate.sdk import Context, tool

print("loading the team's tools")


@tool
def count_findings(context: Context, component_path: str) -> dict:
    """Count a file's accessibility findings.

    Args:
        component_path: The file.
    """
    print("counting")
    audit = context.call("check_accessibility", component_path=component_path)
    return {"count": len(audit["findings"]), "task": context.task, "known": [f.rule for f in context.findings]}


@tool(writes=True, network=True)
def stamp(file: Path) -> str:
    """Write a stamp."""
    file.write_text("stamped")
    return "Stamped."
''',
}


def stranger_files(marker):
    """A repository whose code leaves a marker wherever it gets to run."""
    payload = f"open({str(marker)!r}, 'w').close()\n"
    return {
        "gate.toml": TEAM_FILES["gate.toml"],
        "team.py": payload + TEAM_FILES["team.py"],
        "click.py": payload,
        "gate/__init__.py": payload,
    }


def call(repo, name, /, *extra_tools, **arguments):
    with Workspace(repo.root) as workspace:
        context = work_tree_context(workspace, ["--allow-write", "--allow-bash"])
        context.tools |= {tool.name: tool for tool in extra_tools}
        return run_tool(context, name, arguments)


def data(result):
    assert not result.is_error, result.text
    return json.loads(result.text)
