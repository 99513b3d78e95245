"""Counts what a change hides, by auditing its code under the gate as it was."""

import posixpath
from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple, Self

from gate.core.config import Config
from gate.core.finding import Finding
from gate.core.loosening import Hidden
from gate.engine.change.compare import compare
from gate.engine.loosening.way import Scope, Sides, Way
from gate.engine.run import run_audits
from gate.engine.workspace import Workspace
from gate.project.project import Project
from gate.vcs.change import Change
from gate.vcs.snapshot import Snapshot


class HiddenFindings(NamedTuple):
    new: list[Finding]
    old: list[Finding]
    lowered: list[Finding]

    @classmethod
    def of(
        cls, workspace: Workspace, sides: Sides, ways: list[Way], only: Collection[str], rule_ids: Collection[str]
    ) -> Self:
        """Only the files and the rules that these ways concern are audited, and nothing is built."""
        scopes = [way.scope for way in ways if way.scope is not None]
        paths, rules = _union(it.paths for it in scopes), _union(it.rules for it in scopes)
        if rule_ids:
            rules = set(rule_ids) if rules is None else rules.intersection(rule_ids)
        if paths == set() or rules == set():
            return cls([], [], [])
        audits = [audit for audit in only if audit != "bundle"]

        def audit(snapshot: Snapshot, config: Config, paths: set[str] | None) -> tuple[Project, list[Finding]]:
            project = Project(snapshot, config, workspace.cache)
            change = Change("files", (), snapshot, "", tuple(snapshot.files if paths is None else paths))
            return project, run_audits(workspace, change, config, audits, rules or (), project).findings

        # The memo of a snapshot with an overlay is not saved, so that of the change's own audit stays.
        undone = sides.after.with_overlay(_undoing(sides, ways))
        as_it_was, strict = audit(undone, sides.old, paths)
        if not strict:
            return cls([], [], [])
        hidden, lowered = _lost(strict, audit(sides.after.with_overlay({}), sides.new, paths)[1])
        if not hidden:
            return cls([], [], lowered)
        # Code may have moved into these files from any other that has changed.
        before, earlier = audit(sides.before.with_overlay({}), sides.old, paths and paths | sides.changed)
        new = set(map(id, compare(before, as_it_was, earlier, strict)[0]))
        return cls([it for it in hidden if id(it) in new], [it for it in hidden if id(it) not in new], lowered)

    def by_way(self, ways: list[Way]) -> list[Hidden]:
        """A way that may hide anything, such as a stub, gets only what no narrower one explains."""
        narrow = [way.scope for way in ways if way.scope is not None and way.scope != Scope()]
        return [
            self._count([way.scope], narrow if way.scope == Scope() else []) if way.scope is not None else Hidden()
            for way in ways
        ]

    def in_all(self, ways: list[Way]) -> Hidden:
        return self._count([way.scope for way in ways if way.scope is not None], [])

    def _count(self, scopes: list[Scope], without: list[Scope]) -> Hidden:
        def counts(finding: Finding) -> bool:
            return any(it.covers(finding) for it in scopes) and not any(it.covers(finding) for it in without)

        return Hidden(*(sum(map(counts, findings)) for findings in self))


def _undoing(sides: Sides, ways: list[Way]) -> dict[str, bytes | None]:
    """The earlier settings may name files that have since been moved or deleted."""
    old = sides.old
    named = map(posixpath.normpath, (*old.design.token_files, old.api.spec or ""))
    gone = (path for path in named if path in sides.changed and path not in sides.after.files)
    plugins = sides.changed.intersection(map(posixpath.normpath, old.plugins))
    return sides.earlier((*gone, *plugins)) | {path: data for way in ways for path, data in way.undo.items()}


def _union(parts: Iterable[Collection[str] | None]) -> set[str] | None:
    """None stands for everything."""
    whole: set[str] = set()
    for part in parts:
        if part is None:
            return None
        whole.update(part)
    return whole


def _lost(strict: list[Finding], loose: list[Finding]) -> tuple[list[Finding], list[Finding]]:
    """Those of `strict` that `loose` lacks, and the errors that it has only as warnings."""
    left = Counter(map(_place, loose))
    errors = {_place(finding) for finding in loose if finding.severity == "error"}
    hidden, lowered = [], []
    for finding in strict:
        place = _place(finding)
        left[place] -= 1
        if left[place] < 0:
            hidden.append(finding)
        elif finding.severity == "error" and place not in errors:
            lowered.append(finding)
    return hidden, lowered


def _place(finding: Finding) -> tuple[str, int, int, str]:
    return finding.path, finding.line, finding.column, finding.rule
