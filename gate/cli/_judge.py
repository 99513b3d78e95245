"""The order of a run's steps: the source audits, Claude's review and the bundle's builds."""

from collections.abc import Collection

from gate.core.config import Config
from gate.core.result import Result
from gate.engine.loosening.find import add_loosenings
from gate.engine.run import add_bundle_audit, run_audits
from gate.engine.workspace import Workspace
from gate.project.project import Project
from gate.vcs.change import Change


def judge(
    workspace: Workspace,
    change: Change,
    config: Config,
    only: Collection[str],
    *,
    strict: bool,
    may_ask: bool,
    rule_ids: Collection[str] = (),
) -> Result:
    """Somebody waits for a commit, so it is built only if nothing else blocks it. Any other run reports everything."""

    def ask_claude() -> None:
        if result.blocking and may_ask:
            from gate.agent.review import review

            review(workspace, change, config, result)

    builds_last = change.mode == "staged" and "bundle" in only
    first = [audit for audit in only if audit != "bundle" or not builds_last]
    project = Project(change.after, config, workspace.cache)
    result = run_audits(workspace, change, config, first, rule_ids, project)
    if any(finding.audit in ("a11y", "design") and not finding.edits for finding in result.findings):
        from gate.engine.fixes.advice import advise

        advise(workspace, project, result, is_backlog=change.mode == "all")
    result.strict = strict
    add_loosenings(workspace, change, config, result, only, rule_ids)
    ask_claude()
    if not builds_last:
        return result
    if result.blocks:
        if _has_bundle(change, config):
            result.notices.append("Bundle size is checked once nothing else blocks the commit.")
        return result
    add_bundle_audit(workspace, change, config, result)
    if not result.agent.passed:
        ask_claude()
    elif any(not finding.waive_reason for finding in result.blocking):
        result.agent.passed, result.agent.summary = False, ""
        result.agent.reason = "Claude's pass does not cover the bundle, which was measured after it"
    return result


def _has_bundle(change: Change, config: Config) -> bool:
    from gate.audits.bundle.detect.apps import audited_apps
    from gate.audits.bundle.rules import is_off

    return not is_off(config) and bool(audited_apps(change.after, config))
