"""Applies patch-package's patches, which a project leaves to a script that gate does not run."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from gate.audits.bundle.commands import Deadline, run
from gate.audits.bundle.detect.apps import option
from gate.audits.bundle.detect.manifests import inside, install_commands, is_within, manifest
from gate.audits.bundle.install.installed import find_package
from gate.vcs.snapshot import Snapshot

_PROGRAM = "patch-package"


class PatchCall(NamedTuple):
    # From the repository's root: where it runs, and where its patches are.
    folder: str
    patches: str
    # The latter as the script names it.
    option: str


def patch_calls(snapshot: Snapshot, folders: Iterable[str]) -> Iterator[PatchCall]:
    for folder in folders:
        for words, _ in install_commands(manifest(snapshot, folder)):
            if any(word.partition("@")[0].rpartition("/")[2] == _PROGRAM for word in words):
                named = option(tuple(words), "--patch-dir") or "patches"
                yield PatchCall(folder, inside(folder, named), named)


def apply_patches(
    snapshot: Snapshot,
    folders: Iterable[str],
    export: Path,
    environment: dict[str, str],
    deadline: Deadline,
    *,
    is_fresh: bool,
) -> None:
    """Also to the user's packages, which may have been installed with scripts off."""
    for call in patch_calls(snapshot, folders):
        package = find_package(_PROGRAM, export / call.folder, export)
        has_patches = any(is_within(path, call.patches) and path.endswith(".patch") for path in snapshot.files)
        if has_patches and (package or is_fresh):
            program = ["node", str(package / "index.js")] if package else ["npx", "--yes", f"{_PROGRAM}@8"]
            command = [*program, "--patch-dir", call.option, "--error-on-fail"]
            if not is_fresh:
                # A patch that only adds lines at a file's start or end would be applied a second time.
                run(_PROGRAM, [*command, "--reverse"], export / call.folder, environment, deadline)
            run(_PROGRAM, command, export / call.folder, environment, deadline)
