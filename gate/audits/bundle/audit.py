"""The ways into the bundle audit. Every commit calls `audit_bundle`, so what a build needs is imported late."""

from pathlib import Path

import msgspec

from gate.audits.bundle.detect.apps import audited_apps
from gate.audits.bundle.detect.other_apps import no_app_note, note_on_change, other_apps_note
from gate.audits.bundle.detect.relevance import is_about_dependencies, may_ship, why_build
from gate.audits.bundle.rules import is_off
from gate.core.bundle_result import BundleResult
from gate.core.cache import Cache
from gate.core.config import Config
from gate.core.errors import GateError
from gate.core.finding import Finding
from gate.vcs.change import Change, whole_tree
from gate.vcs.git import Repository


def audit_bundle(change: Change, config: Config, cache: Cache) -> tuple[BundleResult | None, list[Finding]]:
    """None for a commit that cannot matter."""
    if change.mode in ("files", "edit") or is_off(config):
        return None, []
    in_hook = change.mode == "staged"
    changed = sorted(filter(may_ship, change.after.changed_paths(change.before[0]))) if in_hook else []
    if in_hook and not changed:
        return None, []
    apps = audited_apps(change.after, config)
    if not apps:
        is_worth_saying = not in_hook or any(map(is_about_dependencies, changed))
        return _no_app(change, config) if is_worth_saying else None, []
    if in_hook:
        apps = [app for app in apps if why_build(app, apps, change.before[0], change.after, changed, cache)]
        if not apps:
            note = note_on_change(change, config)
            return BundleResult(status="not-applicable", summary=note) if note else None, []
    from gate.audits.bundle.judge.outcome import judge_apps

    return judge_apps(change, config, cache, apps, in_hook=in_hook)


def measure_change(change: Change, config: Config, cache: Cache) -> tuple[BundleResult, list[Finding]]:
    """Every app, however long it takes, installing what is missing."""
    from gate.audits.bundle.judge.outcome import judge_apps

    apps = audited_apps(change.after, config)
    if not apps:
        return _no_app(change, config), []
    return judge_apps(change, config, cache, apps)


def check_size(
    repository: Repository,
    config: Config,
    cache: Cache,
    baseline_path: str | None = None,
    current_path: str | None = None,
    threshold_kb: float | None = None,
) -> tuple[BundleResult, list[Finding]]:
    """The work tree against the last release, or one stats file in the repository against another."""
    from gate.audits.bundle.judge.stats_comparison import compare_stats

    config = with_threshold(config, threshold_kb)
    if baseline_path or current_path:
        if not (baseline_path and current_path):
            raise GateError("Give two stats files, as the baseline and the current one, or neither to build the app.")
        baseline, current = (_within(repository, path) for path in (baseline_path, current_path))
        return compare_stats(baseline, current, config.bundle), []
    return measure_change(whole_tree(repository), config, cache)


def prepare_baseline(repository: Repository, config: Config, cache: Cache, measure: bool = True) -> list[str]:
    """Measure the last release, so that the hook has its figures. The lines say what was found."""
    from gate.audits.bundle.recording import describe_release

    if is_off(config):
        return ["The audit is turned off in gate.toml."]
    change = whole_tree(repository)
    apps = audited_apps(change.after, config)
    if not apps:
        return no_app_note(change.after, config).splitlines()
    others = other_apps_note(change.after, config).splitlines()
    return describe_release(change, config, cache, apps, measure=measure) + others


def with_threshold(config: Config, threshold_kb: float | None) -> Config:
    if threshold_kb is None:
        return config
    settings = msgspec.structs.replace(config.bundle, budget_kb=threshold_kb, initial_budget_kb=None)
    return msgspec.structs.replace(config, bundle=settings)


def _no_app(change: Change, config: Config) -> BundleResult:
    return BundleResult(status="not-applicable", summary=no_app_note(change.after, config))


def _within(repository: Repository, name: str) -> Path:
    from_root = repository.root / name
    file = (from_root if from_root.exists() else Path(name)).resolve()
    if not file.is_relative_to(repository.root):
        raise GateError(f"{name} is not a file in the repository.")
    return file
