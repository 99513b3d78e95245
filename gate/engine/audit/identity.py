"""Finding ids."""

from collections import Counter

from gate.core.cache import digest
from gate.core.finding import Finding


def assign_ids(findings: list[Finding]) -> None:
    """An id comes from the code and not from its line, so it survives edits elsewhere in the file."""
    seen: Counter[tuple[str, ...]] = Counter()
    for finding in findings:
        key = finding.signature
        seen[key] += 1
        finding.id = digest(*key, str(seen[key]))[:8]
