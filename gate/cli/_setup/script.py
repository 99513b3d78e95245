"""Where in a shell script gate's lines can go."""

import re

from gate.cli._setup.lines import hook_lines
from gate.cli._setup.own_gate import Supply


def with_gate(script: str, supply: Supply) -> str:
    """gate goes last, to see what formatters staged, unless the script may leave or move before its end."""
    lines, head = _added_lines(supply), opening_of(script)
    commands = _without_comments(script[len(head) :])
    if not commands.strip():
        return f"{_ended(script)}{lines}"
    if re.search(r"(?<![\w./-])(exit|exec|return|cd|pushd|source|unset|\.)(?![\w./-])|\\\s*\Z", commands):
        return f"{_ended(head)}{lines}\n{script[len(head) :]}"
    return ending_with_gate(script, supply)


def ending_with_gate(script: str, supply: Supply) -> str:
    return f"{_ended(script)}[ $? -eq 0 ] || exit 1\n\n{_added_lines(supply)}"


def opening_of(script: str) -> str:
    """The `#!` line, and the one with which husky 8 starts the script anew."""
    opening = re.match(r"(#!.*\n?)?(\s*(#.*\n\s*)*\. .*/_/husky\.sh[\"']?[ \t\r]*(#.*)?(\n|\Z))?", script)
    return opening[0] if opening else ""


def _added_lines(supply: Supply) -> str:
    return f"# Added by `gate init`.\n{hook_lines(supply)}"


def _ended(text: str) -> str:
    return text if not text or text.endswith("\n") else f"{text}\n"


def _without_comments(text: str) -> str:
    return re.sub(r"^\s*#.*", "", text, flags=re.MULTILINE)
