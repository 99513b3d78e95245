"""Runs the rules on the source of both sides of a change."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext

from gate.core.errors import Unreadable
from gate.core.finding import Finding, Unchecked
from gate.core.progress import announce
from gate.core.result import Result
from gate.core.rule import Rule
from gate.core.text import decode, without_layout
from gate.engine.audit.file_audit import Auditor, FileAudit
from gate.engine.audit.identity import assign_ids
from gate.engine.audit.workers import POOL_FROM, audit_files
from gate.engine.effects import may_be_broken
from gate.engine.scope import dependents
from gate.engine.stored_audits import audit_whole_tree
from gate.project.dom.element import Element
from gate.project.modules.import_index import changed_reads, outline_of
from gate.project.modules.resolve import settings_notices
from gate.project.project import Project
from gate.project.selection import is_audited
from gate.project.tokens.lookup import theme_dependents, theme_notices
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
    result.notices += settings_notices(project, project.paths_ending(".json"))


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
    result.notices += settings_notices(after, touched)
    result.existing += len(everything) - len(new)
    result.fixed += min(fixed)


def _against(before: Project, auditor: Auditor, audits: dict[str, FileAudit]) -> tuple[list[Finding], int]:
    """The findings that are new since one parent, and how many are fixed. What it audits is added to `audits`."""
    after = auditor.project
    changed = before.snapshot.changed_paths(after.snapshot)
    # Each file in scope, with the changed file that put it there.
    causes = {path: path for path in changed}

    def widen(more: dict[str, str]) -> list[str]:
        causes.update(more | causes)
        scope = _audited(after, causes)
        audits.update(audit_files(auditor, [path for path in scope if path not in audits]))
        return scope

    is_first_commit = not before.snapshot.files
    rethemed = {} if is_first_commit else _theme_causes(before, after, changed)
    with nullcontext() if rethemed else _sharing_work(before, after, changed):
        scope = widen({} if is_first_commit else rethemed | _at_risk(before, auditor, changed))
        scope = widen({other: causes[path] for path in scope for other in audits[path].related})
        # An untouched file with nothing wrong now has nothing to compare.
        earlier_auditor = Auditor(before, auditor.rules, with_advice=False)
        earlier = audit_files(earlier_auditor, _audited(before, changed | {p for p in scope if audits[p].findings}))
        related = {other: causes[path] for path, audit in earlier.items() for other in audit.related}
        earlier |= audit_files(earlier_auditor, _audited(before, related.keys() - earlier.keys()))
        now = [finding for path in widen(related) for finding in audits[path].findings]

    new, fixed = _compare(before, auditor, earlier, now, changed)
    for finding in new:
        if finding.path not in changed:
            finding.cause = next((step.path for step in finding.trail if step.path in changed), causes[finding.path])
    return new, fixed


def _sharing_work(before: Project, after: Project, changed: set[str]) -> AbstractContextManager[None]:
    """With the same files, exports and theme on both sides, imports resolve alike and most components render alike."""
    if not all(path in before.snapshot.files and path in after.snapshot.files for path in changed):
        return nullcontext()
    outlines = [(outline_of(after, path), outline_of(before, path)) for path in changed]
    if any(now[1] != was[1] for now, was in outlines):
        return nullcontext()
    return before.borrowing(after, changed.union(*(changed_reads(*pair) for pair in outlines)))


def _at_risk(before: Project, auditor: Auditor, changed: set[str]) -> dict[str, str]:
    after = auditor.project
    users = dependents(before, after, changed)
    if len(users) >= POOL_FROM // 2:
        announce(f"looking at {len(users):,} files that use what changed")
    return {
        path: dependent.cause
        for path, dependent in users.items()
        if is_audited(path, after.config) and may_be_broken(before, after, auditor.element_rules, path, dependent)
    }


def _compare(
    before: Project, auditor: Auditor, earlier: dict[str, FileAudit], now: list[Finding], changed: set[str]
) -> tuple[list[Finding], int]:
    old = [finding for audit in earlier.values() for finding in audit.findings]
    if not now:
        return [], len(old)

    from gate.engine.change.compare import Comparison, was_there_unaudited

    comparison = Comparison(before, auditor.project, old, now)
    unmatched, fixed = comparison.run()
    unaudited = {path: _bare_text(before, path) for path, audit in earlier.items() if audit.unchecked}
    far_reaching = {rule.id for rule in auditor.rules if rule.subject is Element or rule.follows_theme}

    def is_introduced(finding: Finding) -> bool:
        if finding.path in unaudited and was_there_unaudited(finding, unaudited[finding.path]):
            return False
        if finding.rule in far_reaching:
            return True
        # On an untouched line it is the design system that changed, as when Tailwind is adopted.
        return finding.path in changed and not (finding.audit == "design" and comparison.is_untouched(finding))

    return list(filter(is_introduced, unmatched)), fixed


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
