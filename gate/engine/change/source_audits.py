"""Runs the rules on the source of both sides of a change."""

from collections.abc import Iterable

from gate.core.finding import Finding, Unchecked
from gate.core.result import Result
from gate.core.rule import Rule
from gate.engine.audit.file_audit import FileAudit
from gate.engine.audit.identity import assign_ids
from gate.engine.audit.stored import StoredAudits
from gate.engine.change.scope import Side, affected_files, name_causes
from gate.project.modules.resolve import settings_notices
from gate.project.project import Project
from gate.project.selection import SCRIPTS, STYLESHEETS, is_audited
from gate.project.tokens.lookup import theme_notices
from gate.vcs.change import Change


def audit_everything(project: Project, change: Change, rules: list[Rule], result: Result) -> None:
    is_whole = change.mode == "all"
    paths = _audited(project, _every_path(project) if is_whole else change.paths)
    audits = StoredAudits(project, rules, _plugins(project)).of_each(paths)
    if is_whole and not paths:
        result.notices.append("There are no source files to audit here.")
    if left_out := [path for path in change.paths if path not in audits and path.endswith((".tsx", ".jsx"))]:
        more = f" and {len(left_out) - 1} more" if len(left_out) > 1 else ""
        result.notices.append(f"Left out as a test, a story, generated or excluded: {left_out[0]}{more}.")
    result.findings += _record(audits, audits, result)
    result.notices += theme_notices(project, list(audits))
    result.notices += settings_notices(project, project.paths_ending(".json"))


def audit_change(parents: list[Project], project: Project, rules: list[Rule], result: Result) -> None:
    """In a merge, a finding is new only if no parent has it."""
    after, *earlier = (Side(side, rules, _plugins(project)) for side in (project, *parents))
    changes = [parent.snapshot.changed_paths(project.snapshot) for parent in parents]
    touched = set.intersection(*changes)
    audits = after.whole.of_each(_audited(project, set.union(*changes)))
    judged = [_against(before, after, changed, audits) for before, changed in zip(earlier, changes, strict=True)]
    everything = _record(audits, touched, result)
    in_all = set.intersection(*({id(finding) for finding in findings} for findings, _ in judged))
    new = [finding for finding in everything if id(finding) in in_all]
    result.findings += new
    result.notices += theme_notices(project, [path for path in audits if path in touched])
    result.notices += settings_notices(project, touched)
    result.existing += len(everything) - len(new)
    result.fixed += min(fixed for _, fixed in judged)


def _against(before: Side, after: Side, changed: set[str], audits: dict[str, FileAudit]) -> tuple[list[Finding], int]:
    """The findings that are new since one parent, and how many are fixed. The affected files are added to `audits`."""
    edited = _audited(after.project, changed)
    untouched = [path for path in _audited(after.project, _every_path(after.project)) if path not in changed]
    affected = affected_files(before, after, untouched) if changed else {}
    for path, (_, audit) in affected.items():
        audits.setdefault(path, audit)
    earlier = before.whole.of_each(_earlier_paths(before.project, after.project, changed))
    earlier |= {path: audit for path, (audit, _) in affected.items()}
    now = [finding for path in edited for finding in audits[path].findings]
    now += (it for path, (_, audit) in affected.items() for it in audits[path].findings if it in audit.findings)
    if not now:
        return [], sum(len(audit.findings) for audit in earlier.values())

    from gate.engine.change.introduced import introduced

    new, fixed = introduced(before.project, after.project, after.rules, earlier, now)
    if elsewhere := [finding for finding in new if finding.path not in changed]:
        name_causes(before, after, elsewhere)
    return new, fixed


def _earlier_paths(before: Project, after: Project, changed: set[str]) -> list[str]:
    """The changed files to audit as they were. One that moves out of an excluded folder brings old defects along."""
    is_any_added = any(path not in before.snapshot.files for path in _audited(after, changed))
    removed = (path for path in changed if is_any_added and path not in after.snapshot.files)
    sources = (path for path in removed if path in before.snapshot.files and path.endswith(SCRIPTS + STYLESHEETS))
    return sorted({*_audited(before, changed), *sources})


def _plugins(project: Project) -> list[str]:
    return [project.snapshot.files.get(path.removeprefix("./"), "") for path in project.config.plugins]


def _every_path(project: Project) -> list[str]:
    return [*project.snapshot.files, *project.snapshot.links]


def _audited(project: Project, paths: Iterable[str]) -> list[str]:
    files, links = project.snapshot.files, project.snapshot.links
    return sorted(path for path in paths if (path in files or path in links) and is_audited(path, project.config))


def _record(audits: dict[str, FileAudit], touched: Iterable[str], result: Result) -> list[Finding]:
    """Count the audits into the result, and return all their findings."""
    result.files += len(audits)
    result.suppressed += sum(audit.suppressed for audit in audits.values())
    result.unchecked += [
        Unchecked(p, audits[p].unchecked) for p in sorted(touched) if p in audits and audits[p].unchecked
    ]
    findings = [finding for path in sorted(audits) for finding in audits[path].findings]
    assign_ids(findings)
    return findings
