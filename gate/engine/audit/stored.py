"""The audits of one snapshot's files, each kept in the memo with what it read."""

from collections.abc import Iterable
from functools import partial

from gate.core.cache import digest
from gate.core.progress import announce
from gate.core.rule import Rule
from gate.engine.audit.file_audit import Auditor, FileAudit
from gate.engine.audit.workers import POOL_FROM, work_on_each
from gate.project.memo.keys import Question
from gate.project.memo.results import Result
from gate.project.modules.importers import imports_of
from gate.project.project import Project
from gate.project.selection import SCRIPTS


class StoredAudits:
    def __init__(self, project: Project, rules: list[Rule], plugins: Iterable[str]) -> None:
        """`plugins` are the ids of the files that the team's rules were loaded from."""
        self.project = project
        self._rules, self._plugins = rules, list(plugins)
        self._auditor = Auditor(project, rules)
        self._name = digest("audit", *self._plugins, *(rule.id for rule in rules))[:12]

    def __reduce__(self) -> tuple[type["StoredAudits"], tuple[Project, list[Rule], list[str]]]:
        return StoredAudits, (self.project, self._rules, self._plugins)

    def on_record(self, path: str) -> Result | None:
        return self.project.memo.final.get(self._question(path))

    def of(self, path: str) -> FileAudit:
        return self.project.recall(self._question(path), FileAudit, partial(self._auditor.audit, path))

    def even_if_generated(self, path: str) -> FileAudit:
        audit = self.of(path)
        return self._auditor.audit_even_if_generated(path) if audit.is_generated else audit

    def prepare(self, paths: Iterable[str]) -> None:
        """Audit those that are not on record, on all cores if there is much to do."""
        project, missing = self.project, [path for path in paths if self.on_record(path) is None]
        if len(missing) >= 2 * POOL_FROM:
            announce(f"auditing {len(missing):,} files")
        if len(missing) >= POOL_FROM:
            # Each worker would otherwise read every script's imports for itself.
            scripts = [path for path in project.paths_ending(*SCRIPTS) if not project.knows(imports_of, path)]
            work_on_each(project, partial(imports_of, project), scripts)
        work_on_each(project, self.of, missing, project.reads_last_time(missing) if len(missing) > 1 else 0)

    def of_each(self, paths: list[str]) -> dict[str, FileAudit]:
        self.prepare(paths)
        return {path: self.of(path) for path in paths}

    def _question(self, path: str) -> Question:
        return self._name, path
