"""The shell lines that run gate from a hook, and where in a script they can go."""

import re
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from gate.cli._setup.source import Source
from gate.vcs.git import Repository

FIND_GATE = 'PATH="$PATH:$(git rev-parse --git-common-dir)/gate/bin"'


def hook_lines(source: Source | None) -> str:
    """They are committed, so they hold no path of one machine; `link_executable` supplies that."""
    requirement = source.requirement if source else "git+URL, with the URL of the gate repository (it is not on PyPI)"
    return f"""\
{FIND_GATE}
if ! command -v gate >/dev/null; then
  echo "This repository checks each commit with gate, which is not installed." >&2
  echo "Install it: pipx install {requirement}" >&2
  echo "Then run: gate init" >&2
  exit 1
fi
gate run || exit
"""


def link_executable(repository: Repository) -> None:
    """Lets the hook find this gate from an editor, or while its virtual environment is not active."""
    executable = shutil.which("gate", path=Path(sys.executable).parent) or shutil.which(sys.argv[0])
    link = repository.state_dir / "bin" / "gate"
    with suppress(OSError):
        if executable and Path(executable).name == "gate":
            target = Path(executable).resolve()
            link.parent.mkdir(parents=True, exist_ok=True)
            link.unlink(missing_ok=True)
            link.symlink_to(target)


def with_gate(script: str, source: Source | None) -> str:
    """gate goes last, to see what formatters staged, unless the script may leave or move before its end."""
    lines, head = _added_lines(source), opening_of(script)
    commands = _without_comments(script[len(head) :])
    if not commands.strip():
        return f"{_ended(script)}{lines}"
    if re.search(r"(?<![\w./-])(exit|exec|return|cd|pushd|source|unset|\.)(?![\w./-])|\\\s*\Z", commands):
        return f"{_ended(head)}{lines}\n{script[len(head) :]}"
    return ending_with_gate(script, source)


def ending_with_gate(script: str, source: Source | None) -> str:
    return f"{_ended(script)}[ $? -eq 0 ] || exit 1\n\n{_added_lines(source)}"


def opening_of(script: str) -> str:
    """The `#!` line, and the one with which husky 8 starts the script anew."""
    opening = re.match(r"(#!.*\n?)?(\s*(#.*\n\s*)*\. .*/_/husky\.sh[\"']?[ \t\r]*(#.*)?(\n|\Z))?", script)
    return opening[0] if opening else ""


def _added_lines(source: Source | None) -> str:
    return f"# Added by `gate init`.\n{hook_lines(source)}"


def _ended(text: str) -> str:
    return text if not text or text.endswith("\n") else f"{text}\n"


def _without_comments(text: str) -> str:
    return re.sub(r"^\s*#.*", "", text, flags=re.MULTILINE)
