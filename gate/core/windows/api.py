"""The calls into Windows that Python does not offer."""

import ctypes
import sys
from ctypes import wintypes
from typing import Any

assert sys.platform == "win32"

_KERNEL = ctypes.WinDLL("kernel32", use_last_error=True)


def call(name: str, *arguments: Any, returns: Any = wintypes.BOOL) -> Any:
    """Raises `OSError` if it fails. Pass a handle as `wintypes.HANDLE`, since a plain number is cut to 32 bits."""
    function = _KERNEL[name]
    function.restype = returns
    if not (result := function(*arguments)):
        raise ctypes.WinError(ctypes.get_last_error())
    return result
