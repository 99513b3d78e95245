"""Measures a tree once, and keeps the hook from repeating a build that failed or overran."""

import os
from functools import cached_property
from pathlib import Path

import msgspec

from gate.audits.bundle.baseline import unbuilt_files
from gate.audits.bundle.commands import Deadline
from gate.audits.bundle.detect.apps import App
from gate.audits.bundle.detect.manifests import upwards
from gate.audits.bundle.detect.relevance import SCRIPTS, area_of, idle_key
from gate.audits.bundle.errors import BuildFailed, NotMeasured, Overran
from gate.audits.bundle.measure.export_build import build_app, copied_paths
from gate.audits.bundle.measure.overruns import MOST_OVERRUNS, Overruns
from gate.audits.bundle.measurement import Measurement
from gate.core.cache import Cache, digest
from gate.core.process import output_of
from gate.vcs.export import tree_key
from gate.vcs.snapshot import Snapshot

# Raise this when the same build would be given other figures.
_METHOD = "4"
_BUILD_SECONDS = 30 * 60
# Bundlers write these into their output.
_INLINED_VARIABLES = ("VITE_", "NEXT_PUBLIC_", "REACT_APP_", "PUBLIC_URL", "BROWSERSLIST")
_NEEDS_SETTINGS = "If it needs a step first or an ignored file, set `prepare` or `copy` under [bundle] in gate.toml."
_MORE_TIME = "Raise `hook_seconds` under [bundle] in gate.toml to let the hook finish."


class Measurer:
    def __init__(self, cache: Cache, hook_seconds: float, *, in_hook: bool, always_tries: bool = False) -> None:
        """With `always_tries`, the hook builds however often it has run out of time before."""
        self.in_hook = in_hook
        self._always_tries = always_tries
        self._cache = cache
        self._hook_deadline = Deadline(hook_seconds)
        self._measured: dict[str, Measurement] = {}

    def cached(self, snapshot: Snapshot, app: App) -> Measurement | None:
        key = self._key(snapshot, app)
        if key not in self._measured and (data := self._cache.get(key)):
            self._measured[key] = msgspec.json.decode(data, type=Measurement)
        return self._measured.get(key)

    def measure(self, snapshot: Snapshot, app: App, label: str) -> Measurement:
        """`label` names the snapshot in messages."""
        try:
            return self.cached(snapshot, app) or self._build(snapshot, app, label)
        except NotMeasured as failure:
            reason = f"{label} could not be built: {failure}"
            raise NotMeasured(reason, advice=failure.advice, log=failure.log) from None

    def remember_idle_areas(self, snapshot: Snapshot, app: App, measurement: Measurement) -> None:
        bundled = {area_of(app, path) for path in measurement.load().files}
        is_traced = bundled and app.bundler != "command"
        areas = {area_of(app, path) for path in snapshot.files if path.endswith(SCRIPTS)} if is_traced else set()
        idle = sorted(area for area in areas - bundled if area is not None)
        self._store(idle_key(app), "\0".join(idle).encode("utf-8", "surrogateescape"))

    def _build(self, snapshot: Snapshot, app: App, label: str) -> Measurement:
        key, budget = self._key(snapshot, app), self._hook_deadline.seconds
        overruns = Overruns(self._cache, app, budget)
        # Installing something may mend a build.
        installed = [snapshot.repository.root / folder / "node_modules" for folder in upwards(app.path)]
        failure_key = f"failed:{key}:{[folder.stat().st_mtime_ns for folder in installed if folder.exists()]}"
        if self.in_hook:
            if failed := self._cache.get(failure_key):
                reason, advice, log = msgspec.json.decode(failed, type=list[str])
                raise BuildFailed(reason, advice=advice, log=log)
            if overruns.are_too_many and not self._always_tries:
                reason = f"the last {MOST_OVERRUNS} builds took over {budget:g} seconds, so it was not tried"
                raise Overran(reason, advice=_MORE_TIME)
        deadline = self._hook_deadline if self.in_hook else Deadline(_BUILD_SECONDS)
        available = deadline.left
        try:
            deadline.check()
            measurement = build_app(snapshot, app, label, deadline, may_install=not self.in_hook)
        except BuildFailed as failure:
            failure.advice = failure.advice or _NEEDS_SETTINGS
            self._store(failure_key, msgspec.json.encode([str(failure), failure.advice, failure.log]))
            raise
        except Overran as overrun:
            overrun.advice = _MORE_TIME if self.in_hook else ""
            # One that was left only the scraps of the time deserves another try.
            if self.in_hook and available > budget / 2:
                overruns.add()
            raise
        if available - deadline.left < budget:
            overruns.forget()
        self._measured[key] = measurement
        self._store(key, msgspec.json.encode(measurement))
        return measurement

    def _store(self, key: str, value: bytes) -> None:
        self._cache.put(key, value)
        self._cache.flush()

    def _key(self, snapshot: Snapshot, app: App) -> str:
        variables = sorted(
            f"{name}={value}" for name, value in os.environ.items() if name.startswith(_INLINED_VARIABLES)
        )
        copied = [_stamp(snapshot.repository.root / path) for path in copied_paths(app)]
        return "bundle:" + digest(
            _METHOD, tree_key(snapshot, unbuilt_files(snapshot)), repr(app), self._node, *variables, *copied
        )

    @cached_property
    def _node(self) -> bytes:
        """Its major version."""
        return output_of(["node", "--version"], Path.cwd(), os.environ).partition(b".")[0]


def _stamp(path: Path) -> str:
    files = sorted(path.rglob("*")) if path.is_dir() else [path]
    return " ".join(f"{file} {file.stat().st_size} {file.stat().st_mtime_ns}" for file in files if file.is_file())
