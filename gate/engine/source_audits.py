"""Runs the rules on the source of both sides of a change."""

from collections.abc import Iterable

from gate.core.errors import Unreadable
from gate.core.finding import Finding, Unchecked
from gate.core.result import Result
from gate.core.rule import Rule
from gate.core.text import decode, without_layout
from gate.engine.file_audit import Auditor, FileAudit
from gate.engine.identity import assign_ids
from gate.engine.scope import dependents
from gate.engine.stored_audits import audit_whole_tree
from gate.engine.workers import audit_files
from gate.project.project import Project
from gate.project.selection import is_audited
from gate.project.tokens.themes import theme_dependents, theme_notices
from gate.project.tree import Element
from gate.vcs.change import Change


def audit_everything(project: Project, change: Change, rules: list[Rule], result: Result) -> None:
    auditor, snapshot = Auditor(project, rules), project.snapshot
    if change.mode == "all":
        paths = _audited(project, [*snapshot.files, *snapshot.links])
        audits = audit_whole_tree(auditor, paths)
        if not paths:
            result.notices.append("There are no source files to audit here.")
    else:
        audits = audit_files(auditor, _audited(project, change.paths))
        if left_out := [path for path in change.paths if path not in audits and path.endswith((".tsx", ".jsx"))]:
            more = f" and {len(left_out) - 1} more" if len(left_out) > 1 else ""
            result.notices.append(f"Left out as a test, a story, generated or excluded: {left_out[0]}{more}.")
    result.findings += _record(audits, audits, result)
    result.notices += theme_notices(project, list(audits))


def audit_change(parents: list[Project], after: Project, rules: list[Rule], result: Result) -> None:
    """In a merge, a finding is new only if no parent has it."""
    auditor, audits = Auditor(after, rules), dict[str, FileAudit]()
    introduced, fixed = zip(*(_against(before, auditor, audits) for before in parents), strict=True)
    touched = set.intersection(*(before.snapshot.changed_paths(after.snapshot) for before in parents))
    everything = _record(audits, touched, result)
    in_all = set.intersection(*({id(finding) for finding in findings} for findings in introduced))
    new = [finding for finding in everything if id(finding) in in_all]
    result.findings += new
    result.notices += theme_notices(after, [path for path in audits if path in touched])
    result.existing += len(everything) - len(new)
    result.fixed += min(fixed)


def _against(before: Project, auditor: Auditor, audits: dict[str, FileAudit]) -> tuple[list[Finding], int]:
    after = auditor.project
    changed = before.snapshot.changed_paths(after.snapshot)
    is_first_commit = not before.snapshot.files
    causes = {} if is_first_commit else _theme_causes(before, after, changed) | dependents(before, after, changed)
    scope = _audited(after, {*changed, *causes})
    audits |= audit_files(auditor, [path for path in scope if path not in audits])
    for path in scope:
        causes |= {other: causes.get(path, path) for other in audits[path].related if other not in causes}
    scope = _audited(after, {*changed, *causes})
    audits |= audit_files(auditor, [path for path in scope if path not in audits])

    # An untouched file with nothing wrong now has nothing to compare.
    compared = _audited(before, changed | {path for path in scope if audits[path].findings})
    earlier_auditor = Auditor(before, auditor.rules, with_advice=False)
    earlier = audit_files(earlier_auditor, compared)
    if related := _audited(before, {other for audit in earlier.values() for other in audit.related} - earlier.keys()):
        earlier |= audit_files(earlier_auditor, related)
        causes |= {path: min(changed) for path in related if path not in causes}
        scope = _audited(after, {*changed, *causes})
        audits |= audit_files(auditor, [path for path in scope if path not in audits])
    old = [finding for audit in earlier.values() for finding in audit.findings]
    now = [finding for path in scope for finding in audits[path].findings]
    if not now:
        return [], len(old)

    from gate.engine.compare import Comparison, was_there_unaudited

    comparison = Comparison(before, after, old, now)
    new, fixed = comparison.run()
    unaudited = {path: _bare_text(before, path) for path, audit in earlier.items() if audit.unchecked}
    far_reaching = {rule.id for rule in auditor.rules if rule.subject is Element or rule.follows_theme}

    def is_old_style(finding: Finding) -> bool:
        """It is the design system that changed, as when Tailwind is adopted, and not this line."""
        return finding.audit == "design" and comparison.is_untouched(finding)

    new = [
        finding
        for finding in new
        if (finding.rule in far_reaching or (finding.path in changed and not is_old_style(finding)))
        and not (finding.path in unaudited and was_there_unaudited(finding, unaudited[finding.path]))
    ]
    for finding in new:
        if finding.path not in changed:
            finding.cause = next((step.path for step in finding.trail if step.path in changed), causes[finding.path])
    return new, fixed


def _theme_causes(before: Project, after: Project, changed: set[str]) -> dict[str, str]:
    affected = theme_dependents(before, after, changed)
    if not affected:
        return {}
    likely = (path for path in sorted(changed) if path.endswith("css") or "tailwind" in path or "theme" in path)
    return dict.fromkeys(affected, next(likely, min(changed)))


def _audited(project: Project, paths: Iterable[str]) -> list[str]:
    files, links = project.snapshot.files, project.snapshot.links
    return sorted(path for path in paths if (path in files or path in links) and is_audited(path, project.config))


def _bare_text(project: Project, path: str) -> str:
    try:
        return without_layout(decode(project.snapshot.read(path).replace(b"\0", b"")))
    except Unreadable:
        return ""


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
