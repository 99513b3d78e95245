"""Finds what a CI job should compare. A job that has no base fails, since it would otherwise pass on nothing."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from gate.core.errors import GateError
from gate.vcs.change import Change, range_change, staged_change
from gate.vcs.git import GitFailed, Repository
from gate.vcs.snapshot import Snapshot

_NAME_ONE = "Name the base with `--base REF`, or audit everything with `--all`."


def ci_change(repository: Repository) -> Change:
    if _variable("GITHUB_ACTIONS"):
        bases, deepen = list(_github_bases(repository)), "Set `fetch-depth: 0` on actions/checkout."
    elif _variable("GITLAB_CI") or _variable("CI_PIPELINE_SOURCE"):
        bases, deepen = list(_gitlab_bases()), "Set `GIT_DEPTH: 0` in the job's variables."
    else:
        bases, deepen = [], ""
    # All zeros stands for a branch that did not exist.
    bases = [base for base in bases if base.strip("0")]
    if not bases:
        change = staged_change(repository)
        if change.after.changed_paths(change.before[0]):
            return change
        raise GateError(f"This CI job names no base to compare with, and nothing is staged. {_NAME_ONE}")
    for base in bases:
        if fork := _merge_base(repository, base):
            if fork == repository.commit_id("HEAD"):
                raise GateError(
                    f"HEAD holds no commit that {_short(base)} lacks, so there is no change to audit. {_NAME_ONE}"
                )
            change = replace(range_change(repository, base), description=f"HEAD against {_short(base)}")
            return _with_default_branch(change, fork, deepen) if base == _github_before() else change
    if repository.is_shallow:
        raise GateError(f"This clone is shallow, and its history does not reach the base, {_short(bases[0])}. {deepen}")
    raise GateError(f"The base, {_short(bases[0])}, is not in this clone's history. {deepen} Or: {_NAME_ONE}")


def _with_default_branch(change: Change, fork: str, deepen: str) -> Change:
    """A push may bring in commits of the default branch, by a merge or a rebase. Their findings are not its own."""
    repository, default = change.after.repository, _other_default_branch(_github_event())
    if not default:
        return change
    shared = _merge_base(repository, default)
    if shared is None and repository.is_shallow and repository.lines("rev-list", "--merges", f"{fork}..HEAD"):
        raise GateError(f"This push holds a merge, and this shallow clone does not show what {default} has. {deepen}")
    parents = repository.lines("merge-base", "--independent", fork, shared or fork)
    if parents == [fork]:
        return change
    before = tuple(Snapshot.of_commit(repository, commit) for commit in parents)
    return replace(change, before=before, description=f"{change.description} and {default}")


def _github_before() -> str:
    """The branch's tip before a push. Empty in any other job."""
    return _field(_github_event(), "before") if _variable("GITHUB_EVENT_NAME") == "push" else ""


def _other_default_branch(event: Any) -> str:
    """Empty in a job of the default branch itself."""
    default = _field(event, "repository.default_branch")
    return f"origin/{default}" if default and _variable("GITHUB_REF") != f"refs/heads/{default}" else ""


def _github_bases(repository: Repository) -> Iterator[str]:
    event = _github_event()
    name = _variable("GITHUB_EVENT_NAME")
    if name.startswith("pull_request") or _variable("GITHUB_BASE_REF"):
        # The default checkout merges the branch into the base's tip, which may be newer than the event's `base.sha`.
        branch_tip = repository.commit_id("HEAD^2")
        is_checked_out = _variable("GITHUB_SHA") == repository.commit_id("HEAD")
        if branch_tip and (
            branch_tip == _field(event, "pull_request.head.sha")
            or (is_checked_out and _variable("GITHUB_REF").endswith("/merge"))
        ):
            yield repository.commit_id("HEAD^1") or ""
        branch = _variable("GITHUB_BASE_REF") or _field(event, "pull_request.base.ref")
        yield from (branch and f"origin/{branch}", _field(event, "pull_request.base.sha"), branch)
    elif name == "merge_group":
        yield _field(event, "merge_group.base_sha")
    else:
        # A forced push leaves `before` out of the clone.
        yield _field(event, "before")
        yield _other_default_branch(event)


def _gitlab_bases() -> Iterator[str]:
    target, default = _variable("CI_MERGE_REQUEST_TARGET_BRANCH_NAME"), _variable("CI_DEFAULT_BRANCH")
    if target or _variable("CI_MERGE_REQUEST_DIFF_BASE_SHA"):
        # The first is set only where HEAD is the result of merging into it.
        yield _variable("CI_MERGE_REQUEST_TARGET_BRANCH_SHA")
        yield _variable("CI_MERGE_REQUEST_DIFF_BASE_SHA")
        yield target and f"origin/{target}"
        return
    if default and (_variable("CI_COMMIT_BRANCH") or _variable("CI_COMMIT_REF_NAME")) != default:
        yield f"origin/{default}"
    yield _variable("CI_COMMIT_BEFORE_SHA")


def _merge_base(repository: Repository, base: str) -> str | None:
    try:
        return repository.lines("merge-base", "--end-of-options", base, "HEAD")[0]
    except GitFailed:
        return None


def _github_event() -> Any:
    try:
        return json.loads(Path(_variable("GITHUB_EVENT_PATH")).read_bytes())
    except (OSError, ValueError):
        return {}


def _field(event: Any, path: str) -> str:
    for key in path.split("."):
        event = event.get(key) if isinstance(event, dict) else None
    return event if isinstance(event, str) else ""


def _variable(name: str) -> str:
    return os.environ.get(name, "")


def _short(base: str) -> str:
    return base[:10] if len(base) >= 40 and base.isalnum() else base
