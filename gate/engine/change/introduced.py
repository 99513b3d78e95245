"""Which of the source audits' findings are the change's doing."""

from gate.core.finding import Finding
from gate.core.rule import Rule
from gate.engine.audit.file_audit import FileAudit
from gate.engine.change.compare import compare
from gate.engine.change.scope import reaches_other_files
from gate.project.project import Project


def introduced(
    before: Project, after: Project, rules: list[Rule], earlier: dict[str, FileAudit], now: list[Finding]
) -> tuple[list[Finding], int]:
    """The new findings, and how many old ones are gone."""
    old = [finding for audit in earlier.values() for finding in audit.findings]
    unaudited = {path for path, audit in earlier.items() if audit.unchecked}
    local_rules = {rule.id for rule in rules if rule.audit == "design" and not reaches_other_files(rule)}
    return compare(before, after, old, now, unaudited=unaudited, local_rules=local_rules)
