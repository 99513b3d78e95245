"""Accepted growth. Each acceptance is a file of its own, so that those of two branches merge, and add up.

gate deletes none: where two branches each delete one and add another, git sees two renames of one file, a conflict.
"""

import os
import re
from collections import Counter
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from gate.audits.bundle.baseline import ACCEPTED_FOLDER, FORMAT, SMALLEST_RECORDED_FILE, Acceptance, Parts, check_format
from gate.audits.bundle.detect.manifests import text_of
from gate.audits.bundle.judge.budget import counterpart
from gate.audits.bundle.measurement import Chunk, Measurement
from gate.core.errors import GateError
from gate.vcs.snapshot import Snapshot


class AcceptanceFile(Struct, kw_only=True):
    format: int = FORMAT
    release: str
    commit: str
    # What each app may grow by, beyond what had been accepted before.
    added: list[Acceptance]

    def text(self) -> bytes:
        text = msgspec.json.format(msgspec.json.encode(self))
        return re.sub(rb"\[\n +(\d+),\n +(\d+)\n +]", rb"[\1, \2]", text) + b"\n"


def read_acceptances(snapshot: Snapshot) -> dict[str, AcceptanceFile]:
    files = {}
    for path in sorted(path for path in snapshot.files if path.startswith(ACCEPTED_FOLDER) and path.endswith(".json")):
        text = text_of(snapshot, path)
        check_format(path, text)
        try:
            files[path] = msgspec.json.decode(text, type=AcceptanceFile)
        except msgspec.DecodeError as error:
            raise GateError(f"{path} is damaged ({error}). Restore it, or delete it.") from None
    return files


def new_path(reason: str) -> str:
    """Two branches may give the same reason for the same number of other bytes, so chance tells them apart."""
    words = re.findall(r"[a-z0-9]{1,16}", reason.lower())[:4]
    return f"{ACCEPTED_FOLDER}{'-'.join([*words, os.urandom(4).hex()])}.json"


def still_to_accept(
    app: str, earlier: list[Acceptance], released: Measurement, new: Measurement, reason: str
) -> Acceptance:
    added = Acceptance(app=app, reason=reason, total=0)
    for entry, old, now, grown in _loads(released, new):
        raw, gzip = _credit(earlier, entry, grown)
        raw, gzip = max(now.size - old.size - raw, 0), max((now.gzip or 0) - (old.gzip or 0) - gzip, 0)
        had = _credit_by_part(earlier, entry, grown)
        parts = {name: (had[name], size) for name, size in sorted(grown.items()) if raw and size > had[name]}
        if entry is None:
            added.total, added.gzip_total, added.parts = raw, gzip, parts
        elif raw or gzip:
            added.initial[entry], added.gzip_initial[entry], added.initial_parts[entry] = raw, gzip, parts
    return added


def all_accepted(acceptances: list[Acceptance], released: Measurement | None, new: Measurement) -> Acceptance | None:
    if not acceptances or released is None:
        return None
    reasons = dict.fromkeys(acceptance.reason for acceptance in acceptances)
    whole = Acceptance(app=acceptances[0].app, reason="; ".join(reasons), total=0)
    for entry, _, _, grown in _loads(released, new):
        raw, gzip = _credit(acceptances, entry, grown)
        if entry is None:
            whole.total, whole.gzip_total = raw, gzip
        else:
            whole.initial[entry], whole.gzip_initial[entry] = raw, gzip
    return whole


def _credit(acceptances: list[Acceptance], entry: str | None, grown: Counter[str]) -> tuple[int, int]:
    """Their raw and gzip bytes, less what they accepted twice. Parts have no gzip size, so that shrinks in ratio."""
    raw = [one.total if entry is None else one.initial.get(entry, 0) for one in acceptances]
    gzip = sum(one.gzip_total if entry is None else one.gzip_initial.get(entry, 0) for one in acceptances)
    claimed = sum(after - before for one in acceptances for before, after in _parts(one, entry).values())
    repeated = claimed - _credit_by_part(acceptances, entry, grown).total()
    credit = max([sum(raw) - repeated, *raw])
    return credit, gzip * credit // sum(raw) if any(raw) else gzip


def _credit_by_part(acceptances: list[Acceptance], entry: str | None, grown: Counter[str]) -> Counter[str]:
    """Acceptances of one part add up only as far as it has grown, as when each took other icons from a package."""
    claimed: Counter[str] = Counter()
    most = grown.copy()
    for acceptance in acceptances:
        for name, (before, after) in _parts(acceptance, entry).items():
            claimed[name] += after - before
            most[name] = max(most[name], after)
    return claimed & most


def _parts(acceptance: Acceptance, entry: str | None) -> Parts:
    return acceptance.parts if entry is None else acceptance.initial_parts.get(entry, {})


def _loads(released: Measurement, new: Measurement) -> Iterator[tuple[str | None, Chunk, Chunk, Counter[str]]]:
    """The total and each initial load that the release has too: then, now, and the growth of each part."""
    for entry in (None, *new.entries):
        same = None if entry is None else counterpart(entry, new, released)
        if entry is None or same is not None:
            yield entry, released.load(same), new.load(entry), _part_sizes(new, entry) - _part_sizes(released, same)


def _part_sizes(build: Measurement, entry: str | None) -> Counter[str]:
    """A chunk whose sources are not known is one part. The rest, which a baseline does not record, has no name."""
    sizes: Counter[str] = Counter()
    for chunk in build.chunks if entry is None else (build.chunks[index] for index in build.entries[entry]):
        known = chunk.packages | {path: size for path, size in chunk.files.items() if size >= SMALLEST_RECORDED_FILE}
        sizes.update(known)
        sizes["" if known else chunk.name] += chunk.size - sum(known.values())
    return sizes
