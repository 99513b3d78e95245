"""HEAD and the editor's files, as two projects whose results last from one keystroke to the next."""

from collections.abc import Collection
from typing import NamedTuple

from gate.core.config import Config
from gate.core.finding import Finding
from gate.core.result import Result
from gate.core.rule import Rule
from gate.engine.audit.file_audit import FileAudit
from gate.engine.audit.identity import assign_ids
from gate.engine.audit.stored import StoredAudits
from gate.engine.change.introduced import introduced
from gate.engine.change.scope import reaches_other_files
from gate.engine.change.source_audits import plugin_ids
from gate.engine.folding import fold_shared
from gate.engine.workspace import Workspace
from gate.project.memo.focus import Focus
from gate.project.project import Project
from gate.project.selection import SCRIPTS, STYLESHEETS, is_audited
from gate.vcs.change import Change
from gate.vcs.snapshot import Snapshot

# Half-typed names leave results behind. Starting afresh takes over only those that are still asked for.
_EDITS_A_MEMO = 500


class Judged(NamedTuple):
    finding: Finding
    is_new: bool


class Sides:
    """For one commit and one set of rules. Only the results that the open files need are at hand."""

    def __init__(
        self,
        workspace: Workspace,
        head: Snapshot,
        snapshot: Snapshot,
        config: Config,
        rules: dict[str, Rule],
        earlier: "Sides | None",
    ) -> None:
        self.rules = rules
        self._on_source = [rule for rule in rules.values() if rule.check is not None]
        self._far_reaching = {rule.id for rule in self._on_source if reaches_other_files(rule)}
        self.before = Project(head, config, workspace.cache)
        self.before.borrow_from()
        self._spare = [earlier.after.memo] if earlier and earlier.after.config == config else []
        self._edits = 0
        self._focus: Focus | None = None
        self._begin(self._project(snapshot))

    def move_to(self, snapshot: Snapshot) -> None:
        changed, last = self.after.snapshot.changed_paths(snapshot), self.after.memo
        if not changed:
            return
        self._edits += 1
        focus, self._focus = self._focus, None
        if self._edits % _EDITS_A_MEMO == 0:
            self._spare = [last]
            self._begin(self._project(snapshot))
            return
        project, (path, *others) = self._project(snapshot), changed
        if not others and path in snapshot.files and path in last.tree.files:
            self._focus = focus if focus and focus.path == path else Focus(last, path)
            project.memo.shared.update(self._focus.settled)
            last = self._focus.rest_of(last)
        project.inherit(last)
        self._begin(project)

    def _project(self, snapshot: Snapshot) -> Project:
        project = Project(snapshot, self.before.config, self.before.cache, sibling=self.before)
        project.borrow_from(*self._spare, self.before.memo)
        return project

    def _begin(self, after: Project) -> None:
        self.after, plugins = after, plugin_ids(after)
        self.before.borrow_from(after.memo, *self._spare)
        self.changed = self.before.snapshot.changed_paths(after.snapshot)
        self._was, self._now = (StoredAudits(side, self._on_source, plugins) for side in (self.before, after))

    def scratch_project(self) -> Project:
        """The editor's files, for work whose results are not worth keeping."""
        project = self._project(self.after.snapshot)
        project.inherit(self.after.memo)
        return project

    def audit(self, path: str) -> FileAudit:
        """Empty for a file that a commit would leave out."""
        audit = self._now.of(path) if _is_audited(self.after, path) else FileAudit()
        assign_ids(audit.findings)
        return audit

    def earlier_audit(self, path: str) -> FileAudit:
        """Even of a file that was left out, since what has moved out of it is old."""
        is_source = path in self.before.snapshot.files and path.endswith(SCRIPTS + STYLESHEETS)
        is_wanted = is_source and (path not in self.after.snapshot.files or _is_audited(self.after, path))
        return self._was.even_if_generated(path) if is_wanted else FileAudit()

    def judged(self, audits: dict[str, FileAudit]) -> list[Judged]:
        """The findings of these files. One that has moved is seen to be old only if both its files are given."""
        findings = [finding for audit in audits.values() for finding in audit.findings]
        if not findings:
            return []
        earlier = {path: self.earlier_audit(path) for path in audits}
        for audit in earlier.values():
            audit.findings = self._blamable(audit.findings)
        new, _ = introduced(self.before, self.after, self._on_source, earlier, self._blamable(findings))
        old_defects = {key for key, uses in _by_shared_defect(new).items() if not self._are_reported(uses)}
        return _marked(findings, [it for it in new if (it.rule, it.shared) not in old_defects])

    def _are_reported(self, uses: list[Finding]) -> bool:
        """A commit passes over a new use of an old defect, such as a pale token."""
        result = Result(findings=uses)
        fold_shared([self.before], self.after, self.rules, result)
        return bool(result.findings)

    def _blamable(self, findings: list[Finding]) -> list[Finding]:
        return [it for it in findings if it.path in self.changed or it.rule in self._far_reaching]

    def judged_requests(self, paths: Collection[str]) -> list[Judged]:
        """The API audit, which takes the whole repository at once."""
        if not self.after.config.api.spec:
            return []
        from gate.engine.change.requests import audit_requests

        found, new, snapshot = Result(), Result(), self.after.snapshot
        audit_requests(Change("files", (), snapshot, "", tuple(paths)), [], self.after, self.rules, found)
        if found.findings:
            audit_requests(Change("edit", (), snapshot, ""), [self.before], self.after, self.rules, new)
        return _marked(found.findings, new.findings)


def _is_audited(project: Project, path: str) -> bool:
    return path in project.snapshot.files and is_audited(project, path)


def _by_shared_defect(findings: list[Finding]) -> dict[tuple[str, str], list[Finding]]:
    uses: dict[tuple[str, str], list[Finding]] = {}
    for finding in findings:
        if finding.shared:
            uses.setdefault((finding.rule, finding.shared), []).append(finding)
    return uses


def _marked(findings: list[Finding], new: list[Finding]) -> list[Judged]:
    """A new one may be a copy that says what got worse."""
    by_id = {finding.id: finding for finding in new}
    return [Judged(by_id.get(finding.id, finding), finding.id in by_id) for finding in findings]
