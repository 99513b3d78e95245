"""Runs a build's commands within its time, and keeps secrets out of them and out of their logs."""

import os
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

from gate.audits.bundle.errors import BuildFailed, NotMeasured, Overran
from gate.audits.bundle.masking import without_variables
from gate.core import process as processes
from gate.core.text import decode
from gate.vcs.git import Repository

_LOG_LINES = 15
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_WITHHELD = re.compile(
    r"ANTHROPIC_|CLAUDE|GIT_(?!SSH|SSL|ASKPASS)"
    # These lead back to the work tree.
    r"|npm_(?:package|lifecycle|config_local_prefix)|(?:INIT_CWD|PROJECT_CWD|PWD|OLDPWD|NODE_PATH|NODE_ENV)$"
    # With these, a bundler's plugin would publish the build.
    r"|(?:SENTRY_AUTH_TOKEN|CODECOV_TOKEN|RELATIVE_CI_KEY)$",
    # Windows gives every name in capitals.
    re.IGNORECASE,
)


class Deadline:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._end = time.monotonic() + seconds

    @property
    def left(self) -> float:
        return self._end - time.monotonic()

    def check(self) -> None:
        if self.left <= 0:
            raise Overran(f"it was stopped after {self.seconds:g} seconds")


def clean_environment(repository: Repository) -> dict[str, str]:
    variables = repository.child_environment().items()
    return {name: value for name, value in variables if not _WITHHELD.match(name) and "sk-ant-" not in value}


def run(what: str, command: Sequence[str | Path], folder: Path, environment: dict[str, str], deadline: Deadline) -> str:
    """The end of the command's output."""
    deadline.check()
    with tempfile.TemporaryFile() as log:
        with started(command, folder, environment, log) as process:
            while process.poll() is None:
                deadline.check()
                time.sleep(0.01)
        ending = log_ending(log, environment)
    if process.returncode:
        raise BuildFailed(f"{what} failed with exit code {process.returncode}", log=ending)
    return ending


@contextmanager
def started(
    command: Sequence[str | Path], folder: Path, environment: dict[str, str], log: IO[bytes], *, answers: bool = False
) -> Iterator[subprocess.Popen[bytes]]:
    with ExitStack() as stack:
        try:
            process = stack.enter_context(processes.started(command, folder, environment, log, answers=answers))
        except OSError as error:
            reason = f"`{command[0]}` cannot be run: {error.strerror}"
            raise NotMeasured(reason, advice="Install it, or put it on PATH.") from None
        yield process


def log_ending(file: IO[bytes], environment: dict[str, str]) -> str:
    """It goes into reports, so it must hold no secret that the command printed."""
    file.seek(max(0, file.seek(0, os.SEEK_END) - 64 * 1024))
    lines = [line.rstrip() for line in _COLOUR.sub("", decode(file.read())).splitlines() if line.strip()]
    # A stack trace would push the cause out of sight.
    telling = [line for line in lines if not re.match(r"\s+at .*(?::\d+|\)| \{)$", line)]
    return without_variables("\n".join(telling[-_LOG_LINES:]), environment)
