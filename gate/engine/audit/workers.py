"""Fills a project's memo on all cores, or with no pool where there is little to do."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import msgspec

from gate.core.errors import GateError
from gate.project.memo.keys import Question
from gate.project.memo.results import Result
from gate.project.project import Project
from gate.project.tokens.color import store_colors

POOL_FROM = 200
# A few pages can take as long as hundreds of other files. This many reads take a few times as long as a fork.
_READS_A_WORKER = 2500
# A worker that is started anew first loads gate, so it needs this many times the work.
_COST_OF_SPAWNING = 3
_MOST_FILES_A_TASK = 1000
_COLLECT_FROM = 20
_MAX_WORKERS = 8

Work = Callable[[str], object]
_Additions = list[dict[Question, Result]]

# Forked workers inherit it. The others read it from a file.
_job: tuple[Project, Work] | None = None


def work_on_each(project: Project, work: Work, paths: Sequence[str], expected_reads: int = 0) -> None:
    """Only what the work adds to the project's memo is kept. The work must be fit for `sending.packed`."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if threading.active_count() > 1:
        # A server has a few files' imports in memory, which a new process would have to read again.
        expected_reads = 0
    worthwhile = max(2 * len(paths) // POOL_FROM, expected_reads // _READS_A_WORKER)
    workers = min(cores, _MAX_WORKERS, len(paths), worthwhile // (1 if _can_fork() else _COST_OF_SPAWNING))
    if workers < 2:
        _in_turn(project, work, paths)
    else:
        _in_pool(project, work, sorted(paths), workers)


def _can_fork() -> bool:
    """It is unsafe with the system libraries of macOS, and anywhere once there are threads."""
    return sys.platform == "linux" and threading.active_count() == 1


def _in_turn(project: Project, work: Work, paths: Sequence[str]) -> None:
    for path in paths:
        with project.recording():
            work(path)
        if len(paths) >= _COLLECT_FROM:
            # A file's trees are cheapest to collect at once, while they are still in the processor's cache.
            gc.collect(0)


def _in_pool(project: Project, work: Work, paths: list[str], workers: int) -> None:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    memo, decoder = project.memo, msgspec.msgpack.Decoder(_Additions)
    project.cache.close()
    method, hand_over = ("fork", _inherited) if _can_fork() else ("spawn", _sent)
    context = multiprocessing.get_context(method)
    with hand_over(project, work) as file, ProcessPoolExecutor(workers, context, _start_worker) as pool:
        try:
            # `map` would cancel the rest on Ctrl-C, which the pool's own thread then trips over.
            for future in [pool.submit(_work_on_some, share, file) for share in _shares(paths, workers)]:
                added = future.result()
                for results, more in zip((memo.shared, memo.final), decoder.decode(added), strict=True):
                    results.update(more)
        except BrokenProcessPool:
            raise GateError("a worker process was killed, perhaps for lack of memory.") from None
        except BaseException:
            for child in multiprocessing.active_children():
                child.kill()
            raise


@contextmanager
def _inherited(project: Project, work: Work) -> Iterator[None]:
    global _job
    _job = project, work
    project.snapshot.repository.close()
    gc.freeze()
    try:
        yield
    finally:
        _job = None


@contextmanager
def _sent(project: Project, work: Work) -> Iterator[Path]:
    """In a file, since through a pipe each worker would wait for the one before it to start."""
    import tempfile

    from gate.engine.audit.sending import packed

    with tempfile.TemporaryDirectory(prefix="gate-workers-") as folder, _safe_imports():
        file = Path(folder, "job")
        file.write_bytes(packed(project, work))
        yield file


@contextmanager
def _safe_imports() -> Iterator[None]:
    """A new Python would take a file in the working folder, which is the repository's, for a module of its own."""
    earlier = os.environ.get("PYTHONSAFEPATH", "")
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        os.environ["PYTHONSAFEPATH"] = earlier


def _shares(paths: list[str], workers: int) -> Iterator[list[str]]:
    """Long runs of neighbours, which import the same files, and then shorter ones so that all finish together."""
    while paths:
        size = min(max(len(paths) // (2 * workers), 1), _MOST_FILES_A_TASK)
        yield paths[:size]
        paths = paths[size:]


def _start_worker() -> None:
    # The parent stops the workers on Ctrl-C.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if (parent := parent_process()) is not None:
        parent.join()
        os._exit(1)


def _received(file: Path | None) -> tuple[Project, Work]:
    global _job
    if _job is None:
        import pickle

        assert file is not None
        # `_in_turn` collects at better times.
        gc.set_threshold(1_000_000)
        _job = pickle.loads(file.read_bytes())
        gc.freeze()
    return _job


def _work_on_some(paths: list[str], file: Path | None) -> bytes:
    project, work = _received(file)
    known = [(results, len(results)) for results in (project.memo.shared, project.memo.final)]
    _in_turn(project, work, paths)
    store_colors(project.cache)
    project.cache.flush()
    return msgspec.msgpack.encode([dict(islice(results.items(), count, None)) for results, count in known])
