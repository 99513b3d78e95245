"""`gate mcp`."""

import os
from importlib.util import find_spec
from pathlib import Path

import click

from gate.core.errors import GateError


@click.command()
@click.argument("folder", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path))
def command(folder: Path | None) -> None:
    """Serve the tools to an MCP client, over stdio.

    FOLDER is the repository. Default: Claude Code's project, or else the current folder.
    """
    if find_spec("mcp") is None:
        raise GateError(
            "`gate mcp` needs the `mcp` extra. In gate's own folder, run: pipx install --force '.[lsp,mcp]'"
        )
    from gate.mcp.server import serve

    serve(folder or Path(os.environ.get("CLAUDE_PROJECT_DIR") or Path.cwd()))
