"""Holds what the editor shows to plain audits of every file, with no memo, of the same text."""

import os
import tempfile
from contextlib import suppress

from hypothesis import Phase, given, settings, strategies
from pytest import MonkeyPatch

from gate.core.cache import Cache
from gate.engine.audit.file_audit import Auditor
from gate.engine.catalog import builtin_rules
from gate.engine.change.introduced import introduced
from gate.engine.change.scope import reaches_other_files
from gate.engine.workspace import read_config
from gate.lsp import sides
from gate.project.project import Project
from gate.project.selection import SCRIPTS, STYLESHEETS, is_audited
from gate.vcs.git import Repository
from gate.vcs.snapshot import Snapshot
from tests.support.editing import Editing
from tests.support.exactness import AUDITS, comparable
from tests.support.marked import run
from tests.support.repo import Repo
from tests.support.small_projects import changes, projects

WAYS = ["in buffers", "in buffers", "on disk", "committed"]
RULES = [rule for rule in builtin_rules().values() if rule.check]


def plain_audits(snapshot, config):
    project = Project(snapshot, config, Cache(None))
    auditor = Auditor(project, RULES)
    return project, {path: auditor.audit(path) for path in sorted(snapshot.files) if is_audited(project, path)}


def plain_way(root, buffers):
    """All findings, and those that are new."""
    repository = Repository(root)
    snapshot = Snapshot.of_work_tree(repository).with_overlay(buffers)
    after, now = plain_audits(snapshot, config := read_config(snapshot))
    before, earlier = plain_audits(Snapshot.of_commit(repository, repository.commit_id("HEAD")), config)
    changed = before.snapshot.changed_paths(snapshot)
    far_reaching = {rule.id for rule in RULES if reaches_other_files(rule)}

    def blamable(audit):
        return [finding for finding in audit.findings if finding.path in changed or finding.rule in far_reaching]

    for audit in earlier.values():
        audit.findings = blamable(audit)
    new, _ = introduced(before, after, RULES, earlier, [it for audit in now.values() for it in blamable(audit)])
    repository.close()
    return [finding for audit in now.values() for finding in audit.findings], new


def places(findings):
    return sorted((it.path, it.line, it.column, it.rule) for it in findings if not it.shared)


def is_typed(path, text):
    return bool(text) and path.endswith(SCRIPTS + STYLESHEETS) and not text.endswith("} ;")


@settings(
    max_examples=int(os.environ.get("EXAMPLES", 3)),
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
)
@given(
    projects,
    strategies.booleans(),
    strategies.lists(strategies.tuples(changes, strategies.sampled_from(WAYS)), min_size=5, max_size=5),
)
def test_the_editor_shows_what_plain_audits_find(files, has_memo, steps):
    with tempfile.TemporaryDirectory() as folder, MonkeyPatch.context() as patch:
        patch.setattr(sides, "_EDITS_A_MEMO", 7)
        repo = Repo(folder)
        repo.commit({path: text for path, text in files.items() if text is not None})
        if has_memo:
            run(repo, only=AUDITS, use_cache=True)
        editing = Editing(repo)
        editing.type("src/All.tsx")
        for (writes, _), way in steps:
            for path, text in writes.items():
                if way == "in buffers" and is_typed(path, text):
                    editing.type(path, "")
                    editing.type(path, text)
                    continue
                with suppress(KeyError):
                    editing.close(path)
                with suppress(FileNotFoundError):
                    repo.write({path: text})
            if way == "committed":
                repo.commit()
            editing.pause(has_disk_changed=True)

            saved = {path: (repo.root / path).read_text() for path in editing.documents if (repo.root / path).exists()}
            unsaved = {path: it.text.encode() for path, it in editing.documents.items() if it.text != saved.get(path)}
            everything, new = (
                [it for it in side if it.path in editing.documents] for side in plain_way(repo.root, unsaved)
            )
            session = editing.view("src/All.tsx").session
            assert comparable(
                it for path in editing.documents for it in session.sides.audit(path).findings
            ) == comparable(everything)
            judged = [it for path in editing.documents for it in session.glance(path).findings]
            assert places(finding for finding, is_new in judged if is_new) == places(new)
            assert sum(len(editing.diagnostics[path]) for path in editing.documents) == len(everything)
        editing.editor.close()
