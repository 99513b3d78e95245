"""Measures the last release ahead of need: for `gate init`, `gate bundle baseline` and `gate bundle accept`."""

from gate.audits.bundle.baseline import BASELINE_PATH, Baseline, baseline_text, read_baseline
from gate.audits.bundle.detect.apps import App, audited_apps
from gate.audits.bundle.detect.other_apps import no_app_note
from gate.audits.bundle.errors import NotMeasured
from gate.audits.bundle.judge.acceptances import AcceptanceFile, new_path, still_to_accept
from gate.audits.bundle.judge.comparison import Comparison
from gate.audits.bundle.judge.last_release import Release, find_release, no_release
from gate.audits.bundle.judge.outcome import release_for
from gate.audits.bundle.measurement import Measurement
from gate.core.bundle_result import kilobytes
from gate.core.cache import Cache
from gate.core.config import Config
from gate.core.errors import GateError
from gate.core.files import write_atomically
from gate.vcs.change import Change
from gate.vcs.git import Repository


def describe_release(change: Change, config: Config, cache: Cache, apps: list[App], *, measure: bool) -> list[str]:
    lines = [f"{app.bundler} app in {'the root folder' if app.path == '.' else app.path}" for app in apps]
    try:
        release = release_for(change, config)
    except NotMeasured as failure:
        return [*lines, f"Not measured: {failure.explained()}"]
    if release is None:
        return [*lines, no_release(change.after.repository, config.bundle)]
    lines.append(f"Last release: {release.name}")
    comparison = Comparison(change, config, cache, release)
    for app in apps if measure else ():
        try:
            lines.append(_described(app, comparison.released(app), release))
        except NotMeasured as failure:
            lines += f"{app.in_words}{failure.explained()}".splitlines()
    return lines + release.notices


def record_baseline(change: Change, config: Config, cache: Cache) -> list[str]:
    """Record the last release, or HEAD if there has been none."""
    repository, apps = change.after.repository, _apps(change, config)
    head, earlier = repository.commit_id("HEAD"), read_baseline(change.after)
    if head is None:
        raise GateError("There is no commit to record yet.")
    try:
        release = find_release(repository, config.bundle, None, head, audits_head=False)
        release = release or Release(name=head[:10], commit=head)
        baseline = _baseline(Comparison(change, config, cache, release), release, apps)
    except NotMeasured as failure:
        raise GateError(f"No baseline was recorded: {failure.explained()}") from None
    if earlier is not None and earlier.commit == release.commit:
        baseline.accepted = earlier.accepted
    _write(repository, BASELINE_PATH, baseline_text(baseline).encode())
    described = [_described(app, baseline.apps.get(app.path), release) for app in apps]
    return [*described, f"Wrote {BASELINE_PATH}. Commit it."]


def accept_growth(change: Change, config: Config, cache: Cache, reason: str) -> list[str]:
    """Record the work tree's growth, so that the budget counts from here until the next release."""
    apps, lines, added = _apps(change, config), [], []
    try:
        release = release_for(change, config)
        if release is None:
            raise GateError(no_release(change.after.repository, config.bundle))
        comparison = Comparison(change, config, cache, release)
        for app in apps:
            judged = comparison.judge(app)
            # An app within its budget would gain room that nobody asked for.
            if judged.finding and (released := comparison.released(app)):
                earlier = release.accepted.get(app.path, [])
                added.append(still_to_accept(app.path, earlier, released, comparison.measured(app), reason))
                lines.append(f"{app.in_words}Accepted {judged.summary}.")
    except NotMeasured as failure:
        raise GateError(f"Nothing was accepted: {failure.explained()}") from None
    if not lines:
        return ["The bundle is within its budget, so there is nothing to accept."]
    path = new_path(reason)
    _write(
        change.after.repository, path, AcceptanceFile(release=release.name, commit=release.commit, added=added).text()
    )
    caps = ["A cap in gate.toml still holds."] if config.bundle.has_caps else []
    return [*lines, *caps, f"Run `git add {path}` and commit it with the change."]


def _apps(change: Change, config: Config) -> list[App]:
    apps = audited_apps(change.after, config)
    if not apps:
        raise GateError(no_app_note(change.after, config))
    return apps


def _baseline(comparison: Comparison, release: Release, apps: list[App]) -> Baseline:
    measured = {app.path: found for app in apps if (found := comparison.released(app))}
    if not measured:
        advice = "Set `release` under [bundle] in gate.toml to a commit that has them."
        raise NotMeasured(f"{release.name} has none of today's apps", advice=advice)
    return Baseline(release=release.name, commit=release.commit, apps=measured)


def _write(repository: Repository, path: str, content: bytes) -> None:
    file = repository.root / path
    if file.parent.resolve() != file.parent:
        raise GateError(f"{path} cannot be written: its folder is a symbolic link.")
    try:
        write_atomically(file, content)
    except OSError as error:
        raise GateError(f"{path} cannot be written: {error.strerror}.") from None


def _described(app: App, measurement: Measurement | None, release: Release) -> str:
    if measurement is None:
        return f"{app.in_words}there is no such app in {release.name}"
    initial = max(map(measurement.size, measurement.entries), default=0)
    at_first = f", with an initial load of {kilobytes(initial)}" if initial else ""
    return f"{app.in_words}{release.name} is {kilobytes(measurement.size())} of JS and CSS{at_first}"
