"""Judges changes that are made in memory, so that many can share one repository."""

from gate.cli._judge import judge
from gate.engine.workspace import Workspace, read_config
from gate.report import loosened
from gate.vcs.change import Change
from gate.vcs.snapshot import Snapshot

AUDITS = ("design", "a11y", "custom", "api")


def judged(repo, before, after, *other_parents, strict=False):
    """`after` and each of the other parents are laid over `before`. None deletes a file."""

    def over(snapshot, files):
        return snapshot.with_overlay({path: None if text is None else text.encode() for path, text in files.items()})

    with Workspace(repo.root, use_cache=False) as workspace:
        old = over(Snapshot(workspace.repository, "overlay"), {"README.md": "A shop"} | before)
        change = Change("range", (old, *(over(old, it) for it in other_parents)), over(old, after), "the branch")
        return judge(workspace, change, read_config(change.after), AUDITS, strict=strict, may_ask=False)


def ways(repo, before, after, *other_parents):
    return loosened.sentences(judged(repo, before, after, *other_parents))
