"""Sets two builds side by side: their measures, chunks, packages and files."""

from collections.abc import Iterable

from gate.audits.bundle.judge.budget import Breach, counterpart
from gate.audits.bundle.measurement import Chunk, Measurement, combined
from gate.core.bundle_result import AppSizes, SizeChange

SHARED_CHUNKS = "(shared chunks)"
_ADVISORY_BYTES = 1024
_GROWN = 1.1
_NOTHING = Chunk(size=0, gzip=0)


def compare(path: str, old: Measurement | None, new: Measurement, breaches: list[Breach]) -> AppSizes:
    old = old or Measurement(bundler=new.bundler, chunks=[])
    over = {breach.entry: breach.in_words for breach in breaches}
    before, after = old.load(), new.load()
    initial = []
    for entry in new.entries:
        same = counterpart(entry, new, old)
        remark = over.get(entry, "new" if same is None else "")
        initial.append(_change(entry, _NOTHING if same is None else old.load(same), new.load(entry), remark))
    packages = _parts(before.packages, after.packages)
    for package in packages:
        package.remark = duplication(package.name, old, new) or package.remark
    return AppSizes(
        path=path,
        bundler=new.bundler,
        total=_change("total", before, after, over.get(None, "")),
        # A new route has not grown, though all of it is new.
        initial=sorted(initial, key=lambda e: (e.name not in over, not e.before, -e.delta, -e.after)),
        other=SizeChange(name="other", before=old.other_size, after=new.other_size),
        chunks=_greatest_first(_chunks(old, new)),
        packages=packages,
        files=_parts(before.files, after.files),
    )


def duplication(package: str, old: Measurement, new: Measurement) -> str:
    """Empty unless there are more copies of it than before."""
    copies = new.versions.get(package, [])
    if len(copies) <= max(len(old.versions.get(package, ())), 1):
        return ""
    return f"now bundled {'twice' if len(copies) == 2 else f'{len(copies)} times'} ({', '.join(copies)})"


def _chunks(old: Measurement, new: Measurement) -> list[SizeChange]:
    before, after = _by_name(old.chunks), _by_name(new.chunks)
    unpaired = [name for name in before if name not in after and name != SHARED_CHUNKS]
    had = old.load()
    changes = []
    for name, chunk in after.items():
        earlier = before.get(name)
        if earlier is None and name != SHARED_CHUNKS:
            # Its entry file was renamed, or the bundler names it differently now.
            likest = max(unpaired, key=lambda other: _overlap(before[other], chunk), default=None)
            if likest is not None and 2 * _overlap(before[likest], chunk) > before[likest].size:
                earlier = before[likest]
                unpaired.remove(likest)
        remark = "" if name == SHARED_CHUNKS else _chunk_remark(earlier, chunk, had)
        changes.append(_change(name, earlier or _NOTHING, chunk, remark))
    gone = [*unpaired, *([SHARED_CHUNKS] if SHARED_CHUNKS in before.keys() - after.keys() else [])]
    return changes + [_change(name, before[name], _NOTHING, _remark(before[name].size, 0)) for name in gone]


def _chunk_remark(earlier: Chunk | None, chunk: Chunk, had: Chunk) -> str:
    if earlier is not None:
        return _remark(earlier.size, chunk.size)
    if chunk.size <= _ADVISORY_BYTES:
        return ""
    return "split off" if 2 * _overlap(had, chunk) > chunk.size else "new"


def _remark(before: int, after: int) -> str:
    if abs(after - before) <= _ADVISORY_BYTES:
        return ""
    if not (before and after):
        return "new" if after else "removed"
    return "grown" if after > before * _GROWN else ""


def _overlap(first: Chunk, second: Chunk) -> int:
    tables = ((first.files, second.files), (first.packages, second.packages))
    return sum(min(one[name], other[name]) for one, other in tables for name in one.keys() & other.keys())


def _by_name(chunks: list[Chunk]) -> dict[str, Chunk]:
    groups: dict[str, list[Chunk]] = {}
    for chunk in chunks:
        groups.setdefault(chunk.name or SHARED_CHUNKS, []).append(chunk)
    return {name: combined(group) for name, group in groups.items()}


def _parts(before: dict[str, int], after: dict[str, int]) -> list[SizeChange]:
    sizes = {name: (before.get(name, 0), after.get(name, 0)) for name in {*before, *after}}
    return _greatest_first(
        SizeChange(name=name, before=old, after=new, remark="" if old and new else _remark(old, new))
        for name, (old, new) in sizes.items()
    )


def _change(name: str, old: Chunk, new: Chunk, remark: str) -> SizeChange:
    change = SizeChange(name=name, before=old.size, after=new.size, remark=remark)
    if old.gzip is not None and new.gzip is not None:
        change.gzip_before, change.gzip_after = old.gzip, new.gzip
    return change


def _greatest_first(changes: Iterable[SizeChange]) -> list[SizeChange]:
    return sorted(changes, key=lambda change: (-abs(change.delta), -change.after, change.name))
