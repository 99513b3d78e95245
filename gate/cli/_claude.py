"""The options of `gate fix --claude`."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from gate.agent.credentials import HOW_TO_SET, has_credentials
from gate.core.config import Config
from gate.core.errors import GateError

_Command = TypeVar("_Command", bound=Callable[..., Any])
_OPTIONS = (
    click.option("--ask-again", is_flag=True, help="With --claude: also send what an earlier run left."),
    click.option(
        "--max-tokens", type=click.IntRange(0), metavar="N", help="With --claude: instead of `agent.backlog_tokens`."
    ),
    click.option("--claude", is_flag=True, help="Then send the rest to Claude, and apply its checked patches."),
)


def claude_options(command: _Command) -> _Command:
    for option in _OPTIONS:
        command = option(command)
    return command


def check_claude_options(config: Config) -> None:
    """Before anything is written."""
    given = click.get_current_context().params
    if not given["claude"]:
        if given["ask_again"] or given["max_tokens"] is not None:
            raise click.UsageError("--max-tokens and --ask-again need --claude.")
    elif given["no_agent"] or given["no_cache"]:
        raise click.UsageError("--claude cannot go with --no-agent, nor with --no-cache: it resumes from the cache.")
    elif not config.agent.enabled:
        raise GateError("gate.toml sets `agent.enabled = false`, so nothing is sent to Anthropic.")
    elif not (given["diff"] or has_credentials()):
        raise GateError(f"--claude needs an API key: {HOW_TO_SET}. `gate fix` alone needs none.")
