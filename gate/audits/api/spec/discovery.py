"""Finds the OpenAPI documents of a repository, by what they hold."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress

from gate.audits.api.spec.operations import Spec
from gate.core.errors import GateError, Unreadable
from gate.project.selection import conventional_reasons
from gate.vcs.snapshot import Snapshot

_VERSION = re.compile(rb"""\bopenapi["']?\s*:\s*["']?3\.""")


def specs_in(snapshot: Snapshot) -> list[str]:
    """Those that gate can use. One that is among tests or in an output folder comes last."""
    return _specs(snapshot.files, snapshot.read)


def ignored_specs(snapshot: Snapshot) -> list[str]:
    """Those that git ignores, as it often does one that a backend writes. Ignored folders are not entered."""
    repository = snapshot.repository
    paths = repository.records("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
    files = (path for path in paths if (repository.root / path).is_file())
    return _specs(files, lambda path: (repository.root / path).read_bytes())


def _specs(paths: Iterable[str], read: Callable[[str], bytes]) -> list[str]:
    found = []
    for path in paths:
        with suppress(GateError, Unreadable, OSError):
            if path.lower().endswith((".json", ".yaml", ".yml")) and _VERSION.search(read(path)):
                found += [path] * bool(Spec(path, read).routes)
    return sorted(found, key=lambda path: (any(conventional_reasons(path)), path.count("/"), path))
