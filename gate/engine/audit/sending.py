"""Packs a project and the work on it for a process that is started anew, and so inherits nothing."""

import io
import pickle
from typing import Any

import msgspec

from gate.audits.custom.declared import declared_rule
from gate.audits.custom.plugins import Plugin
from gate.audits.custom.rules import plugin_of, plugin_rules
from gate.core.cache import Cache
from gate.core.config import Config
from gate.core.rule import Rule
from gate.engine.catalog import builtin_rules
from gate.project.memo.memo import Memo
from gate.project.project import Project
from gate.project.tokens.color import recall_colors
from gate.vcs.snapshot import Snapshot


def packed(project: Project, work: object) -> bytes:
    """`pickle.loads` gives both back."""
    stream = io.BytesIO()
    _Packer(stream, project.config).dump((project, work))
    return stream.getvalue()


class _Packer(pickle.Pickler):
    """A rule holds functions, so it is sent as the way to find it again."""

    def __init__(self, stream: io.BytesIO, config: Config) -> None:
        super().__init__(stream)
        self._declared = {table.id: table for table in config.custom}

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, Project):
            return _project, (value.snapshot, value.config, value.cache, msgspec.msgpack.encode(value.memo))
        if not isinstance(value, Rule):
            return NotImplemented
        if plugin := plugin_of(value):
            return _plugin_rule, (plugin, value.id)
        if value.id in self._declared:
            return declared_rule, (self._declared[value.id],)
        return _builtin_rule, (value.audit, value.id)


def _project(snapshot: Snapshot, config: Config, cache: Cache, memo: bytes) -> Project:
    project = Project(snapshot, config, cache)
    project.resume(msgspec.msgpack.decode(memo, type=Memo))
    recall_colors(cache)
    return project


def _builtin_rule(audit: str, name: str) -> Rule:
    return builtin_rules([audit])[name]


def _plugin_rule(plugin: Plugin, name: str) -> Rule:
    return next(rule for rule in plugin_rules(plugin.load()) if rule.id == name)
