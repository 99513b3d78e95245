"""Keeps the last audit of the whole tree. A file's part of it holds while all that it read is unchanged."""

import msgspec
from msgspec import Struct

from gate.core.cache import code_version, digest
from gate.engine.audit.file_audit import Auditor, FileAudit
from gate.engine.audit.workers import audit_files
from gate.project.memo import keys as reads
from gate.project.modules.import_index import changed_reads, outline_of
from gate.project.project import Project
from gate.project.selection import SCRIPTS


class _Stored(Struct, array_like=True):
    files: dict[str, str] = {}
    outlines: dict[str, tuple[str, str]] = {}
    audits: dict[str, FileAudit] = {}


def audit_whole_tree(auditor: Auditor, paths: list[str]) -> dict[str, FileAudit]:
    project = auditor.project
    if not project.cache.is_enabled:
        return audit_files(auditor, paths)
    key, files = _cache_key(auditor), project.snapshot.files
    data = project.cache.get(key)
    stored = msgspec.msgpack.decode(data, type=_Stored) if data else _Stored()
    stale = set(reads.unpacked(reads.packed(_changed_reads(project, stored) if data else ())))
    audits = {path: stored.audits[path] for path in paths if path in stored.audits}
    audits = {path: audit for path, audit in audits.items() if stale.isdisjoint(reads.unpacked(audit.reads))}
    fresh = audit_files(auditor, [path for path in paths if path not in audits])
    audits |= fresh
    if fresh or stale:
        outlines = {path: outline_of(project, path) for path in files if path.endswith(SCRIPTS)}
        project.cache.put(key, msgspec.msgpack.encode(_Stored(files, outlines, audits)))
    return audits


def _cache_key(auditor: Auditor) -> str:
    config, snapshot = auditor.project.config, auditor.project.snapshot
    plugins = [snapshot.files.get(path.removeprefix("./"), "") for path in config.plugins]
    settings = digest(repr(config), *plugins, *(rule.id for rule in auditor.rules))
    return f"audits {code_version()} {snapshot.repository.root} {settings}"


def _changed_reads(project: Project, stored: _Stored) -> set[str]:
    files = project.snapshot.files
    changed = {path for path, _ in files.items() ^ stored.files.items()}
    keys = set(changed)
    for path in changed:
        if path not in files or path not in stored.files:
            keys.update(reads.of_added_or_removed(path))
        keys.update(changed_reads(stored.outlines.get(path, ("", "")), outline_of(project, path)))
    return keys
