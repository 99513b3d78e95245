"""The findings of a backlog, followed as their files change."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from gate.core.config import Config
from gate.core.errors import Unreadable
from gate.core.finding import Finding
from gate.core.text import source_text
from gate.engine.patches.patch import Edited, edits_between, span_of
from gate.engine.run import run_audits
from gate.engine.workspace import Workspace
from gate.project.project import Project
from gate.vcs.change import Change
from gate.vcs.snapshot import Snapshot

_SHARED = "many places share this defect, so it is for you to mend where the finding says"


class Item(Struct, eq=False):
    # As it was last seen.
    finding: Finding
    is_mended: bool = False
    # Why it stays as it is.
    reason: str = ""

    @property
    def is_open(self) -> bool:
        return not (self.is_mended or self.reason)


def cause_of(finding: Finding) -> tuple[object, ...]:
    """The same for findings that one edit to a wrapper might mend."""
    return finding.rule, finding.component, *((step.path, step.line) for step in finding.trail[-1:])


class Backlog:
    def __init__(self, snapshot: Snapshot, config: Config, findings: Sequence[Finding]) -> None:
        self.config = config
        self.items = [Item(finding, reason=_SHARED if finding.shared else "") for finding in findings]
        # A snapshot of the work tree reads from the disk, so it cannot say what a file held before an edit.
        self._contents = {item.finding.path: snapshot.read(item.finding.path) for item in self.followed}

    @property
    def followed(self) -> list[Item]:
        return [item for item in self.items if not (item.is_mended or item.finding.shared)]

    def groups(self) -> list[list[Item]]:
        """The open items by cause: errors first, and then the cause with the most."""
        groups: dict[object, list[Item]] = defaultdict(list)
        for item in self.items:
            if item.is_open:
                groups[item.finding.severity, cause_of(item.finding)].append(item)
        return sorted(groups.values(), key=lambda group: (group[0].finding.severity != "error", -len(group)))

    def look_again(self, workspace: Workspace) -> Snapshot:
        """Finds each item in the work tree as it is now, whoever has changed it, and gives that work tree."""
        snapshot, items = Snapshot.of_work_tree(workspace.repository), self.followed
        contents = {path: data for path in {it.finding.path for it in items} if (data := _readable(snapshot, path))}
        earlier = snapshot.with_overlay({p: self._contents[p] for p in contents if contents[p] != self._contents[p]})
        edited = Edited(Project(earlier, self.config, workspace.cache), edits_between(earlier, snapshot))
        audits, rules = {item.finding.audit for item in items}, {item.finding.rule for item in items}
        result = run_audits(workspace, Change("files", (), snapshot, "", tuple(contents)), self.config, audits, rules)
        there: dict[tuple[str, str], list[Finding]] = defaultdict(list)
        for finding in result.findings:
            there[finding.path, finding.rule].append(finding)
        audited = contents.keys() - {file.path for file in result.unchecked}
        found = [_same(edited, it.finding, there) if it.finding.path in contents else None for it in items]
        self._contents |= contents
        for item, same in zip(items, found, strict=True):
            if same is not None:
                item.finding = same
            elif item.finding.path in audited:
                item.is_mended, item.reason = True, ""
            else:
                item.reason = item.reason or "its file can no longer be audited"
        return snapshot


def _readable(snapshot: Snapshot, path: str) -> bytes | None:
    try:
        source_text(data := snapshot.read(path))
    except Unreadable:
        return None
    return data


def _same(edited: Edited, old: Finding, there: dict[tuple[str, str], list[Finding]]) -> Finding | None:
    """The finding at its new place, which is taken out of `there`."""
    others, place = there[old.path, old.rule], edited.became(old.path, span_of(edited.before, old).start)
    alike = [new for new in others if span_of(edited.after, new).start in place]
    if (same := min(alike, key=lambda new: new.detail != old.detail, default=None)) is not None:
        others.remove(same)
    return same
