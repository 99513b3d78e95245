"""Which of the findings that have no earlier counterpart are the change's doing."""

from gate.core.errors import Unreadable
from gate.core.finding import Finding
from gate.core.rule import Rule
from gate.core.text import decode, without_layout
from gate.engine.audit.file_audit import FileAudit
from gate.engine.change.compare import Comparison, was_there_unaudited
from gate.engine.change.scope import reaches_other_files
from gate.project.project import Project


def introduced(
    before: Project, after: Project, rules: list[Rule], earlier: dict[str, FileAudit], now: list[Finding]
) -> tuple[list[Finding], int]:
    """The new findings, and how many old ones are gone."""
    old = [finding for audit in earlier.values() for finding in audit.findings]
    comparison = Comparison(before, after, old, now)
    unmatched, fixed = comparison.run()
    unaudited = {path: _bare_text(before, path) for path, audit in earlier.items() if audit.unchecked}
    far_reaching = {rule.id for rule in rules if reaches_other_files(rule)}

    def is_introduced(finding: Finding) -> bool:
        if finding.path in unaudited and was_there_unaudited(finding, unaudited[finding.path]):
            return False
        # On an untouched line it is the design system that changed, as when Tailwind is adopted.
        is_local = finding.audit == "design" and finding.rule not in far_reaching
        return not (is_local and comparison.is_untouched(finding))

    return list(filter(is_introduced, unmatched)), fixed


def _bare_text(project: Project, path: str) -> str:
    try:
        return without_layout(decode(project.snapshot.read(path).replace(b"\0", b"")))
    except Unreadable:
        return ""
