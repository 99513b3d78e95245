"""Keeps Claude's checked patches and its waivers, so that `gate fix` needs no second request."""

from collections.abc import Iterator
from contextlib import suppress

import msgspec

from gate.core.cache import digest
from gate.core.config import Config
from gate.core.finding import Finding
from gate.core.patch import Edit, StaleEdit
from gate.core.result import Result
from gate.core.text import decode
from gate.engine.patches.diff import patched, unified_diff
from gate.engine.patches.patch import Refused
from gate.engine.workspace import Workspace
from gate.project.project import Project
from gate.vcs.change import Change
from gate.vcs.snapshot import Snapshot

Digests = dict[str, str]
CheckedPatch = tuple[Finding, tuple[Edit, ...], Digests]


def content_digest(data: bytes) -> str:
    """The same for a blob and for its checkout with CRLF."""
    return digest(decode(data))


def offer_patch(workspace: Workspace, snapshot: Snapshot, finding: Finding, edits: tuple[Edit, ...]) -> None:
    finding.diff = unified_diff(snapshot, edits)
    digests = {edit.path: content_digest(snapshot.read(edit.path)) for edit in edits}
    workspace.cache.put(_key(finding), msgspec.msgpack.encode((edits, digests)))


def withdraw_patch(workspace: Workspace, finding: Finding) -> None:
    """`gate fix` applies only what the last verdict showed."""
    workspace.cache.put(_key(finding), b"")


def offer_waiver(workspace: Workspace, snapshot: Snapshot, finding: Finding) -> None:
    """Without a reason, it takes back any earlier one."""
    waiver = finding.waive_reason and (finding.waive_reason, content_digest(snapshot.read(finding.path)))
    workspace.cache.put(f"waiver of {_key(finding)}", msgspec.msgpack.encode(waiver) if waiver else b"")


def checked_patches(workspace: Workspace, change: Change, config: Config, result: Result) -> list[CheckedPatch]:
    """The patches and waivers shown for these findings, with the `content_digest` of each file that they edit.

    One whose files have changed is returned too, for the caller to refuse by name. The others are checked again, since
    what surrounds them may have changed, and one that cannot be applied with those before it is left out.
    """
    shown = [
        (finding, *msgspec.msgpack.decode(stored, type=tuple[tuple[Edit, ...], Digests]))
        for finding in result.findings
        if (stored := workspace.cache.get(_key(finding)))
    ]
    snapshot, patches, together = change.after, [], tuple[Edit, ...]()
    for finding, edits, digests in shown:
        if all(path in snapshot.files and content_digest(snapshot.read(path)) == digests[path] for path in digests):
            from gate.engine.patches.check import check_patch, check_together

            try:
                check_patch(workspace, snapshot, config, finding, edits)
                if together:
                    check_together(workspace, snapshot, config, together + edits)
            except (Refused, StaleEdit):
                continue
            together += edits
        patches.append((finding, edits, digests))
    for finding, edit, digests in _waivers(workspace, snapshot, config, result):
        with suppress(StaleEdit):
            patched(snapshot, (*together, edit))
            patches.append((finding, (edit,), digests))
    return patches


def _waivers(
    workspace: Workspace, snapshot: Snapshot, config: Config, result: Result
) -> Iterator[tuple[Finding, Edit, Digests]]:
    """The comment for each waiver whose file is still as Claude saw it. Its finding gets the reason back."""
    for finding in result.findings if config.agent.waive else ():
        if finding.judgement and (stored := workspace.cache.get(f"waiver of {_key(finding)}")):
            from gate.engine.patches.ignore_comment import ignore_comment

            reason, seen = msgspec.msgpack.decode(stored, type=tuple[str, str])
            is_same = content_digest(snapshot.read(finding.path)) == seen
            if is_same and (edit := ignore_comment(Project(snapshot, config, workspace.cache), finding, reason)):
                finding.waive_reason = reason
                yield finding, edit, {finding.path: seen}


def _key(finding: Finding) -> str:
    """Not tied to gate's version, since a patch is checked again before it is used."""
    return f"patch 1:{finding.rule}:{finding.path}:{finding.id}"
