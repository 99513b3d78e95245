"""The committed figures that later changes are held to: baselines, and accepted growth."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from gate.audits.bundle.baseline import ACCEPTED_FOLDER, BASELINE_PATH, Acceptance, Baseline, read_baseline
from gate.audits.bundle.judge.acceptances import read_acceptances
from gate.audits.bundle.measurement import Measurement
from gate.audits.perf.records import RECORDS_PATH, read_records
from gate.core.bundle_result import kilobytes
from gate.core.errors import GateError
from gate.core.perf_result import METRICS
from gate.engine.loosening.way import Sides, Way, listing
from gate.vcs.release import release_tags

# Bytes, by measure and by entry point. None is the total.
_Sizes = dict[tuple[str, str | None], int]


def raised(sides: Sides) -> Iterator[Way]:
    searches: dict[str, Callable[[Sides], Iterator[Way]]] = {
        ACCEPTED_FOLDER: _accepted,
        BASELINE_PATH: _bundle_baseline,
        RECORDS_PATH: _perf_baseline,
    }
    for start, search in searches.items():
        if any(path.startswith(start) for path in sides.changed):
            # Whichever audit reads a damaged file refuses it.
            with suppress(GateError):
                yield from search(sides)


def _accepted(sides: Sides) -> Iterator[Way]:
    earlier = read_acceptances(sides.before)
    now = read_acceptances(sides.after)
    gone = [file for path, file in earlier.items() if now.get(path) != file]
    for path, file in now.items():
        if earlier.get(path) != file:
            had = [entry for it in gone if it.commit == file.commit for entry in it.added]
            yield from _acceptances(path, had, file.added)


def _acceptances(path: str, had: list[Acceptance], now: list[Acceptance]) -> Iterator[Way]:
    for entry in now:
        same = next((it for it in had if it.app == entry.app and not _is_more(_sizes(it), _sizes(entry))), None)
        if same is None:
            size = max([entry.total, *entry.initial.values()])
            app = "" if entry.app == "." else f" in `{entry.app}`"
            yield Way(f"Bundle growth of {kilobytes(size)} is accepted{app}: “{entry.reason}”.", path)


def _sizes(entry: Acceptance) -> _Sizes:
    sizes: _Sizes = {("raw", None): entry.total, ("gzip", None): entry.gzip_total}
    sizes.update((("raw", name), size) for name, size in entry.initial.items())
    sizes.update((("gzip", name), size) for name, size in entry.gzip_initial.items())
    return sizes


def _is_more(was: _Sizes, now: _Sizes) -> bool:
    return any(size > was.get(key, 0) for key, size in now.items())


def _bundle_baseline(sides: Sides) -> Iterator[Way]:
    """To record a tagged release, which gate would otherwise build, changes nothing."""
    was, now = read_baseline(sides.before), read_baseline(sides.after)
    tags = release_tags(sides.after.repository, sides.new.bundle.tag_prefix)

    def is_tagged(baseline: Baseline) -> bool:
        return any((tag.name, tag.commit) == (baseline.release, baseline.commit) for tag in tags)

    if now is None:
        if was is not None and not tags:
            yield Way(f"`{BASELINE_PATH}` is deleted, so the bundle has nothing to be compared with.", BASELINE_PATH)
        return
    is_same_release = was is not None and was.commit == now.commit
    yield from _acceptances(BASELINE_PATH, was.accepted if was and is_same_release else [], now.accepted)
    if is_tagged(now) and not is_same_release:
        return
    if was is None:
        if tags:
            yield Way(f"`{BASELINE_PATH}` records `{now.release}`, which is no release tag.", BASELINE_PATH)
    else:
        yield from _larger(was, now)


def _larger(was: Baseline, now: Baseline) -> Iterator[Way]:
    apps = was.apps.keys() & now.apps.keys()
    if grown := [app for app in apps if _is_more(_loads(was.apps[app]), _loads(now.apps[app]))]:
        before, after = (kilobytes(sum(side.apps[app].size() for app in grown)) for side in (was, now))
        total = f", from {before} to {after}" if before != after else ""
        yield Way(f"The bundle's baseline in `{BASELINE_PATH}` is raised{total}.", BASELINE_PATH)


def _loads(build: Measurement) -> _Sizes:
    loads = {entry: build.load(entry) for entry in (None, *build.entries)}
    raw = {("raw", entry): load.size for entry, load in loads.items()}
    return raw | {("gzip", entry): load.gzip or 0 for entry, load in loads.items()}


def _perf_baseline(sides: Sides) -> Iterator[Way]:
    was, now = (
        {(it.page, it.device): it for it in read_records(side).baseline} for side in (sides.before, sides.after)
    )
    slower = [
        key[0]
        for key, record in was.items()
        if key not in now or any(getattr(now[key], metric) > getattr(record, metric) for metric in METRICS)
    ]
    if slower:
        yield Way(f"The performance baseline of {listing(slower)} is slower, or gone.", RECORDS_PATH)
