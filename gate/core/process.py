"""The one way in which gate runs a program other than git. Nothing that it starts is left behind."""

import os
import signal
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

Command = Sequence[str | Path]


@contextmanager
def started(
    command: Command, folder: Path, environment: Mapping[str, str], output: IO[bytes] | int = subprocess.PIPE
) -> Iterator[subprocess.Popen[bytes]]:
    """A program with no input that is stopped, with all that it started, when the block ends."""
    process = subprocess.Popen(
        command,
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=output,
        stderr=subprocess.STDOUT,
        bufsize=0,
        start_new_session=True,
    )
    try:
        yield process
    finally:
        _stop_group(process)


def output_of(command: Command, folder: Path, environment: Mapping[str, str]) -> bytes:
    """What a short command prints; nothing if it cannot be run."""
    with suppress(OSError), started(command, folder, environment) as process:
        return process.communicate()[0]
    return b""


def _stop_group(process: subprocess.Popen[bytes]) -> None:
    """An interrupt first lets a program stop the children that it put in groups of their own."""
    try:
        if process.poll() is None:
            with suppress(OSError, subprocess.TimeoutExpired):
                os.killpg(process.pid, signal.SIGINT)
                process.wait(1)
    finally:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
