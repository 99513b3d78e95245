"""Applies fixes to the work tree, which may hold more than the snapshot that was audited."""

import os
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from pathlib import Path

from gate.core.config import Config
from gate.core.errors import Unreadable
from gate.core.files import drafted
from gate.core.finding import Finding
from gate.core.patch import Edit, StaleEdit, apply_edits
from gate.engine.run import run_audits
from gate.engine.workspace import Workspace
from gate.vcs.change import Change
from gate.vcs.snapshot import Snapshot


def in_work_tree(
    workspace: Workspace, audited: Snapshot, work_tree: Snapshot, config: Config, findings: list[Finding]
) -> list[Finding]:
    """The same findings as they are on disk. They are found again, since the theme too may have changed there."""
    paths = tuple(sorted({finding.path for finding in findings} & work_tree.files.keys()))
    if not paths or not audited.changed_paths(work_tree):
        return [finding for finding in findings if finding.path in paths]
    audits = {finding.audit for finding in findings}
    current = run_audits(workspace, Change("files", (), work_tree, "the work tree", paths), config, audits).findings
    lines = {path: _line_map(audited, work_tree, path) for path in paths}
    wanted = {(f.signature, line) for f in findings for line in lines.get(f.path, {}).get(f.line, ())}
    return [f for f in current if (f.signature, f.line) in wanted]


def _line_map(old: Snapshot, new: Snapshot, path: str) -> dict[int, range]:
    """The lines that each line has become."""
    try:
        matcher = SequenceMatcher(None, old.text(path).split("\n"), new.text(path).split("\n"))
    except Unreadable:
        return {}
    lines = {}
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        for index in range(start, end):
            same = new_start + index - start
            lines[index + 1] = range(same + 1, same + 2) if kind == "equal" else range(new_start + 1, new_end + 1)
    return lines


class Rewrite:
    """Edits gathered for the files on disk. Nothing is written until `write`."""

    def __init__(self, work_tree: Snapshot) -> None:
        self._work_tree = work_tree
        self._originals: dict[str, bytes] = {}
        self.edits: dict[str, list[Edit]] = {}

    def original(self, path: str) -> bytes:
        """The bytes on disk, which git's filters can make differ from the blob."""
        if path not in self._originals:
            file = self._work_tree.repository.root / path
            if path not in self._work_tree.files or file.resolve() != file or not file.is_file():
                raise StaleEdit(path, "is not a file in the work tree")
            if not os.access(file, os.R_OK | os.W_OK) or not file.stat().st_mode & 0o222:
                raise StaleEdit(path, "is read-only")
            self._originals[path] = file.read_bytes()
        return self._originals[path]

    def add(self, edits: Iterable[Edit]) -> None:
        """All of them, or with `StaleEdit` none: when one overlaps an earlier edit or no longer applies."""
        combined: dict[str, list[Edit]] = {}
        for edit in edits:
            combined.setdefault(edit.path, list(self.edits.get(edit.path, ()))).append(edit)
        for path, together in combined.items():
            apply_edits(self.original(path), together)
        self.edits |= combined

    def write(self) -> Iterator[tuple[str, str]]:
        """Replace each file in one step. Gives each path that could not be written, with the reason."""
        for path, edits in self.edits.items():
            original = self._originals[path]
            try:
                _replace(self._work_tree.repository.root / path, original, apply_edits(original, edits))
            except OSError as error:
                yield path, error.strerror or str(error)


def _replace(file: Path, original: bytes, content: bytes) -> None:
    with drafted(file, content):
        if file.read_bytes() != original:
            raise OSError("it was changed while gate ran")
