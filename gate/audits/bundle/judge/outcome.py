"""Gathers the apps' verdicts into one result."""

import os

from gate.audits.bundle.baseline import read_baseline
from gate.audits.bundle.detect.apps import App
from gate.audits.bundle.detect.manifests import inside
from gate.audits.bundle.detect.other_apps import note_on_change
from gate.audits.bundle.errors import NotMeasured
from gate.audits.bundle.judge.last_release import Release, find_release, no_release, with_acceptances
from gate.audits.bundle.rules import bundle_size
from gate.core.bundle_result import BundleResult
from gate.core.cache import Cache
from gate.core.config import Config
from gate.core.finding import Finding
from gate.vcs.change import Change

_TURN_OFF = 'To run without this audit, set `bundle-size = "off"` under [rules] in gate.toml.'
_UNCHECKED = (
    "The size was not checked, and that does not stop the commit. "
    "To check it, run `gate bundle --staged` before you commit, or `gate bundle` after."
)
_NO_INITIAL_LOAD = (
    "The initial load has no budget, only the total: the build wrote no HTML page that loads its scripts."
)


def release_for(change: Change, config: Config) -> Release | None:
    repository = change.after.repository
    head = change.after.commit or repository.commit_id("HEAD")
    baseline = read_baseline(change.after)
    release = find_release(repository, config.bundle, baseline, head, audits_head=change.mode == "range")
    return release and with_acceptances(release, change.after)


def judge_apps(
    change: Change, config: Config, cache: Cache, apps: list[App], *, in_hook: bool = False
) -> tuple[BundleResult, list[Finding]]:
    try:
        release = release_for(change, config)
    except NotMeasured as failure:
        result = BundleResult(status="not-measured", summary=failure.explained())
        return _not_measured(result, apps, change, config), []
    notes = note_on_change(change, config).splitlines()
    if release is None and not config.bundle.has_caps:
        summary = "\n".join([no_release(change.after.repository, config.bundle), *notes])
        return BundleResult(status="not-applicable", summary=summary), []
    from gate.audits.bundle.judge.comparison import Comparison

    comparison = Comparison(change, config, cache, release, in_hook=in_hook)
    result = BundleResult(status="pass", release=release.name if release else None)
    lines, findings, unmeasured = [], [], []
    for app in apps:
        try:
            judged = comparison.judge(app)
        except NotMeasured as failure:
            lines.append(app.in_words + failure.explained(_UNCHECKED if in_hook else ""))
            unmeasured.append(app)
            continue
        lines.append(app.in_words + judged.summary)
        if judged.sizes and not judged.sizes.initial:
            lines.append(app.in_words + _NO_INITIAL_LOAD)
        result.apps += [judged.sizes] if judged.sizes else []
        findings += [judged.finding] if judged.finding else []
    result.summary = "\n".join(lines + (release.notices if release else []))
    set_deltas(result)
    if findings:
        result.status = "fail"
    elif not (unmeasured or result.apps):
        result.status, result.summary = "not-applicable", f"Bundle size: {result.summary}."
    result.summary = "\n".join([result.summary, *notes])
    return _not_measured(result, unmeasured, change, config) if unmeasured else result, findings


def set_deltas(result: BundleResult) -> None:
    compared = [app for app in result.apps if app.total.before]
    result.total_delta = max((app.total.delta for app in compared), default=None)
    result.initial_delta = max((entry.delta for app in compared for entry in app.initial if entry.before), default=None)


def _not_measured(result: BundleResult, apps: list[App], change: Change, config: Config) -> BundleResult:
    if result.status != "fail":
        result.status = "not-measured"
    in_ci = os.environ.get("CI", "").lower() not in ("", "0", "false")
    in_commit = change.mode == "staged" and "GIT_INDEX_FILE" in os.environ
    levels = {config.level(bundle_size.id, bundle_size.severity, inside(app.path, "package.json")) for app in apps}
    if in_ci and not in_commit and "error" in levels:
        result.blocks = True
        result.summary += f"\n{_TURN_OFF}"
    return result
