"""Plans fixes and checks patches in process, with many cases in one repository."""

from collections import Counter
from contextlib import contextmanager

from gate.cli._judge import judge
from gate.engine.fixes.plan import plan_fixes
from gate.engine.patches.check import SOURCE_AUDITS
from gate.engine.run import run_audits
from gate.engine.workspace import Workspace, read_config
from gate.vcs.change import Change, whole_tree
from gate.vcs.snapshot import Snapshot


class Bench:
    def __init__(self, workspace):
        self.workspace = workspace
        self.snapshot = Snapshot.of_work_tree(workspace.repository)
        self.config = read_config(self.snapshot)
        self.findings = self.audit(self.snapshot)

    def audit(self, snapshot):
        return run_audits(self.workspace, Change("all", (), snapshot, ""), self.config, SOURCE_AUDITS).findings

    def plan(self, snapshot=None, unsafe=True):
        findings = self.audit(snapshot) if snapshot else self.findings
        return plan_fixes(self.workspace, snapshot or self.snapshot, self.config, findings, unsafe=unsafe)


@contextmanager
def bench(repo, files=None):
    repo.write(files or {})
    with Workspace(repo.root) as workspace:
        yield Bench(workspace)


def advice_of(repo, only=("a11y",)):
    """As a run prints it."""
    with Workspace(repo.root) as workspace:
        change = whole_tree(workspace.repository)
        result = judge(workspace, change, read_config(change.after), only, strict=False, may_ask=False)
    return [finding.fix for finding in result.findings]


def counts(findings):
    return Counter((finding.path, finding.rule) for finding in findings)


def sides(diff):
    """The text before and after, of one in which each line starts with " ", "-" or "+"."""
    lines = diff.splitlines()
    return tuple("".join(f"{line[1:]}\n" for line in lines if line[:1] != other) for other in "+-")
