"""A patch applied in memory, and shown as a diff."""

from collections.abc import Iterator, Sequence
from difflib import unified_diff as diff_lines

from gate.core.patch import Edit, apply_edits
from gate.vcs.snapshot import Snapshot


def patched(snapshot: Snapshot, edits: Sequence[Edit]) -> Snapshot:
    paths = {edit.path for edit in edits}
    return snapshot.with_overlay(
        {path: apply_edits(snapshot.read(path), [edit for edit in edits if edit.path == path]) for path in paths}
    )


def unified_diff(snapshot: Snapshot, edits: Sequence[Edit]) -> str:
    after = patched(snapshot, edits)
    return "".join(
        line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
        for path in sorted({edit.path for edit in edits})
        for line in diff_lines(list(_lines(snapshot, path)), list(_lines(after, path)), f"a/{path}", f"b/{path}", n=1)
    )


def _lines(snapshot: Snapshot, path: str) -> Iterator[str]:
    *whole, last = snapshot.text(path).split("\n")
    yield from (f"{line}\n" for line in whole)
    yield from filter(None, [last])
