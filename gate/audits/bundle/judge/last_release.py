"""Chooses the release that a tree is compared with."""

from msgspec import Struct
from msgspec.structs import replace

from gate.audits.bundle.baseline import BASELINE_PATH, Acceptance, Baseline
from gate.audits.bundle.errors import NotMeasured
from gate.audits.bundle.judge.acceptances import read_acceptances
from gate.audits.bundle.measurement import Measurement
from gate.core.settings.bundle import BundleSettings
from gate.vcs.git import Repository
from gate.vcs.release import Tag, release_tags, stable_version, tag_names
from gate.vcs.snapshot import Snapshot

_NAMED_TAGS = 3
_DEEPEN = (
    "Commit the file that `gate bundle baseline` writes in a full clone, or fetch the history: "
    "`git fetch --unshallow --tags`, `fetch-depth: 0` on GitHub, or `GIT_DEPTH: 0` on GitLab."
)


class Release(Struct, kw_only=True):
    name: str
    commit: str
    # From the committed baseline, if it is of this release.
    recorded: dict[str, Measurement] = {}
    # By app: all that has been accepted since.
    accepted: dict[str, list[Acceptance]] = {}
    notices: list[str] = []


def find_release(
    repository: Repository, settings: BundleSettings, baseline: Baseline | None, head: str | None, *, audits_head: bool
) -> Release | None:
    """None if there has been none. A tag on `head` is passed over when `head` is itself what is audited."""
    if settings.release:
        return _fixed(repository, settings.release, baseline)
    tags = release_tags(repository, settings.tag_prefix)
    reachable = release_tags(repository, settings.tag_prefix, head) if tags and head else []
    if audits_head:
        tags, reachable = ([tag for tag in found if tag.commit != head] for found in (tags, reachable))
    last = reachable[0] if reachable else None
    is_doubtful = (last is None or last != tags[0]) and repository.is_shallow
    if baseline is not None and (last is None or is_doubtful or _is_older(last, baseline, settings.tag_prefix)):
        release = _release(baseline.release, baseline.commit, baseline)
        if is_doubtful and tags and not _is_older(tags[0], baseline, settings.tag_prefix):
            release.notices += _outdated(baseline, tags[0])
        return release
    if is_doubtful:
        raise NotMeasured("this clone is shallow, so its last release cannot be found", advice=_DEEPEN)
    if last is None:
        return None
    release = _release(last.name, last.commit, baseline)
    if baseline is not None:
        release.notices += _outdated(baseline, last)
    if tags[0].version > last.version:
        release.notices.append(f"{tags[0].name} is higher than {last.name}, but this branch does not contain it.")
    if head is not None:
        later = tag_names(repository, between=(last.commit, head))
        release.notices += _passed_over([name for name in later if name.startswith(settings.tag_prefix)])
    return release


def with_acceptances(release: Release, snapshot: Snapshot) -> Release:
    accepted = dict(release.accepted)
    for file in read_acceptances(snapshot).values():
        for entry in file.added if file.commit == release.commit else ():
            accepted[entry.app] = [*accepted.get(entry.app, ()), entry]
    return replace(release, accepted=accepted)


def no_release(repository: Repository, settings: BundleSettings) -> str:
    missing = f"Bundle size has no release tag, such as {settings.tag_prefix or 'v'}1.0.0, to compare with."
    advice = "`gate bundle baseline` records a baseline"
    if passed_over := _passed_over(tag_names(repository)):
        return f"{missing} {passed_over[0]} {advice}, and `tag_prefix` or `release` under [bundle] chooses a tag."
    return f"{missing} {advice}."


def _passed_over(names: list[str]) -> list[str]:
    more = f" and {len(names) - _NAMED_TAGS} more" if names[_NAMED_TAGS:] else ""
    return [f"Tags passed over: {', '.join(names[:_NAMED_TAGS])}{more}."] if names else []


def _fixed(repository: Repository, ref: str, baseline: Baseline | None) -> Release:
    commit = repository.commit_id(ref)
    if commit is None and baseline is not None and baseline.release == ref:
        commit = baseline.commit
    if commit is None:
        advice = _DEEPEN if repository.is_shallow else "Fetch it, or mend `bundle.release` in gate.toml."
        raise NotMeasured(f"the release `{ref}` is not in this clone", advice=advice)
    return _release(ref, commit, baseline)


def _release(name: str, commit: str, baseline: Baseline | None) -> Release:
    if baseline is None or baseline.commit != commit:
        return Release(name=name, commit=commit)
    accepted = {entry.app: [entry] for entry in baseline.accepted}
    return Release(name=name, commit=commit, recorded=baseline.apps, accepted=accepted)


def _is_older(tag: Tag, baseline: Baseline, prefix: str) -> bool:
    """So in a clone that has not fetched the newest tag."""
    recorded = stable_version(baseline.release, prefix)
    return recorded is not None and tag.version < recorded


def _outdated(baseline: Baseline, tag: Tag) -> list[str]:
    if tag.commit == baseline.commit:
        return []
    return [f"{BASELINE_PATH} records {baseline.release}, not {tag.name}. Run `gate bundle baseline` and commit it."]
