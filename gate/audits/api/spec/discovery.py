"""Finds the OpenAPI documents of a repository, by what they hold."""

import re
from contextlib import suppress

from gate.audits.api.spec.operations import Spec
from gate.core.errors import GateError, Unreadable
from gate.project.selection import conventional_reasons
from gate.vcs.snapshot import Snapshot

_VERSION = re.compile(rb"""\bopenapi["']?\s*:\s*["']?3\.""")


def specs_in(snapshot: Snapshot) -> list[str]:
    """Those that gate can use. One that is among tests or in an output folder comes last."""
    found = []
    for path in snapshot.files:
        with suppress(GateError, Unreadable):
            if path.lower().endswith((".json", ".yaml", ".yml")) and _VERSION.search(snapshot.read(path)):
                found += [path] * bool(Spec(path, snapshot.read).routes)
    return sorted(found, key=lambda path: (any(conventional_reasons(path)), path.count("/"), path))
