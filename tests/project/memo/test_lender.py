from gate.core.config import Config
from gate.engine.workspace import Workspace
from gate.project.project import Project, memoized
from gate.vcs.snapshot import Snapshot

worked_out = []


@memoized
def length_of(project: Project, path: str) -> int:
    worked_out.append(path)
    return len(project.text(path))


@memoized
def total(project: Project) -> int:
    worked_out.append("total")
    return length_of(project, "a.txt") + length_of(project, "b.txt")


def test_only_what_is_asked_for_and_has_changed_is_worked_out(repo):
    repo.commit({"a.txt": "one", "b.txt": "two", "c.txt": "three"})
    with Workspace(repo.root) as workspace:
        snapshot = Snapshot.of_work_tree(workspace.repository)
        last_run = Project(snapshot, Config(), workspace.cache)
        assert (total(last_run), length_of(last_run, "c.txt")) == (6, 5)
        last_run.save()
        for text, value, work in ((b"one", 6, []), (b"ONE", 6, ["a.txt"]), (b"", 3, ["a.txt", "total"])):
            edits = {"c.txt": b"other"} | ({} if text == b"one" else {"a.txt": text})
            project = Project(snapshot.with_overlay(edits), Config(), workspace.cache)
            project.borrow_from()
            worked_out.clear()
            assert (total(project), worked_out) == (value, work)
            assert not project.knows(length_of, "c.txt")
