"""`gate lsp`."""

from importlib.util import find_spec

import click

from gate.core.errors import GateError


@click.command()
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)
def command() -> None:
    """Show findings, fixes and hovers in an editor, as a language server over stdio."""
    if find_spec("pygls") is None:
        raise GateError(
            "`gate lsp` needs the `lsp` extra. In gate's own folder, run: pipx install --force '.[lsp,mcp]'"
        )
    from gate.lsp.server import serve

    serve()
