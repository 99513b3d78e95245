"""Keeps out of a log what a command was given in private. A value is secret unless it is known not to be."""

import base64
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path
from urllib.parse import quote, unquote

from gate.core.text import decode

MAX_PRIVATE_BYTES = 4 * 1024 * 1024
_MASK = "[secret]"
_SHORTEST = 4
# So many characters in a row of a longer secret are masked, however the rest was cut, wrapped or escaped.
_STRETCH = 12
# These describe the machine or the job, in words that an error message also has.
_PUBLIC_NAME = re.compile(
    r"LANG(?:UAGE)?|LC_\w+|TERM(?:_PROGRAM)?|USER|LOGNAME|EDITOR|VISUAL|PAGER|NODE_OPTIONS|npm_command"
    r"|XDG_SESSION_(?:TYPE|CLASS)|GITHUB_(?:JOB|WORKFLOW|EVENT_NAME|REF_NAME|REF_TYPE|BASE_REF|REPOSITORY)"
    r"|CI_(?:JOB_NAME|JOB_STAGE|COMMIT_REF_NAME|DEFAULT_BRANCH|PROJECT_NAME)"
)
_PUBLIC_VALUES = {"true", "false", "null", "none", "production", "development", "test"}
_URL_LOGIN = re.compile(r"(?<=://)[^/\s:@]*:([^/\s@]+)(?=@)")
_ASSIGNED = re.compile(r"[=:][ \t]*(.*?)(?:[ \t]#.*)?$", re.MULTILINE)
_QUOTED = re.compile(r"""(["'`])((?:\\.|(?!\1)[^\\\n])*)\1(:)?""")
_PAIRED = re.compile(r"=([^\s;&,]+)")


def without_variables(log: str, environment: Mapping[str, str]) -> str:
    private = (value for name, value in environment.items() if not (_PUBLIC_NAME.fullmatch(name) or _is_path(value)))
    return _masked(_URL_LOGIN.sub(_MASK, log), private)


def without_contents(log: str, paths: Iterable[Path]) -> str:
    """Without what these files and folders hold."""
    texts, room = [], MAX_PRIVATE_BYTES
    for file in (file for path in paths for file in (path, *path.rglob("*")) if log and file.is_file()):
        with file.open("rb") as stream:
            data = stream.read(room + 1)
        if b"\0" not in data:
            if (room := room - len(data)) < 0:
                return f"The log is withheld: `copy` brings over {MAX_PRIVATE_BYTES >> 20} MB that it could quote."
            texts.append(decode(data))
    return _masked(log, texts)


def _is_path(value: str) -> bool:
    """Or a list of them, such as PATH."""
    return os.path.isabs(value) and any(map(os.path.exists, value.split(os.pathsep)))


def _masked(log: str, texts: Iterable[str]) -> str:
    stretches = _stretches(log)
    values = {value for text in texts for value in _values(text) if value.lower() not in _PUBLIC_VALUES}
    found = set()
    for spelling in (spelling for value in values if len(value) >= _SHORTEST for spelling in _spellings(value)):
        if len(spelling) >= _STRETCH:
            found |= stretches & _stretches(spelling)
        elif spelling in log:
            found.add(spelling)
    hidden: set[int] = set()
    for secret in found:
        # A short one may be part of an innocent word. After an escape such as `\n` or `%3A`, it is not.
        pattern = re.escape(secret)
        if len(secret) < 8:
            pattern = rf"(?:(?<![^\W_])|(?<=\\\w)|(?<=%\w\w)){pattern}(?![^\W_])"
        for match in re.finditer(rf"(?={pattern})", log):
            hidden.update(range(match.start(), match.start() + len(secret)))
    runs = groupby(enumerate(log), lambda item: item[0] in hidden)
    return "".join(_MASK if is_hidden else "".join(letter for _, letter in run) for is_hidden, run in runs)


def _stretches(text: str) -> set[str]:
    return {text[start : start + _STRETCH] for start in range(len(text) - _STRETCH + 1)}


def _values(text: str) -> Iterator[str]:
    """The whole, and each part that a program might read out of it."""
    yield text.strip()
    yield from (line.strip() for line in re.split(r"\n|\\n", text))
    yield from (value.strip(" \t\"'`,;") for value in _ASSIGNED.findall(text) + _PAIRED.findall(text))
    yield from (value for _, value, is_key in _QUOTED.findall(text) if not is_key)
    for password in _URL_LOGIN.findall(text):
        yield from (password, unquote(password))


def _spellings(value: str) -> set[str]:
    data = value.encode("utf-8", "surrogateescape")
    escaped = json.dumps(value, ensure_ascii=False)[1:-1]
    spellings = {value, escaped, json.dumps(value)[1:-1], json.dumps(escaped, ensure_ascii=False)[1:-1]}
    # Base64 spells it in three ways, depending on how many bytes come before it.
    encoded = {base64.b64encode(data[skipped:]).decode().rstrip("=") for skipped in range(3 if len(data) > 8 else 1)}
    return spellings | encoded | {quote(data, safe=""), quote(data, safe="!*'()")}
