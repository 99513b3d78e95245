"""Adds gate to lefthook's settings, where it sees what the fixers staged."""

import os
import re
import shutil
import textwrap
import tomllib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from gate.cli._setup import yaml_edit
from gate.cli._setup.calls import script_with_call, scripts_under
from gate.cli._setup.lines import hook_lines, upgraded
from gate.cli._setup.own_gate import Supply
from gate.cli._setup.proof import prove_command, why_git_skips
from gate.cli._setup.steps import Proof, Reach, Step, is_ours, read
from gate.syntax.jsonc import read_jsonc
from gate.vcs.git import Repository

FILES = tuple(
    f"{stem}.{extension}"
    for stem in ("lefthook", ".lefthook", ".config/lefthook")
    for extension in ("yml", "yaml", "toml", "json", "jsonc")
)
_READERS: dict[str, Callable[[str], Any]] = {".toml": tomllib.loads, ".json": read_jsonc, ".jsonc": read_jsonc}
_STAGES_BY_ITSELF = re.compile(r"\bgit (add|update-index)\b|(lint|nano)-staged|pretty-quick")
_RUNS_LATE = "gate runs in commit-msg, since only then has lefthook staged what the fixers wrote."
_RUNS_EARLY = "gate does not see what the fixers change. To mend that, move its command to `commit-msg`."


def plan_lefthook(repository: Repository, hooks: Path, file: Path, supply: Supply) -> Step:
    step = Step(tool="lefthook", file=file, prove=partial(_prove, repository, hooks, file))
    settings = _settings(file)
    before_commit = _table(settings, "pre-commit")
    is_too_early = _is_fixed_too_late(before_commit)
    if found := _hook_with_gate(settings):
        step.advice = _RUNS_EARLY if is_too_early and found == "pre-commit" else ""
        step.companion = _missing_hook(repository, hooks / found)
        return step.upgrading(upgraded(read(file), supply))
    # lefthook would put somebody else's commit-msg hook out of use.
    is_free = not os.path.lexists(hooks / "commit-msg") or "lefthook" in read(hooks / "commit-msg")
    hook = "commit-msg" if is_too_early and is_free else "pre-commit"
    step.advice = _RUNS_LATE if hook == "commit-msg" else _RUNS_EARLY if is_too_early else ""
    # Commands with no priority run last, in the order of their names.
    name = "zz-gate" if any(other >= "gate" for other in _table(_table(settings, hook), "commands")) else "gate"
    if file.suffix in (".yml", ".yaml"):
        command = f"{name}:\n  run: |\n{textwrap.indent(hook_lines(supply), ' ' * 4)}"
        step.text = yaml_edit.with_entry(read(file), (hook, "commands"), command)
    step.by_hand = "" if step.text else f'{hook}.commands.{name}.run = "gate run"'
    step.companion = _missing_hook(repository, hooks / hook)
    return step


def _missing_hook(repository: Repository, hook: Path) -> Step | None:
    """A copy of one of lefthook's hooks, which differ only in their name.

    lefthook cannot be left to install it. It goes by the second in which its settings were saved, and after
    `lefthook install pre-commit` it installs no other hook.
    """
    if os.path.lexists(hook) or not is_ours(repository, hook):
        return None
    for other in sorted(hook.parent.glob("*")):
        if call := re.search(rf'^call_lefthook run "({re.escape(other.name)})"', read(other), re.MULTILINE):
            text = call.string[: call.start(1)] + hook.name + call.string[call.end(1) :]
            return Step(tool="lefthook", file=hook, text=text, executable=True)
    return None


def _is_fixed_too_late(hook: dict[str, Any]) -> bool:
    """Whether files may be staged after the hook's last command has started. `stage_fixed` waits for the very end."""
    if _is_on(hook, "stage_fixed") or hook.get("scripts"):
        return True
    return _is_on(hook, "parallel") and any(map(_STAGES_BY_ITSELF.search, scripts_under(hook, ("run",))))


def _prove(repository: Repository, hooks: Path, file: Path) -> Proof:
    settings = _settings(file)
    name = _hook_with_gate(settings)
    if name is None:
        return Proof(Reach.NO, f"{file.name} does not run gate")
    hook = hooks / name
    if "lefthook" not in read(hook):
        return Proof(Reach.NOT_YET, f"lefthook has no {name} hook in this clone yet. Run `lefthook install`")
    if problem := why_git_skips(hook):
        return Proof(Reach.NO, problem)
    if os.environ.get("LEFTHOOK") in ("0", "false") or str(settings[name].get("skip")).lower() == "true":
        return Proof(Reach.NO, f"lefthook's {name} hook is turned off, by `skip` or by the variable LEFTHOOK")
    # Its hook passes when it finds no lefthook.
    programs = ["lefthook", f"{repository.root}/node_modules/.bin/lefthook", *re.findall(r"if (/.*) -h ", read(hook))]
    if not any(map(shutil.which, programs)):
        return Proof(Reach.UNKNOWN, "lefthook is neither on PATH nor in node_modules")
    return prove_command(repository, script_with_call(settings[name], "run") or "")


def _hook_with_gate(settings: dict[str, Any]) -> str | None:
    return next(
        (name for name in ("pre-commit", "commit-msg") if script_with_call(_table(settings, name), "run")), None
    )


def _is_on(settings: Any, key: str) -> bool:
    """At any depth, since jobs nest."""
    if isinstance(settings, dict):
        return str(settings.get(key)).lower() in ("true", "yes") or _is_on(list(settings.values()), key)
    return isinstance(settings, list) and any(_is_on(item, key) for item in settings)


def _settings(file: Path) -> dict[str, Any]:
    settings = None
    with suppress(tomllib.TOMLDecodeError):
        settings = _READERS.get(file.suffix, yaml_edit.load)(read(file).removeprefix("\ufeff"))
    return settings if isinstance(settings, dict) else {}


def _table(settings: dict[str, Any], key: str) -> dict[str, Any]:
    return value if isinstance(value := settings.get(key), dict) else {}
