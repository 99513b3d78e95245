"""Reads the mode of a pre-commit or prek run, which they show mostly through the file names that they pass."""

import os
import time
from collections.abc import Sequence
from contextlib import suppress

from gate.core.cache import digest
from gate.vcs.change import Change, named_files, range_change, staged_change, whole_tree
from gate.vcs.git import Repository

_SOURCES = (".tsx", ".jsx", ".ts", ".js")
# Both split a list of names that is too long for one command line. No batch but the last is shorter than this.
_FULL_BATCH_BYTES = 24_000
# One batch starts as the last ends. An older record is of another run that had the same process id.
_BATCH_GAP_SECONDS = 30


def is_under_pre_commit() -> bool:
    return bool(os.environ.get("PRE_COMMIT"))


def pre_commit_change(repository: Repository, names: Sequence[str]) -> Change | None:
    """None when the names tell nothing, so that the run is that of a bare `gate run`."""
    base, head = os.environ.get("PRE_COMMIT_FROM_REF"), os.environ.get("PRE_COMMIT_TO_REF")
    if base and head:
        return range_change(repository, base, head)
    if os.environ.get("GIT_INDEX_FILE") or not names:
        return None
    # prek starts the hook of a nested project in that project's folder.
    folder = os.path.relpath(os.getcwd(), repository.root)
    paths = {os.path.normpath(os.path.join(folder, name)).replace(os.sep, "/") for name in names}
    staged = repository.records("diff", "--cached", "--name-only", "--no-renames", "--diff-filter=d", "-z")
    if paths.issubset(staged):
        return staged_change(repository)
    tracked = [path for path in repository.records("ls-files", "-z") if path.endswith(_SOURCES)]
    if _is_full_batch(names):
        last = max(paths)
        tracked = [path for path in tracked if path <= last]
    missing = (repository.root / path for path in tracked if path not in paths)
    if tracked and not any(file.is_file() and not file.is_symlink() for file in missing):
        return whole_tree(repository)
    return named_files(repository, names)


class Batches:
    """A long list of names starts the hook several times. The first start judges the whole change for them all."""

    def __init__(self, repository: Repository, names: Sequence[str], options: str) -> None:
        self._record = repository.git_dir / "gate" / "first-batch"
        self._names = names if is_under_pre_commit() else ()
        # The npm launcher may stand between gate and pre-commit.
        self._run = digest(os.environ.get("GATE_STARTED_BY") or str(os.getppid()), os.getcwd(), options)

    def earlier_exit_code(self) -> int | None:
        with suppress(OSError, ValueError):
            run, first_name, code = self._record.read_text().split()
            is_recent = time.time() - self._record.stat().st_mtime < _BATCH_GAP_SECONDS
            if run == self._run and is_recent and self._names and first_name != digest(self._names[0]):
                if _is_full_batch(self._names):
                    self._record.touch()
                else:
                    self._record.unlink()
                return int(code)
        return None

    def remember(self, change: Change, exit_code: int) -> None:
        if change.mode != "files" and _is_full_batch(self._names):
            with suppress(OSError):
                self._record.parent.mkdir(exist_ok=True)
                self._record.write_text(f"{self._run} {digest(self._names[0])} {exit_code}")


def _is_full_batch(names: Sequence[str]) -> bool:
    return sum(len(os.fsencode(name)) + 1 for name in names) >= _FULL_BATCH_BYTES
