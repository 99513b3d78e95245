"""Finds the command that runs gate in a script or in a job's settings. Words that only mention gate do not count."""

import posixpath
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

_HERE_DOCUMENT = re.compile(r"""(?<!<)<<-?[ \t]*["'\\]?([A-Za-z_]\w*)["']?(.*\n)(?:.*\n)*?[ \t]*\1\r?$""", re.MULTILINE)
_TOKEN = re.compile(
    r"""\#.* | \\\r?\n | (?P<operator>&&|\|\||[;&|()`\n])
    | (?P<word>(?:\\.|'[^']*'|"(?:\\[\s\S]|[^"\\])*"|[^\s;&|()`'"\\])+)""",
    re.VERBOSE,
)
_OPENERS = frozenset({"if", "case", "for", "while", "until", "{"})
_CLOSERS = frozenset({"fi", "esac", "done", "}"})
_LEADS_A_COMMAND = re.compile(r"if|then|else|elif|while|until|do|[{!]|exec|time|\w+=.*", re.DOTALL)
_LAUNCHER = re.compile(
    r"command|env|nice|nohup|timeout|xargs|npx|npm|pnpm|yarn|bunx?|uvx?|pipx|pipenv|poetry|pdm|hatch|rye|python[\d.]*"
    r"|conda|mise|devbox|direnv|nix|docker|podman"
)
_SHELL = re.compile(r"(ba|da|k|z|a)?sh")
_CALL_IN_CODE = re.compile(
    r"""^(?:(?!\#|//).)*?\b(?:system|exec|spawn|run|call|check_call|Popen)\w*"""
    r"""[ (\[]+["'`](?:[\w./-]*/)?gate["', \[]+run\b""",
    re.MULTILINE,
)


class Call(NamedTuple):
    # The word that names gate, as it is written. Empty where another program starts gate.
    program: str
    is_conditional: bool = False


def is_shell(script: str) -> bool:
    if "\0" in script:
        return False
    return not script.startswith("#!") or re.match(rf"#!.*\b{_SHELL.pattern}\b", script) is not None


def find_call(script: str) -> Call | None:
    """The first `gate run` that the script can come to."""
    if not is_shell(script):
        return Call("") if _CALL_IN_CODE.search(script) else None
    depth = 0
    for operator, words in _commands(script):
        is_conditional = depth > 0 or operator == "||"
        leading = next((i for i, word in enumerate(words) if not _LEADS_A_COMMAND.fullmatch(word)), len(words))
        command = words[leading:]
        if call := _call_in(command):
            return Call(call.program, call.is_conditional or is_conditional)
        is_replaced = words[0] == "exec" and bool(command) and not re.match(r"\d*[<>]", command[0])
        if (words[0] == "exit" or is_replaced) and not is_conditional and operator not in ("&&", "("):
            return None
        depth += sum(word in _OPENERS for word in words[: leading + 1]) - (words[0] in _CLOSERS)
    return None


def scripts_under(settings: Any, keys: tuple[str, ...], is_under: bool = False) -> Iterator[str]:
    """The texts that parsed settings hold under any of these keys, at any depth."""
    if isinstance(settings, dict):
        for key, value in settings.items():
            yield from scripts_under(value, keys, key in keys)
    elif isinstance(settings, list):
        for item in settings:
            yield from scripts_under(item, keys, is_under)
    elif is_under and isinstance(settings, str):
        yield settings


def script_with_call(settings: Any, *keys: str) -> str | None:
    return next(filter(find_call, scripts_under(settings, keys)), None)


def _commands(script: str) -> Iterator[tuple[str, list[str]]]:
    """The words of each simple command, with the operator before it."""
    operator, words = "", list[str]()
    for token in _TOKEN.finditer(_HERE_DOCUMENT.sub(r"\2", script) + "\n"):
        if token["word"]:
            words.append(token["word"])
        elif token["operator"] and words:
            yield operator, words
            operator, words = token["operator"], []
        elif token["operator"] and operator not in ("&&", "||"):
            operator = token["operator"]


def _call_in(command: list[str]) -> Call | None:
    names = [posixpath.basename(re.sub("[\"']", "", word)) for word in command]
    if names[:2] == ["gate", "run"]:
        return Call(command[0])
    if len(names) > 2 and _SHELL.fullmatch(names[0]) and re.fullmatch(r"-\w*c", names[1]):
        return find_call(command[2][1:-1])
    is_launched = bool(names) and _LAUNCHER.fullmatch(names[0]) and ("gate", "run") in pairwise(names)
    return Call("") if is_launched else None
