"""Measures the apps of one change, and judges each against its release."""

from functools import cached_property

from msgspec import Struct

from gate.audits.bundle.detect.apps import App, find_apps
from gate.audits.bundle.detect.manifests import text_of
from gate.audits.bundle.detect.relevance import NEW_SOURCE_BYTES, is_about_dependencies, may_ship, why_build
from gate.audits.bundle.errors import NotMeasured
from gate.audits.bundle.judge import wording
from gate.audits.bundle.judge.acceptances import all_accepted
from gate.audits.bundle.judge.blame import Blame, Growth
from gate.audits.bundle.judge.budget import (
    TOLERANCE_BYTES,
    Breach,
    counterpart,
    find_breaches,
    is_inherited,
)
from gate.audits.bundle.judge.last_release import Release
from gate.audits.bundle.judge.sizes import compare, duplication
from gate.audits.bundle.measure.cached_builds import Measurer
from gate.audits.bundle.measurement import Chunk, Measurement
from gate.core.bundle_result import AppSizes, growth
from gate.core.cache import Cache
from gate.core.config import Config
from gate.core.finding import Finding
from gate.project.project import Project
from gate.vcs.change import Change
from gate.vcs.release import ancestors
from gate.vcs.snapshot import Snapshot

_STAND_IN_COMMITS = 30


class Judged(Struct):
    # None for an app that is newer than the release and has no cap.
    sizes: AppSizes | None
    summary: str
    finding: Finding | None = None


class _Parent(Struct):
    snapshot: Snapshot
    measurement: Measurement
    tolerance: int = TOLERANCE_BYTES


