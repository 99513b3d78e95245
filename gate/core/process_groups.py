"""Runs a program in a process group, which holds all that it starts. For every system but Windows."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

assert sys.platform != "win32"

# Reads a process group, waits for its input to close, and then does what `_stop_group` does.
_WATCHDOG = 'read group || exit; read _; kill -s INT -- "-$group" && sleep 1; kill -s KILL -- "-$group"'


@contextmanager
def contained(
    command: Sequence[str | Path], env: Mapping[str, str], **options: Any
) -> Iterator[subprocess.Popen[bytes]]:
    with _watchdog() as watch:
        process = subprocess.Popen(command, env=env, start_new_session=True, **options)
        try:
            watch.write(b"%d\n" % process.pid)
            yield process
        finally:
            _stop_group(process)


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
