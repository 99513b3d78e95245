"""Audits both sides of some edits: their findings must be gone, and nothing may be new."""

from collections import Counter
from collections.abc import Collection, Sequence

from gate.core.finding import Finding, Unchecked
from gate.core.result import Result
from gate.core.rule import Rule
from gate.engine.audit.file_audit import FileAudit
from gate.engine.change.introduced import introduced
from gate.engine.change.scope import Side, affected_files
from gate.engine.change.source_audits import audited_among, plugin_ids
from gate.engine.patches.patch import Edited, Refused, span_of
from gate.engine.patches.soundness import SUPPRESSES
from gate.project.project import Project
from gate.vcs.change import Change

# What a check that somebody waits for may audit again, beyond the edited files.
MOST_QUICK_READERS = 40


class Introduces(Refused):
    def __init__(self, findings: list[Finding]) -> None:
        listed = "; ".join(f"{it.rule} at {it.path}:{it.line}: {it.message} ({it.fix})" for it in findings[:3])
        paths = [path for it in findings for path in (it.path, *(step.path for step in it.trail))]
        super().__init__(f"It introduces a new finding: {listed}", paths)
        self.findings = findings


class Audits:
    """Of the untouched files, only those are audited again whose recorded audit read something that was edited.

    To be thorough, every file is first audited if it has no record. Otherwise such a file is left out.
    """

    def __init__(self, project: Project, rules: dict[str, Rule], is_thorough: bool, most_readers: int) -> None:
        self._rules, self._is_thorough, self._most_readers = rules, is_thorough, most_readers
        self._on_source = [rule for rule in rules.values() if rule.check is not None]
        self._before = self._side(project)
        self._lacks_records = is_thorough
        self._latest: Project | None = None

    def check(self, edited: Edited, gone: Sequence[Finding]) -> None:
        before, after = self._before, self._side(edited.after)
        if self._lacks_records:
            before.partial.prepare(before.lacking(audited_among(before.project, before.project.snapshot.files)))
            before.project.save()
            self._lacks_records = False
        paths = audited_among(before.project, {*edited.paths, *(finding.path for finding in gone)})
        old = before.whole.of_each(paths)
        edited.after.inherit(before.project.memo)
        readers = self._readers(edited, paths)
        # One attempt at many patches differs from the last in a few files.
        if len(gone) > 1:
            if self._latest is not None:
                edited.after.inherit(self._latest.memo)
            self._latest = edited.after
        new = after.whole.of_each(paths)
        _check_still_audited(old, new)
        requests = [self._requests(side.project, paths) for side in (before, after)]
        _check_gone(edited, gone, _findings(old) + requests[0].findings, _findings(new) + requests[1].findings)
        if len(requests[1].unchecked) > len(requests[0].unchecked):
            raise _unproven(requests[1].unchecked[0])
        for path, (was, now) in affected_files(before, after, readers).items():
            old[path], new[path] = was, now
        added, _ = introduced(before.project, after.project, self._on_source, old, _findings(new))
        added += self._requests(after.project, (), before.project).findings
        _check_none_added(added, _findings(old), _findings(new))

    def _side(self, project: Project) -> Side:
        return Side(project, self._on_source, plugin_ids(project))

    def _readers(self, edited: Edited, edited_paths: Collection[str]) -> list[str]:
        lost = edited.before.memo.final.keys() - edited.after.memo.final.keys()
        readers = audited_among(edited.before, {question[-1] for question in lost}.difference(edited_paths))
        if not self._is_thorough and len(readers) > self._most_readers:
            raise Refused(f"It concerns {len(readers)} more files, too many to check at once.", edited.paths)
        return readers

    def _requests(self, project: Project, paths: Sequence[str], since: Project | None = None) -> Result:
        """The API audit of some files, or of all that is new since an earlier side."""
        result = Result()
        if project.config.api.spec:
            from gate.engine.change.requests import audit_requests

            change = Change("edit" if since else "files", (), project.snapshot, "", tuple(paths))
            audit_requests(change, [since] if since else [], project, self._rules, result)
        return result


def _findings(audits: dict[str, FileAudit]) -> list[Finding]:
    return [finding for audit in audits.values() for finding in audit.findings]


def _check_still_audited(old: dict[str, FileAudit], new: dict[str, FileAudit]) -> None:
    for path, audit in new.items():
        if audit.suppressed > old[path].suppressed:
            raise Refused(SUPPRESSES, [path])
        if audit.unchecked and not old[path].unchecked:
            raise _unproven(Unchecked(path, audit.unchecked))


def _unproven(file: Unchecked) -> Refused:
    return Refused(f"The finding is not provably gone: in {file.path}, {file.reason}.", [file.path])


def _check_gone(edited: Edited, gone: Sequence[Finding], old: list[Finding], new: list[Finding]) -> None:
    expected = Counter((it.rule, it.path) for it in old)
    expected.subtract((it.rule, it.path) for it in gone)
    for finding in gone:
        start, end = (edited.moved(finding.path, offset) for offset in span_of(edited.before, finding))
        alike = [other for other in new if (other.rule, other.path) == (finding.rule, finding.path)]
        in_place = [other for other in alike if start <= span_of(edited.after, other).start < end]
        stays = not finding.is_on_element and any(other.content == finding.content for other in in_place)
        if stays or len(alike) > expected[finding.rule, finding.path]:
            message = (in_place or alike or [finding])[0].message
            raise Refused(f"The finding is still there: {message}", [finding.path])


def _check_none_added(added: list[Finding], old: list[Finding], new: list[Finding]) -> None:
    """A warning that takes the place of one of the same rule is not new, as when a palette colour gets darker."""
    was, now = (Counter((it.rule, it.path) for it in side) for side in (old, new))
    added = [it for it in added if it.severity == "error" or not 0 < now[it.rule, it.path] <= was[it.rule, it.path]]
    if added:
        raise Introduces(added)
