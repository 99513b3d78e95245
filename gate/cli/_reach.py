"""The flags that add the tools which change things."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

_Command = TypeVar("_Command", bound=Callable[..., Any])


def reach_options(command: _Command) -> _Command:
    bash = click.option("--allow-bash", is_flag=True, help="Add the `bash` tool, which can do whatever you can.")
    write = click.option("--allow-write", is_flag=True, help="Add the tools that write inside the repository.")
    return write(bash(command))


def given_flags(allow_write: bool, allow_bash: bool) -> list[str]:
    return ["--allow-write"] * allow_write + ["--allow-bash"] * allow_bash
