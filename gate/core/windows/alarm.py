"""A timer that interrupts the main thread, as `SIGALRM` does elsewhere."""

import ctypes
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import wintypes
from types import FrameType

from gate.core.windows import api

assert sys.platform == "win32"


# The timer and the clock may differ by a tick or two.
_EARLY_SECONDS = 0.05
_MAX_MILLISECONDS = 2**31 - 1
_WAIT_FOR_CALLBACKS = wintypes.HANDLE(-1)


@contextmanager
def alarm(ring: Callable[[], None], seconds: float, repeat_seconds: float) -> Iterator[None]:
    """It borrows `SIGINT`, the one signal that ends a sleep there."""
    due = time.monotonic() + seconds - _EARLY_SECONDS

    def on_interrupt(number: int, frame: FrameType | None) -> None:
        if time.monotonic() >= due:
            ring()
        elif callable(previous):
            previous(number, frame)

    # The timer calls C's own `raise`. A thread of Python's would get no turn during a runaway regular expression.
    callback, timer = ctypes.CDLL("ucrtbase")["raise"], wintypes.HANDLE()
    first, period = (int(min(each * 1000, _MAX_MILLISECONDS)) for each in (seconds, repeat_seconds))
    previous = signal.signal(signal.SIGINT, on_interrupt)
    try:
        api.call(
            "CreateTimerQueueTimer",
            ctypes.byref(timer),
            None,
            callback,
            ctypes.c_void_p(signal.SIGINT),
            first,
            period,
            0,
        )
        yield
    finally:
        try:
            api.call("DeleteTimerQueueTimer", None, timer, _WAIT_FOR_CALLBACKS)
        finally:
            signal.signal(signal.SIGINT, previous)
