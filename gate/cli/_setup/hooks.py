"""Finds how a repository runs its hooks, and plans to add gate beside them."""

import os
import re
from functools import partial
from pathlib import Path

from gate.cli._setup import lefthook, pre_commit
from gate.cli._setup.calls import find_call, is_shell
from gate.cli._setup.lines import hook_lines, upgraded
from gate.cli._setup.own_gate import Supply
from gate.cli._setup.proof import prove_script
from gate.cli._setup.script import ending_with_gate, with_gate
from gate.cli._setup.steps import Proof, Reach, Step, is_ours, read
from gate.vcs.git import Repository

_KEPT = ".before-gate"
_RUN_EARLIER = f"""\
#!/bin/sh
earlier="$(CDPATH= cd "$(dirname "$0")" && pwd -P){_KEPT}/pre-commit"
if [ -x "$earlier" ]; then "$earlier" "$@"; fi
"""
_IN_WORKTREES = "Under husky a new worktree runs no hook, and so no gate, until the packages are installed in it."


def plan_hook(repository: Repository, supply: Supply) -> Step:
    """The manager that git runs now wins over one that is only configured."""
    root = repository.root
    folder = Path(os.path.normpath(root / repository.lines("rev-parse", "--git-path", "hooks")[0]))
    is_default = folder.resolve() == (repository.common_dir / "hooks").resolve()
    hook = read(folder / "pre-commit")
    husky = folder.parent if folder.name == "_" else folder
    pre_commit_file, lefthook_file = _first(root, pre_commit.FILES), _first(root, lefthook.FILES)

    if (husky.name == ".husky" or (folder.name == "_" and (folder / "h").exists())) and is_ours(repository, husky):
        return _husky(repository, folder, husky, supply)
    if pre_commit_file and pre_commit.is_generated(hook):
        return pre_commit.plan_pre_commit(repository, folder, pre_commit_file, supply)
    if lefthook_file and "lefthook" in hook:
        return lefthook.plan_lefthook(repository, folder, lefthook_file, supply)
    if is_default and not find_call(hook):
        if (root / ".husky").is_dir():
            return _husky(repository, None, root / ".husky", supply)
        if pre_commit_file:
            return pre_commit.plan_pre_commit(repository, folder, pre_commit_file, supply)
        if lefthook_file:
            return lefthook.plan_lefthook(repository, folder, lefthook_file, supply)
    return _script(repository, folder / "pre-commit", "git" if is_default else "core.hooksPath", supply)


def _husky(repository: Repository, hooks: Path | None, folder: Path, supply: Supply) -> Step:
    """`hooks` is the folder that git runs, if it is husky's."""

    def prove() -> Proof:
        if hooks is None or not hooks.is_dir() or ("/_/husky.sh" in script and not (folder / "_").is_dir()):
            return Proof(Reach.NOT_YET, "husky is not active in this clone yet. Installing the packages turns it on")
        return prove_script(repository, hooks / file.name, file)

    file = folder / "pre-commit"
    script = read(file)
    step = Step(tool="husky", file=file, executable=not script, advice=_IN_WORKTREES, prove=prove)
    if find_call(script):
        return step.upgrading(upgraded(script, supply))
    if is_shell(script):
        step.text = with_gate(script or "#!/usr/bin/env sh\n", supply)
    else:
        step.by_hand = "gate run"
    return step


def _script(repository: Repository, file: Path, tool: str, supply: Supply) -> Step:
    script = read(file)
    step = Step(tool=tool, file=file, executable=True, prove=partial(prove_script, repository, file, file))
    is_enabled = os.access(file, os.X_OK)
    if find_call(script):
        # One that was turned off stays off.
        step.executable = False
        return step.upgrading(upgraded(script, supply) if is_ours(repository, file) else None)
    if not is_ours(repository, file):
        step.by_hand = hook_lines(supply)
        step.advice = "It lies outside this repository, so other repositories may run it too."
    elif not os.path.lexists(file) or (is_enabled and is_shell(script) and not _serves_other_hooks(file, script)):
        step.text = with_gate(script or "#!/bin/sh\n", supply)
        if rewriter := re.search(r"simple.git.hooks|husky|yorkie", script, re.IGNORECASE):
            step.advice = f"{rewriter[0]} rewrites this file on install: add `gate run` to its settings too."
    else:
        _move_aside(repository, step, is_enabled, supply)
    return step


def _move_aside(repository: Repository, step: Step, is_enabled: bool, supply: Supply) -> None:
    """A hook may go by its own name and place, so one that runs keeps its name, in a folder beside its own."""
    file = step.file
    kept = Path(f"{file.parent.resolve()}{_KEPT}", file.name) if is_enabled else file.with_name(file.name + _KEPT)
    if os.path.lexists(kept) or not is_ours(repository, kept):
        step.by_hand = "gate run"
        return
    step.text = ending_with_gate(_RUN_EARLIER, supply) if is_enabled else with_gate("#!/bin/sh\n", supply)
    step.move_to = kept
    name = os.path.relpath(kept, repository.root)
    step.advice = f"The hook that was there is now {name}, and {'runs first' if is_enabled else 'stays off'}."


def _serves_other_hooks(file: Path, script: str) -> bool:
    """Lines added to a script that several hooks link to would run in each of them."""
    if not file.is_symlink():
        return False
    is_shared = any(
        other != file and other.is_symlink() and other.resolve() == file.resolve() for other in file.parent.iterdir()
    )
    return is_shared or re.search(r"basename.*\$\{?(0|BASH_SOURCE)|\$\{0##", script) is not None


def _first(root: Path, names: tuple[str, ...]) -> Path | None:
    return next((root / name for name in names if (root / name).is_file()), None)
