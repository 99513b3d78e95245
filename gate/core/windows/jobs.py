"""Runs a program in a job, which holds all that it starts. The system ends a job when gate ends, however it does."""

import ctypes
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from ctypes import wintypes
from pathlib import Path
from typing import Any

from gate.core.windows import api
from gate.core.windows.programs import command_line

assert sys.platform == "win32"


_SUSPENDED, _ALL_ACCESS, _KILL_ON_CLOSE = 0x4, 0x1F0FFF, 0x2000
_ACCOUNTING_CLASS, _LIMITS_CLASS = 1, 9
_SECONDS_TO_END = 5


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("classes", wintypes.DWORD * 2),
    )


class _Limits(ctypes.Structure):
    _fields_ = (("basic", _BasicLimits), ("io", ctypes.c_uint64 * 6), ("memory", ctypes.c_size_t * 4))


class _Accounting(ctypes.Structure):
    _fields_ = (
        ("times", ctypes.c_int64 * 4),
        *((name, wintypes.DWORD) for name in ("faults", "total", "active", "ended")),
    )


@contextmanager
def contained(
    command: Sequence[str | Path], env: Mapping[str, str], **options: Any
) -> Iterator[subprocess.Popen[bytes]]:
    with _handle("CreateJobObjectW", None, None) as job:
        limits = _Limits(_BasicLimits(flags=_KILL_ON_CLOSE))
        api.call("SetInformationJobObject", job, _LIMITS_CLASS, ctypes.byref(limits), ctypes.sizeof(limits))
        # Suspended, so that it starts nothing before it is in the job.
        flags = _SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
        process = subprocess.Popen(command_line(command, env.get("PATH", "")), env=env, creationflags=flags, **options)
        try:
            with _handle("OpenProcess", _ALL_ACCESS, False, process.pid) as handle:
                api.call("AssignProcessToJobObject", job, handle)
                ctypes.OleDLL("ntdll").NtResumeProcess(handle)
            yield process
        finally:
            _end(job)
            process.kill()
            process.wait()


@contextmanager
def _handle(opener: str, *arguments: object) -> Iterator[wintypes.HANDLE]:
    handle = wintypes.HANDLE(api.call(opener, *arguments, returns=wintypes.HANDLE))
    try:
        yield handle
    finally:
        api.call("CloseHandle", handle)


def _end(job: wintypes.HANDLE) -> None:
    """It waits, since a folder cannot be removed while a program is in it."""
    api.call("TerminateJobObject", job, 1)
    counts, deadline = _Accounting(), time.monotonic() + _SECONDS_TO_END
    while time.monotonic() < deadline:
        api.call("QueryInformationJobObject", job, _ACCOUNTING_CLASS, ctypes.byref(counts), ctypes.sizeof(counts), None)
        if not counts.active:
            return
        time.sleep(0.01)
