"""The one way in which gate runs a program other than git. Nothing that it starts is left behind."""

import os
import signal
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

Command = Sequence[str | Path]

# Reads a process group, waits for its input to close, and then does what `_stop_group` does.
_WATCHDOG = 'read group || exit; read _; kill -s INT -- "-$group" && sleep 1; kill -s KILL -- "-$group"'


@contextmanager
def started(
    command: Command, folder: Path, environment: Mapping[str, str], output: IO[bytes] | int = subprocess.PIPE
) -> Iterator[subprocess.Popen[bytes]]:
    """A program with no input that is stopped, with all that it started, when the block ends or gate is killed."""
    with _watchdog() as watch:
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
            watch.write(b"%d\n" % process.pid)
            yield process
        finally:
            _stop_group(process)


def output_of(command: Command, folder: Path, environment: Mapping[str, str]) -> bytes:
    """What a short command prints; nothing if it cannot be run."""
    with suppress(OSError), started(command, folder, environment) as process:
        return process.communicate()[0]
    return b""


@contextmanager
def _watchdog() -> Iterator[IO[bytes]]:
    """After SIGKILL gate can stop nothing, but the system closes its pipes, and another process can see that."""
    with subprocess.Popen(
        ["/bin/sh", "-c", _WATCHDOG],
        cwd="/",
        env={"PATH": os.environ.get("PATH", os.defpath)},
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        bufsize=0,
        start_new_session=True,
    ) as watchdog:
        assert watchdog.stdin is not None
        try:
            yield watchdog.stdin
        finally:
            watchdog.kill()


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
