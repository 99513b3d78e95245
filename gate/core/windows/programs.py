"""Finds a program as a shell would. Windows itself looks in the working folder, and knows no `npm.cmd`."""

import errno
import os
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path

_BATCH = (".cmd", ".bat")
_SHELLS = ("sh", "bash")


def command_line(command: Sequence[str | Path], path: str) -> str:
    name, *arguments = map(str, command)
    folders = [Path(folder) for folder in path.split(os.pathsep) if os.path.isabs(folder)]
    if name in _SHELLS and (git := _find("git", folders)):
        # Git's own are not on PATH, and the `bash` that is may be the way into WSL.
        folders = [folder / "bin" for folder in git.parents[1:4] if (folder / "git-bash.exe").is_file()] + folders
    program = Path(name)
    if program.is_absolute():
        # In `node_modules/.bin`, the file with no suffix is for a Unix shell.
        program = _find(program.name, [program.parent]) or program
    elif found := _find(name, folders):
        program = found
    else:
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), name)
    if program.suffix.lower() not in _BATCH:
        return subprocess.list2cmdline([program, *arguments])
    # Inside quotes cmd.exe acts only on these.
    if any(re.search(r'["%\r\n]', argument) for argument in arguments):
        raise OSError(errno.EINVAL, "a batch file cannot be given these arguments safely", name)
    words = " ".join(f'"{word}"' for word in (program, *arguments))
    return f'"{os.environ["COMSPEC"]}" /d /v:off /s /c "{words}"'


def _find(name: str, folders: list[Path]) -> Path | None:
    files = (folder / (name + suffix) for folder in folders for suffix in (".exe", *_BATCH))
    return next(filter(os.path.isfile, files), None)
