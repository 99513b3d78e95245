"""One repository, followed while its files are open."""

import time
from collections.abc import Generator, Mapping
from pathlib import Path
from typing import NamedTuple

from gate.core.cache import Cache
from gate.core.config import CONFIG_PATH
from gate.engine.catalog import load_rules
from gate.engine.workspace import Workspace, read_config
from gate.lsp.buffers import Buffers
from gate.lsp.sides import Judged, Sides
from gate.project.render.flow import flow_of
from gate.project.selection import SCRIPTS, STYLESHEETS
from gate.project.tokens.color import recall_colors
from gate.project.tokens.lookup import check_named_files
from gate.vcs.snapshot import Snapshot
from gate.vcs.trust import is_trusted

# Not every editor reports what changes on disk, so while the user types, it is read again this often.
_DISK_SECONDS = 10


class _ReadOnlyCache(Cache):
    """A keystroke's results would only crowd out those of commits."""

    def put(self, key: str, value: bytes) -> None:
        pass


class Report(NamedTuple):
    """Of one file."""

    findings: list[Judged]
    unchecked: str


class Session:
    def __init__(self, root: Path) -> None:
        self.workspace = Workspace(root, use_cache=False, may_run_code=False)
        self.repository = self.workspace.repository
        self.workspace.cache = _ReadOnlyCache(self.repository.state_dir / "cache.db")
        recall_colors(self.workspace.cache)
        self.buffers = Buffers(self.repository)
        self._paths: list[str] = []
        self._sides: Sides | None = None
        # What the sides were made for.
        self._setup: object = None
        self._head = Snapshot.of_commit(self.repository, None)
        self._stamp: list[int] = []
        self._read_at = 0.0
        self._are_sides_current = self._is_setup_current = False
        # From the last look at the whole change: whether each finding is new, by id, and the API audit's findings.
        self._is_new: dict[str, bool] = {}
        self._requests: list[Judged] = []

    def show(self, texts: Mapping[str, str]) -> None:
        """All the open buffers, by path."""
        if not texts.keys() <= set(self._paths):
            self.read_disk()
        self._paths = list(texts)
        self.buffers.update(texts)
        self._are_sides_current = False

    def read_disk(self) -> None:
        self._stamp, self._read_at = self._marks_of_git(), time.monotonic()
        # A commit may have replaced the cache.
        self.workspace.close()
        self.workspace.may_run_code = is_trusted(self.repository)
        if (commit := self.repository.commit_id("HEAD")) != self._head.commit:
            self._head = Snapshot.of_commit(self.repository, commit)
        self.buffers.read_disk()
        self._are_sides_current = self._is_setup_current = False

    def has_git_moved(self) -> bool:
        """Cheap enough to ask every second."""
        return self._marks_of_git() != self._stamp

    def is_disk_due(self) -> bool:
        return self.has_git_moved() or time.monotonic() > self._read_at + _DISK_SECONDS

    def _marks_of_git(self) -> list[int]:
        """A commit or a checkout makes lock files in the git directory."""
        git, state = self.repository.git_dir, self.repository.state_dir
        marks = git, git / "logs/HEAD", git / "reftable", state / "trusted", self.repository.root / CONFIG_PATH
        return list(map(_changed_at, marks))

    @property
    def sides(self) -> Sides:
        """Raises `GateError` if the settings cannot be used."""
        if self._sides is None or not self._are_sides_current:
            snapshot = self.buffers.snapshot()
            if self._sides is None or not self._is_setup_current:
                self._sides = self._sides_for(snapshot)
            self._sides.move_to(snapshot)
            check_named_files(self._sides.after)
            self._are_sides_current = self._is_setup_current = True
        return self._sides

    def _sides_for(self, snapshot: Snapshot) -> Sides:
        config = read_config(snapshot)
        plugins = [snapshot.files.get(path.removeprefix("./")) for path in config.plugins]
        setup = self._head.commit, config, plugins, self.workspace.may_run_code
        if self._sides is not None and setup == self._setup:
            return self._sides
        rules = load_rules(self.workspace, snapshot, config)
        sides = Sides(self.workspace, self._head, snapshot, config, rules, self._sides)
        self._setup, self._is_new, self._requests = setup, {}, []
        return sides

    def glance(self, path: str) -> Report:
        """From this file alone, and from what the last `review` found."""
        audit = self.sides.audit(path)
        judged = [Judged(it, self._is_new.get(it.id, is_new)) for it, is_new in self.sides.judged({path: audit})]
        if requests := [it for it in self._requests if it.finding.path == path]:
            lines = dict(enumerate(self.sides.after.text(path).split("\n"), 1))
            judged += (it for it in requests if lines.get(it.finding.line) == it.finding.source_line)
        return Report(judged, audit.unchecked)

    def review(self) -> Generator[None, None, dict[str, Report]]:
        """Judges the open files along with all that differ from HEAD, as a commit would. It yields between steps."""
        sides, judged = self.sides, list[Judged]()
        audits = {path: sides.audit(path) for path in self._paths}
        if any(audit.findings for audit in audits.values()):
            for path in sorted(path for path in sides.changed if path.endswith(SCRIPTS + STYLESHEETS)):
                audits[path] = sides.audit(path)
                sides.earlier_audit(path)
                yield
            judged = sides.judged({path: audit for path, audit in audits.items() if not audit.is_generated})
        self._is_new = {finding.id: is_new for finding, is_new in judged}
        yield
        self._requests = sides.judged_requests(self._paths)
        judged += self._requests
        return {p: Report([it for it in judged if it.finding.path == p], audits[p].unchecked) for p in self._paths}

    def forget_old_versions(self) -> None:
        if self._sides is not None:
            self._sides.after.forget_other_versions(self._sides.before)
        flow_of.cache_clear()


def _changed_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0
