"""Which untouched files a change affects: those whose audit read something that differs between its two sides."""

from functools import cache

from gate.core.finding import Finding
from gate.core.rule import Rule
from gate.engine.audit.file_audit import FileAudit
from gate.engine.audit.stored import StoredAudits
from gate.project.dom.element import is_element_rule
from gate.project.project import Project


def reaches_other_files(rule: Rule) -> bool:
    """Whether a change elsewhere can be to blame. Adopting Tailwind is not, for the inline styles that it meets."""
    return is_element_rule(rule) or rule.follows_theme


class Side:
    """One side of a change. Its untouched files need only some of the rules, though a whole audit will do."""

    def __init__(self, project: Project, rules: list[Rule], plugins: list[str]) -> None:
        far_reaching = list(filter(reaches_other_files, rules))
        self.project, self.rules = project, rules
        self.whole = StoredAudits(project, rules, plugins)
        self.partial = StoredAudits(project, far_reaching, plugins)
        self._far_reaching = {rule.id for rule in far_reaching}

    def on_record(self, untouched: str) -> bytes | None:
        result = self.whole.on_record(untouched) or self.partial.on_record(untouched)
        return None if result is None else result.value

    def lacking(self, untouched: list[str]) -> list[str]:
        return [path for path in untouched if self.on_record(path) is None]

    def findings_of(self, untouched: str) -> FileAudit:
        audit = (self.partial if self.whole.on_record(untouched) is None else self.whole).of(untouched)
        return FileAudit([finding for finding in audit.findings if finding.rule in self._far_reaching])


def affected_files(before: Side, after: Side, untouched: list[str]) -> dict[str, tuple[FileAudit, FileAudit]]:
    """Those whose findings differ, with both audits. A file with no reads on record is audited to get them."""
    after.partial.prepare(after.lacking(untouched))
    if lacking := before.lacking(untouched):
        before.project.inherit(after.project.memo)
        before.partial.prepare(before.lacking(lacking))
    differing = (path for path in untouched if before.on_record(path) != after.on_record(path))
    audits = {path: (before.findings_of(path), after.findings_of(path)) for path in differing}
    return {path: (was, now) for path, (was, now) in audits.items() if was != now}


def name_causes(before: Side, after: Side, findings: list[Finding]) -> None:
    """Say which changed file broke each untouched one: one on its trail, or else the nearest that its audit read."""
    differing = after.project.keys_differing_from(before.project)

    @cache
    def nearest(path: str) -> str:
        for side, other in ((after, before), (before, after)):
            side.partial.of(path)
            result = side.partial.on_record(path)
            for reads in side.project.memo.changed_inputs(result, other.project.memo) if result else ():
                if causes := [changed for changed, keys in differing.items() if not keys.isdisjoint(reads)]:
                    return causes[0]
        return min(differing)

    for finding in findings:
        on_trail = (step.path for step in finding.trail if step.path in differing)
        finding.cause = next(on_trail, "") or nearest(finding.path)
