"""`gate-perf.json`, the committed baseline and history, and the history of this clone's own runs."""

import json
import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from gate.audits.bundle.detect.manifests import json_object, text_of
from gate.core.errors import GateError
from gate.core.files import write_atomically
from gate.core.perf_result import PerfResult
from gate.vcs.git import Repository
from gate.vcs.snapshot import Snapshot

RECORDS_PATH = "gate-perf.json"
FORMAT = 1
_MOST_RECORDS = 1000


class Record(Struct, frozen=True, kw_only=True):
    """The medians of one page at one time."""

    page: str
    device: str
    time: datetime
    commit: str
    lcp: float
    cls: float
    tbt: float
    lighthouse: str
    benchmark: float


class Records(Struct, kw_only=True):
    format: int = FORMAT
    baseline: list[Record] = []
    history: list[Record] = []


def read_records(snapshot: Snapshot) -> Records:
    return _parse(text_of(snapshot, RECORDS_PATH)) if RECORDS_PATH in snapshot.files else Records()


def records_on_disk(repository: Repository) -> Records:
    """Even if git ignores the file, as where a CI cache keeps it."""
    file = repository.root / RECORDS_PATH
    return _parse(file.read_text("utf-8-sig", "replace")) if file.is_file() else Records()


def history(repository: Repository, committed: Records) -> list[Record]:
    """The oldest first."""
    return sorted({*committed.history, *_local(repository).history}, key=lambda record: record.time.timestamp())


def keep(repository: Repository, result: PerfResult, *, to_commit: bool, as_baseline: bool) -> None:
    now, commit = datetime.now(UTC).replace(microsecond=0), (repository.commit_id("HEAD") or "")[:10]
    new = [
        Record(
            page=page.page,
            device=result.device,
            time=now,
            commit=commit,
            lighthouse=page.lighthouse,
            benchmark=page.benchmark,
            **{metric.metric: metric.median for metric in page.metrics},
        )
        for page in result.pages
        if page.metrics
    ]
    with suppress(OSError):
        _append(_local_file(repository), _local(repository), new)
    if new and (to_commit or as_baseline):
        records = records_on_disk(repository)
        if as_baseline:
            records.baseline = list(
                {(record.page, record.device): record for record in records.baseline + new}.values()
            )
        try:
            _append(repository.root / RECORDS_PATH, records, new)
        except OSError as error:
            raise GateError(f"{RECORDS_PATH} cannot be written: {error.strerror}.") from None


def _parse(text: str) -> Records:
    written_in = json_object(text).get("format")
    if isinstance(written_in, int) and written_in > FORMAT:
        raise GateError(f"{RECORDS_PATH} was written by a newer gate. Upgrade gate to read it.")
    try:
        return msgspec.json.decode(text, type=Records)
    except msgspec.DecodeError as error:
        raise GateError(f"{RECORDS_PATH} is damaged ({error}). Restore it, or delete it.") from None


def _local_file(repository: Repository) -> Path:
    return repository.state_dir / "perf-history.json"


def _local(repository: Repository) -> Records:
    with suppress(OSError, GateError):
        return _parse(_local_file(repository).read_text(errors="replace"))
    return Records()


def _append(file: Path, records: Records, new: list[Record]) -> None:
    records.history = (records.history + new)[-_MOST_RECORDS:]
    # One line a record keeps the diff short.
    text = re.sub(r"\n {6}|\n {4}(?=})", " ", json.dumps(msgspec.to_builtins(records), indent=2))
    write_atomically(file, f"{text}\n".encode())
