"""Keeps a tool within its time, and off the stream that carries the answer."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

# For a tool that swallows the first interruption.
_REPEAT_SECONDS = 5


class OutOfTime(BaseException):
    """Like Ctrl-C, it passes `except Exception` and unwinds, which stops children and removes temporary folders."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """A signal, unlike a thread, also stops a blocked read or a runaway regular expression."""
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return

    def interrupt(*_: object) -> None:
        raise OutOfTime

    previous = signal.signal(signal.SIGALRM, interrupt)
    try:
        signal.setitimer(signal.ITIMER_REAL, max(seconds, 0.001), _REPEAT_SECONDS)
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


@contextmanager
def stdout_to_stderr() -> Iterator[None]:
    """For `print` and for child processes alike."""
    sys.stdout.flush()
    saved = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(saved, 1)
        os.close(saved)
