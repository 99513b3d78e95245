"""The shell lines that run gate from a hook. They are committed, so they hold no path of one machine."""

import re
from collections.abc import Callable

from gate.cli._setup.own_gate import OwnGate, Supply

# A relative path has no drive, whose colon would split PATH on Windows.
_FIND_GATE = "PATH=$PATH:$(git rev-parse --path-format=relative --git-common-dir)/gate/bin"
_EARLIER_FIND_GATE = 'PATH="$PATH:$(git rev-parse --git-common-dir)/gate/bin"'
_NO_SOURCE = "git+URL, with the URL of the gate repository (it is not on PyPI)"

# These have no double quotes, which lefthook does not pass on under Windows.
_MACHINES_GATE = """\
{find}
if ! command -v gate >/dev/null; then
  echo 'This repository checks each commit with gate, which is not installed.' >&2
  echo 'Install it: pipx install {requirement}' >&2
  echo 'Then run: gate init' >&2
  exit 1
fi
gate run || exit
"""
_OWN_GATE = """\
{find}
if [ ! -e {mark} ] && ! command -v gate >/dev/null; then
  echo 'This repository checks each commit with gate, which is not installed.' >&2
  echo 'Install it: {install}' >&2
  exit 1
fi
{program} run || exit
"""
_FOLDER = r"(?:[\w./@+-]|\\ )+"
_OWN_PROGRAM = re.compile(rf"(?:PATH={_FOLDER}:\$PATH (?:exec )?|yarn (?:--cwd {_FOLDER} )?exec )gate(?= run)")


def hook_lines(supply: Supply) -> str:
    if isinstance(supply, OwnGate):
        return _OWN_GATE.format(find=_FIND_GATE, mark=supply.mark, install=supply.install, program=supply.program)
    return _MACHINES_GATE.format(find=_FIND_GATE, requirement=supply.requirement if supply else _NO_SOURCE)


def path_line_in(script: str) -> str:
    """The line with which gate's lines begin. Empty if the script's call is the user's own."""
    return next((line for line in (_FIND_GATE, _EARLIER_FIND_GATE) if line in script), "")


def own_program_in(script: str) -> str:
    """The words with which gate's lines start the project's own gate."""
    match = _OWN_PROGRAM.search(script) if _FIND_GATE in script else None
    return match[0] if match else ""


def upgraded(text: str, supply: Supply, form: Callable[[str], str] = str, *earlier: Callable[[str], str]) -> str | None:
    """`text` with today's lines for those that gate wrote before. None if they are current, or somebody edited them.

    `form` gives lines as this kind of file holds them, and `earlier` as it once did.
    """
    named = re.search(r"""Install it: pipx install ([^"'\\\n]*)""", text)
    start = re.search(r"^([ \t]*).*PATH=.*--git-common-dir\)/gate/bin.*?(\r?\n)", text, re.MULTILINE)
    if not named or not start:
        return None

    def laid_out(lines: str) -> str:
        return lines.rstrip("\n").replace("\n", start[2] + start[1])

    current = _MACHINES_GATE.format(find=_FIND_GATE, requirement=named[1])
    first = _MACHINES_GATE.format(find=_EARLIER_FIND_GATE, requirement=named[1]).replace("'", '"')
    new = laid_out(form(hook_lines(supply) if isinstance(supply, OwnGate) else current))
    olds = (laid_out(shape(lines)) for shape in (form, *earlier) for lines in (first, current))
    return next((text.replace(old, new) for old in olds if old != new and old in text), None)
