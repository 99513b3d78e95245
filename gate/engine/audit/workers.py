"""Fills a project's memo on all cores, or with no pool where there is little to do."""

import gc
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

import msgspec

from gate.core.errors import GateError
from gate.project.memo.keys import Question
from gate.project.memo.results import Result
from gate.project.project import Project
from gate.project.tokens.color import store_colors

POOL_FROM = 200
# A few pages can take as long as hundreds of other files. This many reads take a few times as long as a fork.
_READS_A_WORKER = 2500
_MOST_FILES_A_TASK = 1000
_COLLECT_FROM = 20
_MAX_WORKERS = 8

Work = Callable[[str], object]
_Additions = list[dict[Question, Result]]

# Forked workers inherit it, since rules and snapshots cannot be sent to them.
_job: tuple[Project, Work]


def work_on_each(project: Project, work: Work, paths: Sequence[str], expected_reads: int = 0) -> None:
    """Only what the work adds to the project's memo is kept."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    worthwhile = max(2 * len(paths) // POOL_FROM, expected_reads // _READS_A_WORKER)
    workers = min(cores, _MAX_WORKERS, len(paths), worthwhile)
    # Forking is unsafe once there are threads, as in the MCP server.
    if workers < 2 or not hasattr(os, "fork") or threading.active_count() > 1:
        _in_turn(project, work, paths)
    else:
        _in_pool(project, work, sorted(paths), workers)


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

    global _job
    _job, memo = (project, work), project.memo
    project.cache.close()
    project.snapshot.repository.close()
    gc.freeze()
    decoder = msgspec.msgpack.Decoder(_Additions)
    with ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start_worker) as pool:
        try:
            # `map` would cancel the rest on Ctrl-C, which the pool's own thread then trips over.
            for future in [pool.submit(_work_on_some, share) for share in _shares(paths, workers)]:
                added = future.result()
                for results, more in zip((memo.shared, memo.final), decoder.decode(added), strict=True):
                    results.update(more)
        except BrokenProcessPool:
            raise GateError("a worker process was killed, perhaps for lack of memory.") from None
        except BaseException:
            for child in multiprocessing.active_children():
                child.kill()
            raise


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


def _work_on_some(paths: list[str]) -> bytes:
    project, work = _job
    known = [(results, len(results)) for results in (project.memo.shared, project.memo.final)]
    _in_turn(project, work, paths)
    store_colors(project.cache)
    project.cache.flush()
    return msgspec.msgpack.encode([dict(islice(results.items(), count, None)) for results, count in known])
