"""Keeps a tool within its time, and off the stream that carries the answer."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout

if sys.platform == "win32":
    from gate.core.windows.alarm import alarm
else:

    @contextmanager
    def alarm(ring: Callable[[], None], seconds: float, repeat_seconds: float) -> Iterator[None]:
        previous = signal.signal(signal.SIGALRM, lambda *_: ring())
        try:
            signal.setitimer(signal.ITIMER_REAL, seconds, repeat_seconds)
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, previous)


# For a tool that swallows the first interruption.
_REPEAT_SECONDS = 5


class OutOfTime(BaseException):
    """Like Ctrl-C, it passes `except Exception` and unwinds, which stops children and removes temporary folders."""


def time_limit(seconds: float) -> AbstractContextManager[None]:
    """A signal, unlike a thread, also stops a sleep or a runaway regular expression."""
    if threading.current_thread() is not threading.main_thread():
        return nullcontext()
    return alarm(_interrupt, max(seconds, 0.001), _REPEAT_SECONDS)


def _interrupt() -> None:
    raise OutOfTime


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
