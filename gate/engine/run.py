"""One run of the deterministic audits."""

from collections.abc import Collection

from gate.core.bundle_result import BundleResult
from gate.core.config import CONFIG_PATH, Config, did_you_mean
from gate.core.errors import GateError
from gate.core.finding import AUDITS, Finding
from gate.core.result import Result
from gate.engine.audit.identity import assign_ids
from gate.engine.audit.suppress import apply_settings
from gate.engine.catalog import load_rules
from gate.engine.change.source_audits import audit_change, audit_everything
from gate.engine.workspace import Workspace
from gate.project.project import Project
from gate.project.tokens.color import recall_colors, store_colors
from gate.project.tokens.lookup import check_named_files
from gate.vcs.change import Change
from gate.vcs.git import NotFetched


def run_audits(
    workspace: Workspace,
    change: Change,
    config: Config,
    only: Collection[str] = AUDITS,
    rule_ids: Collection[str] = (),
    project: Project | None = None,
) -> Result:
    """`rule_ids` narrows the audits further. A caller that gives the later side's project can go on using its memo."""
    rules = load_rules(workspace, change.after, config)
    wanted = [rule for rule in rules.values() if rule.audit in only and (not rule_ids or rule.id in rule_ids)]
    after = project or Project(change.after, config, workspace.cache)
    parents = [Project(snapshot, config, workspace.cache, sibling=after) for snapshot in change.before]
    result = Result(subject=change.description, is_full_audit=not parents)

    if on_source := [rule for rule in wanted if rule.check is not None]:
        check_named_files(after)
        recall_colors(workspace.cache)
        if parents:
            audit_change(parents, after, on_source, result)
        else:
            audit_everything(after, change, on_source, result)
        if any(finding.shared for finding in result.findings):
            from gate.engine.folding import fold_shared

            fold_shared(parents, after, rules, result)
        store_colors(workspace.cache)
    if "api" in only and config.api.spec:
        from gate.engine.change.requests import audit_requests

        audit_requests(change, parents, after, rules, result)
        result.findings = [finding for finding in result.findings if not rule_ids or finding.rule in rule_ids]
    after.save()
    result.findings.sort(key=_place)
    if "bundle" in only:
        add_bundle_audit(workspace, change, config, result)
    return result


def audits_of(
    workspace: Workspace, change: Change, config: Config, only: Collection[str], rule_ids: Collection[str]
) -> tuple[str, ...]:
    """Those of `only` that have any of these rules. Refuses a rule that would be passed over in silence."""
    rules = load_rules(workspace, change.after, config) if rule_ids else {}
    for name in rule_ids:
        if name not in rules:
            hint = did_you_mean(name, list(rules)) or " `gate rules` lists them."
            raise GateError(f"There is no rule `{name}`.{hint}")
        if rules[name].audit not in only:
            raise GateError(f"`{name}` is a rule of the {rules[name].audit} audit, which --only leaves out.")
        levels = (config.rules.get(name, rules[name].severity), *(it.rules.get(name, "off") for it in config.overrides))
        if set(levels) == {"off"}:
            raise GateError(f"`{name}` is off. Give it a level under [rules] in {CONFIG_PATH}.")
    return tuple(audit for audit in only if not rule_ids or any(rules[name].audit == audit for name in rule_ids))


def _place(finding: Finding) -> tuple[str, int, int, str]:
    return finding.path, finding.line, finding.column, finding.rule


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
    kept, silenced = apply_settings(after, ((bundle_size, finding) for finding in findings))
    assign_ids(kept)
    result.findings += kept
    result.suppressed += silenced
    result.findings.sort(key=_place)
