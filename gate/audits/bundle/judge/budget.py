"""Holds a build against the limits in the settings."""

from msgspec import Struct

from gate.audits.bundle.baseline import Acceptance
from gate.audits.bundle.measurement import Measurement
from gate.core.bundle_result import SizeChange, kilobytes
from gate.core.errors import GateError
from gate.core.settings.bundle import BundleSettings, Measure

# What a change may add to a bundle that was over its limit already.
TOLERANCE_BYTES = 1024


class Breach(Struct, frozen=True):
    # The route or entry point whose initial load is too large; None for the total.
    entry: str | None
    size: int
    limit: int
    # Such as "its 50 KB budget".
    limit_name: str
    is_cap: bool
    measure: Measure

    @property
    def in_words(self) -> str:
        return f"{kilobytes(self.size - self.limit)} over {self.limit_name}"

    def earlier_size(self, new: Measurement, old: Measurement | None) -> int | None:
        return _earlier_size(self.entry, new, old, self.measure)


def counterpart(entry: str, new: Measurement, old: Measurement) -> str | None:
    """The same entry in an earlier build. If all have been renamed, the largest stands for them."""
    if entry in old.entries:
        return entry
    if old.entries and old.entries.keys().isdisjoint(new.entries):
        return max(old.entries, key=old.size)
    return None


def gzip_delta(change: SizeChange) -> int:
    return (change.gzip_after or 0) - (change.gzip_before or 0)


def find_breaches(
    released: Measurement | None, new: Measurement, settings: BundleSettings, accepted: Acceptance | None
) -> list[Breach]:
    """The total first, then the initial loads, the worst first."""
    breaches = []
    for entry in (None, *new.entries):
        limits = _limits(entry, _earlier_size(entry, new, released, settings.measure), settings, accepted)
        size = _size(new, entry, settings.measure)
        if limits and size > min(limits)[0]:
            breaches.append(Breach(entry, size, *min(limits), settings.measure))
    return sorted(breaches, key=lambda breach: (breach.entry is not None, breach.limit - breach.size))


def is_inherited(breach: Breach, new: Measurement, parent: Measurement, tolerance: int) -> bool:
    """The limit was passed before this change, which adds next to nothing."""
    earlier = breach.earlier_size(new, parent)
    return earlier is not None and earlier > breach.limit and breach.size - earlier <= tolerance


def _size(build: Measurement, entry: str | None, measure: Measure) -> int:
    size = build.size(entry) if measure == "raw" else build.load(entry).gzip
    if size is None:
        raise GateError('A stats file has no gzip sizes, and gate.toml sets `measure = "gzip"` under [bundle].')
    return size


def _earlier_size(entry: str | None, new: Measurement, old: Measurement | None, measure: Measure) -> int | None:
    if old is None or entry is None:
        return None if old is None else _size(old, None, measure)
    same = counterpart(entry, new, old)
    return None if same is None else _size(old, same, measure)


def _accepted_bytes(accepted: Acceptance, entry: str | None, measure: Measure) -> int:
    if measure == "gzip":
        return accepted.gzip_total if entry is None else accepted.gzip_initial.get(entry, 0)
    return accepted.total if entry is None else accepted.initial.get(entry, 0)


def _limits(
    entry: str | None, released: int | None, settings: BundleSettings, accepted: Acceptance | None
) -> list[tuple[int, str, bool]]:
    limits = []
    cap = settings.max_total_kb if entry is None else settings.max_initial_kb
    if cap is not None:
        limits.append((int(cap * 1024), f"its {cap:,g} KB cap", True))
    if released is not None:
        extra = 0 if accepted is None else _accepted_bytes(accepted, entry, settings.measure)
        besides = f" and the {kilobytes(extra)} accepted" if extra else ""
        budget = settings.budget_kb
        if entry is not None and settings.initial_budget_kb is not None:
            budget = settings.initial_budget_kb
        limits.append((released + extra + int(budget * 1024), f"its {budget:,g} KB budget{besides}", False))
        if (percent := settings.budget_percent) is not None:
            limits.append(
                (released + extra + int(released * percent / 100), f"its {percent:g}% budget{besides}", False)
            )
    return limits
