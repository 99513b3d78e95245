"""Plans all the mechanical fixes for some findings. Nothing is written."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from gate.core.config import Config
from gate.core.finding import Finding
from gate.core.patch import Edit, StaleEdit, apply_edits
from gate.core.progress import announce
from gate.engine.audit.file_audit import FileAudit
from gate.engine.audit.stored import StoredAudits
from gate.engine.catalog import load_rules
from gate.engine.change.source_audits import plugin_ids
from gate.engine.fixes.checked import rules_own_fix
from gate.engine.fixes.together import Choice, Selection, passing_alone
from gate.engine.fixes.type_check import TypeChecker
from gate.engine.patches.check import Checker
from gate.engine.patches.patch import Edited, edits_between, span_of
from gate.engine.workspace import Workspace
from gate.project.project import Project
from gate.vcs.snapshot import Snapshot

_MANY = 50


class Plan(Struct):
    # The snapshot with every fix, and the edits that lead to it from the one that was given.
    after: Snapshot
    edits: list[Edit] = []
    # Each of the given findings that is mended, with its own fix or the other's that mends it too.
    # A fix's edits are those of its round, so apply the plan's.
    mended: list[Choice] = []
    # Those whose fix was taken back, with the type error that it added.
    taken_back: list[tuple[Finding, str]] = []


def plan_fixes(
    workspace: Workspace,
    snapshot: Snapshot,
    config: Config,
    findings: Sequence[Finding],
    *,
    unsafe: bool = False,
    types: TypeChecker | None = None,
    warm: Project | None = None,
) -> Plan:
    """In rounds, since a fix can be in another's way, or open the way for it. Planning again would find nothing.

    A caller that cannot wait gives the snapshot's `warm` project, and only the files on record there are checked.
    """
    project = warm or Project(snapshot, config, workspace.cache)
    planner = _Planner(workspace, project, findings, unsafe, types, is_thorough=warm is None)
    while planner.plan_round():
        pass
    plan = planner.plan
    plan.edits = edits_between(snapshot, plan.after)
    plan.mended.sort(key=lambda choice: (choice.finding.path, choice.finding.line, choice.finding.column))
    return plan


class _Pending(Struct, eq=False):
    given: Finding
    # As it is after the rounds so far.
    now: Finding
    # Its own file and those on its trail are as they were when it was last tried.
    was_tried: bool = False


class _Planner:
    def __init__(
        self,
        workspace: Workspace,
        project: Project,
        findings: Sequence[Finding],
        unsafe: bool,
        types: TypeChecker | None,
        is_thorough: bool,
    ) -> None:
        self._is_thorough = is_thorough
        self._workspace, self._project, self._unsafe, self._types = workspace, project, unsafe, types
        self._pending = [_Pending(finding, finding) for finding in findings]
        self.plan = Plan(project.snapshot)

    def plan_round(self) -> bool:
        due = [it for it in self._pending if not it.was_tried]
        if chosen := self._well_typed(list(self._rules_own([it.now for it in due if it.now.edits]))):
            edited = Edited(self._project, [edit for it in chosen for edit in it.fix.edits])
            edited.after.inherit(self._project.memo)
        elif (selection := self._proposed([it for it in due if it in self._pending])).edited is not None:
            chosen, edited = selection.chosen, selection.edited
        else:
            return False
        self.plan.mended += [Choice(self._settle(finding), fix) for finding, fix in chosen]
        self._project, self.plan.after = edited.after, edited.after.snapshot
        self._pending = list(self._still_there(edited, chosen))
        return True

    def _settle(self, finding: Finding) -> Finding:
        """Takes it off the list, and gives it as it was given."""
        return self._pending.pop(next(i for i, it in enumerate(self._pending) if it.now is finding)).given

    def _well_typed(self, chosen: list[Choice]) -> list[Choice]:
        errors = self._types.errors_added(self._project, [it.fix.edits for it in chosen]) if self._types else {}
        self.plan.taken_back += [(self._settle(chosen[index].finding), error) for index, error in errors.items()]
        return [choice for index, choice in enumerate(chosen) if index not in errors]

    def _rules_own(self, findings: list[Finding]) -> Iterator[Choice]:
        """As many as do not overlap."""
        taken: dict[str, list[Edit]] = {}
        for finding in findings:
            together = [*taken.get(finding.path, ()), *finding.edits]
            try:
                apply_edits(self._project.snapshot.read(finding.path), together)
            except StaleEdit:
                continue
            taken[finding.path] = together
            yield Choice(finding, rules_own_fix(finding))

    def _proposed(self, due: list[_Pending]) -> Selection:
        if self._is_thorough and len(due) > _MANY:
            announce(f"checking fixes for {len(due):,} findings")
        checker = Checker(self._workspace, self._project, is_thorough=self._is_thorough)
        selection = Selection(checker, [passing_alone(checker, it.now, unsafe=self._unsafe) for it in due])
        for it in due:
            it.was_tried = True
        if (kept := self._well_typed(selection.chosen)) != selection.chosen:
            selection = Selection(checker, [iter([choice]) for choice in kept])
        return selection

    def _still_there(self, edited: Edited, chosen: list[Choice]) -> Iterator[_Pending]:
        """Finds again those that the edits may have moved or mended."""
        changed = set(edited.paths)
        yield from (it for it in self._pending if changed.isdisjoint(_files_of(it.now)))
        concerned = [it for it in self._pending if not changed.isdisjoint(_files_of(it.now))]
        paths = sorted({it.now.path for it in concerned})
        was, now = (self._audits(side, paths) for side in (edited.before, edited.after))
        for it in concerned:
            old, others = it.now, now[it.now.path].findings
            place = edited.became(old.path, span_of(edited.before, old).start)
            alike = (new for new in others if new.rule == old.rule and span_of(edited.after, new).start in place)
            same = min(alike, key=lambda new: (new.detail != old.detail, new.content != old.content), default=None)
            if same is not None:
                others.remove(same)
                yield _Pending(it.given, same)
            elif any(other.signature == old.signature for other in was[old.path].findings):
                nearest = min(chosen, key=lambda each: (old.path not in each.paths, abs(each.finding.line - old.line)))
                self.plan.mended.append(Choice(it.given, nearest.fix))

    def _audits(self, project: Project, paths: list[str]) -> dict[str, FileAudit]:
        rules = [rule for rule in load_rules(self._workspace, project.snapshot, project.config).values() if rule.check]
        return StoredAudits(project, rules, plugin_ids(project)).of_each(paths)


def _files_of(finding: Finding) -> set[str]:
    return {finding.path, *(step.path for step in finding.trail)}
