"""`gate hook`: what the Claude Code plugin runs. Exit 2 would block Claude Code, so nothing here fails."""

import json
import sys
from pathlib import Path

import click

from gate.core.errors import GateError


@click.command(context_settings={"ignore_unknown_options": True, "allow_extra_args": True})
@click.option("--status", is_flag=True, help="Print the number of findings that the work tree adds to HEAD.")
def command(status: bool) -> None:
    """Audit an edit by Claude Code, given its PostToolUse event on stdin.

    It never builds, never calls the API, and always exits with 0.
    """
    try:
        from gate.agent.editing import feedback_on_edit, status_line

        if status:
            click.echo(status_line(Path.cwd()))
        elif feedback := feedback_on_edit(json.loads(sys.stdin.buffer.read())):
            output = {"hookEventName": "PostToolUse", "additionalContext": feedback}
            click.echo(json.dumps({"hookSpecificOutput": output}))
    except (Exception, SystemExit) as error:
        from gate.report.safe_text import one_line

        cause = one_line(str(error).partition("\n")[0] if isinstance(error, GateError) else repr(error))[:300]
        message = json.dumps({"systemMessage": f"gate did not audit this edit: {cause}"})
        click.echo(f"not audited: {cause}" if status else message)
