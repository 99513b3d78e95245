"""The one way in which gate runs a program other than git. Nothing that it starts is left behind."""

import sys
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT, Popen, TimeoutExpired
from typing import IO

if sys.platform == "win32":
    from gate.core.windows.jobs import contained
else:
    from gate.core.process_groups import contained

Command = Sequence[str | Path]


def started(
    command: Command,
    folder: Path,
    environment: Mapping[str, str],
    output: IO[bytes] | int = PIPE,
    *,
    answers: bool = False,
) -> AbstractContextManager[Popen[bytes]]:
    """A program that is stopped, with all that it started, when the block ends or gate is killed.

    It has no input, unless it `answers`: its stdin and stdout are then pipes, and `output` gets only its errors.
    """
    stdin, stdout, stderr = (PIPE, PIPE, output) if answers else (DEVNULL, output, STDOUT)
    return contained(command, environment, cwd=folder, stdin=stdin, stdout=stdout, stderr=stderr, bufsize=0)


def wait_for(process: Popen[bytes]) -> None:
    """In short waits, since on Windows neither Ctrl-C nor a time limit ends a long one."""
    while process.poll() is None:
        with suppress(TimeoutExpired):
            process.wait(0.1)


def output_of(command: Command, folder: Path, environment: Mapping[str, str]) -> bytes:
    """What a short command prints; nothing if it cannot be run."""
    with suppress(OSError), started(command, folder, environment) as process:
        return process.communicate()[0]
    return b""


def temporary_variables(folder: Path) -> dict[str, str]:
    """With these, a program keeps its temporary files in the folder."""
    return dict.fromkeys(("TEMP", "TMP") if sys.platform == "win32" else ("TMPDIR",), str(folder))
