"""Keeps Claude's checked patches, so that `gate fix` needs no second request."""

import msgspec

from gate.core.cache import digest
from gate.core.config import Config
from gate.core.finding import Finding
from gate.core.patch import Edit, StaleEdit
from gate.core.result import Result
from gate.core.text import decode
from gate.engine.patches.diff import unified_diff
from gate.engine.patches.patch import Refused
from gate.engine.workspace import Workspace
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


def checked_patches(workspace: Workspace, change: Change, config: Config, result: Result) -> list[CheckedPatch]:
    """The patches shown for these findings, with the `content_digest` of each file that they were made for.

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
    return patches


def _key(finding: Finding) -> str:
    """Not tied to gate's version, since a patch is checked again before it is used."""
    return f"patch 1:{finding.rule}:{finding.path}:{finding.id}"
