"""The two sides of a run."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct

from gate.core.errors import GateError
from gate.vcs.git import GitFailed, Repository
from gate.vcs.snapshot import Snapshot

_DEEPEN = "Fetch the history: `git fetch --unshallow`, `fetch-depth: 0` on GitHub, or `GIT_DEPTH: 0` on GitLab."


class Change(Struct, frozen=True):
    mode: Literal["staged", "range", "all", "files", "edit"]
    # Several parents in a merge; none when every finding counts.
    before: tuple[Snapshot, ...]
    after: Snapshot
    description: str
    # For "files", the paths to audit.
    paths: tuple[str, ...] = ()


def staged_change(repository: Repository) -> Change:
    head = Snapshot.of_commit(repository, repository.commit_id("HEAD"))
    merge_head = repository.git_dir / "MERGE_HEAD"
    merged = merge_head.read_text().split() if merge_head.exists() else []
    parents = (head, *(Snapshot.of_commit(repository, commit) for commit in merged))
    return Change("staged", parents, Snapshot.of_index(head), "the staged change")


def range_change(repository: Repository, base: str, head: str = "HEAD") -> Change:
    """`head` against its merge base with `base`."""
    base_id, head_id = _commit(repository, base), _commit(repository, head)
    try:
        merge_base = repository.lines("merge-base", base_id, head_id)[0]
    except GitFailed:
        advice = f"This clone is shallow. {_DEEPEN}" if repository.is_shallow else "Name another base with --base."
        raise GateError(f"{head} and {base} have no commit in common. {advice}") from None
    before, after = Snapshot.of_commit(repository, merge_base), Snapshot.of_commit(repository, head_id)
    return Change("range", (before,), after, f"{head} against {base}")


def whole_tree(repository: Repository) -> Change:
    return Change("all", (), Snapshot.of_work_tree(repository), "the work tree")


def named_files(repository: Repository, names: Sequence[str | Path]) -> Change:
    """Files and folders, named from the current folder."""
    after = Snapshot.of_work_tree(repository)
    paths: list[str] = []
    for name in names:
        path = repository_path(repository, name)
        inside = "" if path == "." else f"{path}/"
        found = (
            [path] if path in after.files or path in after.links else [p for p in after.files if p.startswith(inside)]
        )
        if not found:
            cause = "is ignored by git, empty, or in a submodule" if os.path.lexists(name) else "does not exist"
            raise GateError(f"{name} {cause}.")
        paths += found
    return Change("files", (), after, "the named files", tuple(dict.fromkeys(paths)))


def repository_path(repository: Repository, name: str | Path) -> str:
    """A path named from the current folder, as git names it. A link is not followed."""
    absolute = Path(os.path.abspath(name))
    resolved = absolute.resolve() if absolute.is_dir() else absolute.parent.resolve() / absolute.name
    if not resolved.is_relative_to(repository.root):
        raise GateError(f"{name} is outside the repository.")
    return resolved.relative_to(repository.root).as_posix()


def _commit(repository: Repository, ref: str) -> str:
    commit = repository.commit_id(ref)
    if commit is None:
        advice = f"This clone is shallow. {_DEEPEN}" if repository.is_shallow else "Fetch it, or name another."
        raise GateError(f"There is no commit `{ref}` here. {advice}")
    return commit
