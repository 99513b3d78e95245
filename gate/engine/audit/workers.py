"""Audits many files on all cores, and a few with no pool."""

import gc
import os
import signal
import threading
from collections.abc import Iterator, Sequence

import msgspec

from gate.core.errors import GateError
from gate.core.progress import announce
from gate.engine.audit.file_audit import Auditor, FileAudit
from gate.project.modules.import_index import import_index
from gate.project.tokens.color import store_colors

POOL_FROM = 200
_MOST_FILES_A_TASK = 1000
_COLLECT_FROM = 20
_MAX_WORKERS = 8

# Forked workers inherit it, since rules and snapshots cannot be sent to them.
_auditor: Auditor


def audit_files(auditor: Auditor, paths: Sequence[str]) -> dict[str, FileAudit]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(cores, _MAX_WORKERS, 2 * len(paths) // POOL_FROM)
    if len(paths) >= 2 * POOL_FROM:
        announce(f"auditing {len(paths):,} files")
    # Forking is unsafe once there are threads, as in the MCP server.
    if workers < 2 or not hasattr(os, "fork") or threading.active_count() > 1:
        return dict(zip(paths, _audit_each(auditor, paths), strict=True))
    return _in_pool(auditor, sorted(paths), workers)


def _audit_each(auditor: Auditor, paths: Sequence[str]) -> Iterator[FileAudit]:
    for path in paths:
        yield auditor.audit(path)
        if len(paths) >= _COLLECT_FROM:
            # A file's trees are cheapest to collect at once, while they are still in the processor's cache.
            gc.collect(0)


def _in_pool(auditor: Auditor, paths: list[str], workers: int) -> dict[str, FileAudit]:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    global _auditor
    _auditor, project = auditor, auditor.project
    import_index(project)
    project.cache.close()
    project.snapshot.repository.close()
    gc.freeze()
    tasks = list(_shares(paths, workers))
    decoder = msgspec.msgpack.Decoder(list[FileAudit])
    with ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start_worker) as pool:
        try:
            futures = [pool.submit(_audit_some, task) for task in tasks]
            audits = [audit for future in futures for audit in decoder.decode(future.result())]
        except BrokenProcessPool:
            raise GateError("a worker process was killed, perhaps for lack of memory.") from None
        except BaseException:
            for child in multiprocessing.active_children():
                child.kill()
            raise
    return dict(zip(paths, audits, strict=True))


def _shares(paths: list[str], workers: int) -> Iterator[list[str]]:
    """Long runs of neighbours, which import the same files, and then shorter ones so that all finish together."""
    while paths:
        size = min(max(len(paths) // (2 * workers), _COLLECT_FROM), _MOST_FILES_A_TASK)
        yield paths[:size]
        paths = paths[size:]


def _start_worker() -> None:
    # The parent stops the workers on Ctrl-C.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _audit_some(paths: list[str]) -> bytes:
    audits = list(_audit_each(_auditor, paths))
    store_colors(_auditor.project.cache)
    _auditor.project.cache.flush()
    return msgspec.msgpack.encode(audits)
