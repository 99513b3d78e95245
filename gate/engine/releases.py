"""Counts the findings of past releases. Each is audited from git under today's gate, so that the counts compare."""

import posixpath
from collections import Counter
from collections.abc import Collection

import msgspec
from msgspec.structs import replace

from gate.core.cache import code_version, digest
from gate.core.config import Config
from gate.core.errors import GateError
from gate.core.finding import Finding
from gate.core.progress import progress
from gate.core.result import ReleaseCounts, Result
from gate.engine.run import run_audits
from gate.engine.workspace import Workspace
from gate.project.project import Project
from gate.project.supplied.files import TEAM_FOLDER
from gate.vcs.change import Change
from gate.vcs.release import Tag, release_tags
from gate.vcs.snapshot import Snapshot

# The others need a build, or a spec that a release may lack.
_AUDITS = ("design", "a11y", "custom")


def add_releases(
    workspace: Workspace,
    today: Snapshot,
    config: Config,
    result: Result,
    count: int,
    only: Collection[str],
    rule_ids: Collection[str] = (),
) -> None:
    """`result` is the full audit of `today`, which ends the list."""
    auditor = _Auditor(workspace, today, config, [audit for audit in _AUDITS if audit in only], rule_ids)
    tags = _last_releases(workspace, config)[:count]
    if not tags:
        advice = "Fetch the tags, or set `tag_prefix` under [bundle]."
        result.notices.append(f"There is no release tag, such as {config.bundle.tag_prefix or 'v'}1.0.0. {advice}")
    for tag in tags:
        try:
            result.releases.insert(0, ReleaseCounts(tag.name, auditor.counts(tag)))
        except GateError as error:
            result.notices.append(f"{tag.name} is left out of the history: {error}")
    if result.releases:
        result.releases.append(ReleaseCounts("now", _by_rule(result.findings)))


def _last_releases(workspace: Workspace, config: Config) -> list[Tag]:
    """The newest first. Beside `v1.2.3`, a `v1` is only an alias."""
    tags = release_tags(workspace.repository, config.bundle.tag_prefix)
    by_commit: dict[str, Tag] = {}
    for tag in tags:
        if tag.version.form == tags[0].version.form:
            by_commit.setdefault(tag.commit, tag)
    return list(by_commit.values())


def _by_rule(findings: list[Finding]) -> dict[str, int]:
    return dict(sorted(Counter(finding.rule for finding in findings if finding.audit in _AUDITS).items()))


class _Auditor:
    def __init__(
        self, workspace: Workspace, today: Snapshot, config: Config, audits: list[str], rule_ids: Collection[str]
    ) -> None:
        self._workspace, self._config, self._audits, self._rule_ids = workspace, config, audits, rule_ids
        stubs = (path for path in today.files if path.startswith(TEAM_FOLDER))
        self._own = {path: today.read(path) for path in (*map(posixpath.normpath, config.plugins), *stubs)}
        self._gate = digest(code_version(), repr((config, audits, sorted(rule_ids), sorted(self._own.items()))))
        self._last: Project | None = None

    def counts(self, tag: Tag) -> dict[str, int]:
        cache, key = self._workspace.cache, f"release counts {self._gate} {tag.commit}"
        if (stored := cache.get(key)) is not None:
            return msgspec.msgpack.decode(stored, type=dict[str, int])
        with progress(f"auditing {tag.name}"):
            counts = _by_rule(self._findings(tag))
        cache.put(key, msgspec.msgpack.encode(counts))
        return counts

    def _findings(self, tag: Tag) -> list[Finding]:
        released = Snapshot.of_commit(self._workspace.repository, tag.commit)
        old_stubs = dict.fromkeys(path for path in released.files if path.startswith(TEAM_FOLDER))
        snapshot, config = released.with_overlay(old_stubs | self._own), self._config
        if not all(path in snapshot.files for path in config.design.token_files):
            tokens = tuple(path for path in config.design.token_files if path in snapshot.files)
            config = replace(config, design=replace(config.design, tokens=tokens))
        # Most files are the same in the next release.
        last = self._last if self._last is not None and self._last.config == config else None
        self._last = project = Project(snapshot, config, self._workspace.cache, sibling=last)
        if last is not None:
            project.inherit(last.memo)
        change = Change("all", (), snapshot, tag.name)
        return run_audits(self._workspace, change, config, self._audits, self._rule_ids, project).findings
