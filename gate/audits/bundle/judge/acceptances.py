"""Accepted growth. Each acceptance is a file of its own, so that those of two branches merge, and add up.

gate deletes none: where two branches each delete one and add another, git sees two renames of one file, a conflict.
"""

import os
import re
from collections import Counter

import msgspec
from msgspec import Struct

from gate.audits.bundle.baseline import ACCEPTED_FOLDER, FORMAT, Acceptance, check_format
from gate.audits.bundle.detect.manifests import text_of
from gate.audits.bundle.judge.budget import gzip_delta
from gate.core.bundle_result import AppSizes
from gate.core.errors import GateError
from gate.vcs.snapshot import Snapshot


class AcceptanceFile(Struct, kw_only=True):
    format: int = FORMAT
    release: str
    commit: str
    # What each app may grow by, beyond what had been accepted before.
    added: list[Acceptance]

    def text(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self)) + b"\n"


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


def still_to_accept(sizes: AppSizes, earlier: Acceptance | None, reason: str) -> Acceptance:
    earlier = earlier or Acceptance(app=sizes.path, reason="", total=0)
    entries = [entry for entry in sizes.initial if entry.before]
    return Acceptance(
        app=sizes.path,
        reason=reason,
        total=max(sizes.total.delta - earlier.total, 0),
        initial=dict(Counter({entry.name: entry.delta for entry in entries}) - Counter(earlier.initial)),
        gzip_total=max(gzip_delta(sizes.total) - earlier.gzip_total, 0),
        gzip_initial=dict(Counter({e.name: gzip_delta(e) for e in entries}) - Counter(earlier.gzip_initial)),
    )


def summed(first: Acceptance, second: Acceptance) -> Acceptance:
    return Acceptance(
        app=first.app,
        reason=f"{first.reason}; {second.reason}",
        total=first.total + second.total,
        initial=dict(Counter(first.initial) + Counter(second.initial)),
        gzip_total=first.gzip_total + second.gzip_total,
        gzip_initial=dict(Counter(first.gzip_initial) + Counter(second.gzip_initial)),
    )
