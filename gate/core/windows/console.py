"""Makes the standard streams what they are on other systems."""

import ctypes
import io
import msvcrt
import sys
from contextlib import suppress
from ctypes import wintypes

from gate.core.windows import api

assert sys.platform == "win32"


_UNDERSTANDS_ESCAPES = 0x4


def prepare_streams() -> None:
    """A pipe would get the system's code page, which git, editors and CI logs all read as UTF-8."""
    for stream in (sys.stdout, sys.stderr):
        assert isinstance(stream, io.TextIOWrapper)
        stream.reconfigure(encoding="utf-8", errors=stream.errors, newline=None if stream.isatty() else "\n")
        with suppress(OSError):
            handle, mode = wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno())), wintypes.DWORD()
            api.call("GetConsoleMode", handle, ctypes.byref(mode))
            api.call("SetConsoleMode", handle, mode.value | _UNDERSTANDS_ESCAPES)
