"""The shell lines that run gate from a hook, and where in a script they can go."""

import re
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from gate.cli._setup.source import Source
from gate.vcs.git import Repository


def hook_lines(source: Source | None) -> str:
    """They are committed, so they hold no path of one machine; `link_executable` supplies that."""
    requirement = source.requirement if source else "git+URL, with the URL of the gate repository (it is not on PyPI)"
    return f"""\
PATH="$PATH:$(git rev-parse --git-common-dir)/gate/bin"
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


def runs_gate(text: str) -> bool:
    return re.search(r"""(?<![\w-])gate["']? +run\b""", _without_comments(text)) is not None


def is_shell(script: str) -> bool:
    if "\0" in script:
        return False
    return not script.startswith("#!") or re.match(r"#!.*\b(ba|da|k|z|a)?sh\b", script) is not None


def with_gate(script: str, source: Source | None) -> str:
    """gate goes last, to see what formatters staged, unless the script may leave or move before its end."""
    lines = f"# Added by `gate init`.\n{hook_lines(source)}"
    # husky 8 starts the script anew from its second line.
    opening = re.match(r"(#!.*\n?)?(\s*(#.*\n\s*)*\. .*/_/husky\.sh.*\n?)?", script)
    head = opening[0] if opening else ""
    commands = _without_comments(script[len(head) :])
    if not commands.strip():
        return f"{_ended(script)}{lines}"
    if re.search(r"(?<![\w./-])(exit|exec|return|cd|pushd|source|unset|\.)(?![\w./-])|\\\s*\Z", commands):
        return f"{_ended(head)}{lines}\n{script[len(head) :]}"
    return f"{_ended(script)}[ $? -eq 0 ] || exit 1\n\n{lines}"


def _ended(text: str) -> str:
    return text if not text or text.endswith("\n") else f"{text}\n"


def _without_comments(text: str) -> str:
    return re.sub(r"^\s*#.*", "", text, flags=re.MULTILINE)
