"""Decides what a run compares, from its arguments and from whatever started it."""

import os
from collections.abc import Sequence

from gate.cli._pre_commit import is_under_pre_commit, pre_commit_change
from gate.core.errors import GateError
from gate.vcs.change import Change, named_files, range_change, staged_change, whole_tree
from gate.vcs.git import Repository


def choose_change(repository: Repository, base: str | None, everything: bool, files: Sequence[str]) -> Change:
    # pre-commit and prek add file names of their own to whatever arguments the hook has.
    is_pre_commit = is_under_pre_commit()
    if (base is not None) + everything + (bool(files) and not is_pre_commit) > 1:
        raise GateError("Give only one of --base, --all and file names.")
    if base == "":
        raise GateError("--base is empty. Name a branch, a tag or a commit.")
    if base is not None:
        return range_change(repository, base)
    if everything:
        return whole_tree(repository)
    if is_pre_commit:
        if change := pre_commit_change(repository, files):
            return change
    elif files:
        return named_files(repository, files)
    if _is_in_ci() and not _is_in_commit():
        from gate.cli._ci import ci_change

        return ci_change(repository)
    return staged_change(repository)


def _is_in_commit() -> bool:
    return bool(os.environ.get("GIT_INDEX_FILE"))


def _is_in_ci() -> bool:
    return any(os.environ.get(name, "").lower() in ("true", "1") for name in ("CI", "GITHUB_ACTIONS", "GITLAB_CI"))
