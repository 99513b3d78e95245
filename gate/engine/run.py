"""One run of the deterministic audits."""

from collections.abc import Collection

from gate.core.bundle_result import BundleResult
from gate.core.config import Config
from gate.core.errors import Unreadable
from gate.core.finding import AUDITS, Finding
from gate.core.result import Result
from gate.core.rule import Rule
from gate.engine.audit.identity import assign_ids
from gate.engine.audit.suppress import Suppressions
from gate.engine.catalog import load_rules
from gate.engine.change.source_audits import audit_change, audit_everything
from gate.engine.workspace import Workspace
from gate.project.project import Project
from gate.project.selection import SCRIPTS
from gate.project.source_file import SourceFile
from gate.project.tokens.color import recall_colors, store_colors
from gate.project.tokens.lookup import check_named_files
from gate.vcs.change import Change
from gate.vcs.git import NotFetched


def run_audits(workspace: Workspace, change: Change, config: Config, only: Collection[str] = AUDITS) -> Result:
    rules = load_rules(workspace, change.after, config)
    after = Project(change.after, config, workspace.cache)
    parents = [Project(snapshot, config, workspace.cache, sibling=after) for snapshot in change.before]
    result = Result(subject=change.description, is_full_audit=not parents)

    if on_source := [rule for rule in rules.values() if rule.audit in only and rule.check is not None]:
        check_named_files(after)
        recall_colors(workspace.cache)
        if parents:
            audit_change(parents, after, on_source, result)
        else:
            audit_everything(after, change, on_source, result)
        store_colors(workspace.cache)
    if "api" in only and config.api.spec:
        _audit_api(change, parents, after, rules, result)
    after.save()
    result.findings.sort(key=_place)
    if "bundle" in only:
        add_bundle_audit(workspace, change, config, result)
    return result


def _place(finding: Finding) -> tuple[str, int, int, str]:
    return finding.path, finding.line, finding.column, finding.rule


def _audit_api(change: Change, parents: list[Project], after: Project, rules: dict[str, Rule], result: Result) -> None:
    from gate.audits.api.audit import audit_api, checked_requests, earlier_side, may_matter
    from gate.engine.change.compare import Comparison

    changed = parents[0].snapshot.changed_paths(after.snapshot) if parents else set(change.paths)
    if change.mode != "all" and not may_matter(after, changed):
        return
    found, unchecked = audit_api(after)
    if change.mode == "files" and after.config.api.spec not in changed:
        found = [finding for finding in found if finding.path in changed]
    new = kept = _apply_settings(found, after, rules, result)
    for before in parents:
        before = earlier_side(before, after)
        old = _apply_settings(audit_api(before)[0], before, rules, Result())
        unmatched, fixed = Comparison(before, after, old, kept).run()
        new = [finding for finding in new if any(finding is other for other in unmatched)]
        result.fixed += fixed
    result.findings += new
    result.existing += len(kept) - len(new)
    is_whole = change.mode == "all" or after.config.api.spec in changed
    result.unchecked += [file for file in unchecked if is_whole or file.path in changed]
    counts = [count for path, count in checked_requests(after).items() if is_whole or path in changed]
    if not result.files:
        result.files = len(counts)
        result.notices.append(f"Requests checked against {after.config.api.spec}: {sum(counts)}.")


def add_bundle_audit(workspace: Workspace, change: Change, config: Config, result: Result) -> None:
    """The one audit that builds, which a caller may put off until it knows what the others found."""
    if not workspace.may_run_code:
        return
    from gate.audits.bundle.audit import audit_bundle
    from gate.audits.bundle.rules import bundle_size

    try:
        bundle, findings = audit_bundle(change, config, workspace.cache)
    except NotFetched as error:
        # A commit made offline must not fail for want of an old release's files.
        if change.mode != "staged":
            raise
        bundle, findings = BundleResult(status="not-measured", summary=str(error)), []
    if bundle is not None and bundle.status == "not-applicable":
        result.notices.append(bundle.summary)
    else:
        result.bundle = bundle
    after = Project(change.after, config, workspace.cache)
    result.findings += _apply_settings(findings, after, {bundle_size.id: bundle_size}, result)
    result.findings.sort(key=_place)


def _apply_settings(findings: list[Finding], project: Project, rules: dict[str, Rule], result: Result) -> list[Finding]:
    """Give severities, suppressions and ids to the findings of an audit that has no per-file rules."""
    kept = []
    for finding in findings:
        rule = rules[finding.rule]
        level = project.config.level(rule.id, rule.severity, finding.path)
        if level == "off":
            continue
        finding.severity = level
        if finding.path.endswith(SCRIPTS) and _is_suppressed(project, finding, rule):
            result.suppressed += 1
        else:
            kept.append(finding)
    assign_ids(kept)
    return kept


def _is_suppressed(project: Project, finding: Finding, rule: Rule) -> bool:
    try:
        return Suppressions(SourceFile(project, finding.path)).cover(finding, rule)
    except Unreadable:
        return False