class Comparison:
    def __init__(
        self, change: Change, config: Config, cache: Cache, release: Release | None, *, in_hook: bool = False
    ) -> None:
        self._change, self._config, self._cache, self._release = change, config, cache, release
        self._repository = change.after.repository
        # Most growth comes with a change of dependencies, so one is worth the wait even where builds are slow.
        always_tries = in_hook and any(map(is_about_dependencies, change.after.changed_paths(change.before[0])))
        self._measurer = Measurer(cache, config.bundle.hook_seconds, in_hook=in_hook, always_tries=always_tries)
        self._label = {"staged": "the staged change", "range": "HEAD"}.get(change.mode, "the work tree")
        self._apps = find_apps(change.after, config)

    def judge(self, app: App) -> Judged:
        """Raises `NotMeasured`."""
        settings, released = self._config.bundle, self.released(app)
        name = self._release.name if self._release and released else None
        if self._release and released is None and not settings.has_caps:
            return Judged(None, f"there is no such app in {self._release.name}, so nothing to compare")
        new = self.measured(app)
        self._measurer.remember_idle_areas(self._change.after, app, new)
        accepted = all_accepted(self._release.accepted.get(app.path, []), released, new) if self._release else None
        breaches = find_breaches(released, new, settings, accepted)
        sizes = compare(app.path, released, new, breaches)
        summary = wording.summary(sizes, name, settings.measure)
        if not breaches:
            reason = f" (accepted: {accepted.reason})" if accepted else ""
            return Judged(sizes, summary + reason + wording.chunk_advice(sizes))
        sentence, parents = wording.breach_sentence(breaches[0], sizes, name), []
        for snapshot in self._change.before:
            try:
                parents += self._parent(snapshot, app)
            except NotMeasured as failure:
                # Whether this commit is to blame is unknown. A pull request must still not merge over budget.
                if self._measurer.in_hook:
                    reason = f"t{sentence[1:]}, perhaps from before this commit; {failure}"
                    raise NotMeasured(reason, advice=failure.advice, log=failure.log) from None
            breaches = [
                breach
                for breach in breaches
                if not any(is_inherited(breach, new, parent.measurement, parent.tolerance) for parent in parents)
            ]
            if not breaches:
                return Judged(sizes, f"{summary}. {sentence}, but this change adds next to nothing")
        finding = self._finding(app, breaches, sizes, released, new, parents[0] if parents else None)
        return Judged(sizes, summary, finding)

    def measured(self, app: App) -> Measurement:
        return self._measurer.measure(self._change.after, app, self._label)

    def released(self, app: App) -> Measurement | None:
        """None if there is no release, or it has no such app."""
        if self._release is None:
            return None
        recorded = self._release.recorded.get(app.path)
        if self._release_snapshot is None:
            return recorded
        earlier = self._counterpart(app, self._release_snapshot)
        if earlier is None:
            return recorded
        if recorded and self._measurer.in_hook:
            return self._measurer.cached(self._release_snapshot, earlier) or recorded
        try:
            return self._measurer.measure(self._release_snapshot, earlier, self._release.name)
        except NotMeasured:
            if recorded is None:
                raise
            return recorded

    @cached_property
    def _release_snapshot(self) -> Snapshot | None:
        commit = self._release and self._repository.commit_id(self._release.commit)
        return Snapshot.of_commit(self._repository, commit) if commit else None

    def _counterpart(self, app: App, snapshot: Snapshot) -> App | None:
        """The same app in an earlier tree, where it may have had another folder."""
        earlier = {other.path: other for other in find_apps(snapshot, self._config)}
        if app.path in earlier:
            return earlier[app.path]
        gone = earlier.keys() - {other.path for other in self._apps}
        arrived = [other for other in self._apps if other.path not in earlier]
        return earlier[gone.pop()] if len(gone) == len(arrived) == 1 else None

    def _parent(self, snapshot: Snapshot, app: App) -> list[_Parent]:
        """Empty if the app is new in this change."""
        earlier = self._counterpart(app, snapshot)
        if earlier is None or snapshot.commit is None:
            return []
        if self._release and snapshot.commit == self._release.commit and (released := self.released(app)):
            return [_Parent(snapshot, released)]
        try:
            label = "HEAD" if self._change.mode == "staged" else "the merge base"
            return [_Parent(snapshot, self._measurer.measure(snapshot, earlier, label))]
        except NotMeasured:
            if stand_in := self._stand_in(snapshot, snapshot.commit, earlier):
                return [_Parent(snapshot, stand_in, TOLERANCE_BYTES + NEW_SOURCE_BYTES)]
            raise

    def _stand_in(self, snapshot: Snapshot, commit: str, app: App) -> Measurement | None:
        """The figures of a recent commit since which nothing that matters has changed."""
        for ancestor in ancestors(self._repository, commit, _STAND_IN_COMMITS):
            older = Snapshot.of_commit(self._repository, ancestor)
            changed = sorted(filter(may_ship, snapshot.changed_paths(older)))
            if why_build(app, self._apps, older, snapshot, changed, self._cache):
                break
            if self._release and ancestor == self._release.commit:
                return self.released(app)
            if found := self._measurer.cached(older, app):
                return found
        return None

    def _finding(
        self,
        app: App,
        breaches: list[Breach],
        sizes: AppSizes,
        released: Measurement | None,
        new: Measurement,
        parent: _Parent | None,
    ) -> Finding:
        breach, name = breaches[0], self._release.name if self._release else None
        opening = wording.breach_sentence(breach, sizes, name)
        old, base = released, self._release_snapshot or Snapshot.of_commit(self._repository, None)
        if parent is not None and (earlier := breach.earlier_size(new, parent.measurement)) is not None:
            old, base = parent.measurement, parent.snapshot
            if breach.is_cap or abs(earlier - (breach.earlier_size(new, released) or 0)) > TOLERANCE_BYTES:
                opening += f". This change is {wording.in_measure(growth(breach.size - earlier), breach.measure)}"
        grown = _growth(breach.entry, old, new)
        cause = Blame(Project(self._change.after, self._config, self._cache), base, app, grown).cause()
        also = [wording.breach_sentence(other, sizes, name) for other in breaches[1:2]]
        doubled = {
            package: duplication(package, old or new, new)
            for size, package, _ in grown.largest()
            if size > TOLERANCE_BYTES
        }
        also += [f"{package} is {copies}" for package, copies in doubled.items() if copies][:3]
        return wording.blamed_finding(opening, also, cause, grown, text_of(self._change.after, cause.path), breach)


def _growth(entry: str | None, old: Measurement | None, new: Measurement) -> Growth:
    same = counterpart(entry, new, old) if old and entry is not None else None
    before = old.load(same) if old and (entry is None or same is not None) else Chunk(size=0)
    return Growth(before, new.load(entry), entry is not None, set(new.load().files))
