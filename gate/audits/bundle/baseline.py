"""`gate-bundle.json`: the committed figures of a release, which stand in for its build."""

import json
import re

import msgspec
from msgspec import Struct

from gate.audits.bundle.detect.manifests import json_object, text_of
from gate.audits.bundle.measurement import Measurement
from gate.core.config import CONFIG_PATH
from gate.core.errors import GateError
from gate.vcs.snapshot import Snapshot

BASELINE_PATH = "gate-bundle.json"
ACCEPTED_FOLDER = ".gate/accepted/"
FORMAT = 1
SMALLEST_RECORDED_FILE = 1024


# For each package or file that grew: how much of its growth had been accepted before, and all of its growth.
Parts = dict[str, tuple[int, int]]


class Acceptance(Struct, kw_only=True, omit_defaults=True):
    """Growth since the release, in bytes, that does not count against the budget."""

    app: str
    reason: str
    total: int
    initial: dict[str, int] = {}
    gzip_total: int = 0
    gzip_initial: dict[str, int] = {}
    # What grew, so that growth which two branches both accepted counts once.
    parts: Parts = {}
    initial_parts: dict[str, Parts] = {}


class Baseline(Struct, kw_only=True):
    format: int = FORMAT
    # A tag, or the start of a commit's id in a repository with none.
    release: str
    commit: str
    # Read and kept, but new ones go into files of their own. An app's last one holds.
    accepted: list[Acceptance] = []
    apps: dict[str, Measurement]


def read_baseline(snapshot: Snapshot) -> Baseline | None:
    return parse_baseline(text_of(snapshot, BASELINE_PATH)) if BASELINE_PATH in snapshot.files else None


def unbuilt_files(snapshot: Snapshot) -> set[str]:
    """Left out of every build, so that changing a budget or accepting growth needs no new one."""
    accepted = (path for path in snapshot.files if path.startswith(ACCEPTED_FOLDER))
    return {BASELINE_PATH, CONFIG_PATH, "gate-perf.json", *accepted}


def check_format(path: str, text: str) -> None:
    written_in = json_object(text).get("format")
    if isinstance(written_in, int) and written_in > FORMAT:
        raise GateError(f"{path} was written by a newer gate. Upgrade gate to read it.")


def parse_baseline(text: str) -> Baseline:
    check_format(BASELINE_PATH, text)
    try:
        baseline = msgspec.json.decode(text, type=Baseline)
        for measurement in baseline.apps.values():
            for entry in measurement.entries:
                measurement.size(entry)
    except (msgspec.DecodeError, IndexError) as error:
        advice = "Restore it, or delete it and run `gate bundle baseline`."
        raise GateError(f"{BASELINE_PATH} is damaged ({error}). {advice}") from None
    return baseline


def baseline_text(baseline: Baseline) -> str:
    """Small, with one line for each chunk and each list, so that its diff can be read."""
    data = msgspec.to_builtins(baseline)
    for app in data["apps"].values():
        for chunk in app["chunks"]:
            large = {path: size for path, size in chunk.pop("files", {}).items() if size >= SMALLEST_RECORDED_FILE}
            chunk |= {"files": large} if large else {}
        app["versions"] = {name: copies for name, copies in app.get("versions", {}).items() if len(copies) > 1}
    # What is nested deeper than a chunk is folded onto its line.
    return re.sub(r"\n {10,}|\n {8}(?=[]}])", " ", json.dumps(data, indent=2)) + "\n"
