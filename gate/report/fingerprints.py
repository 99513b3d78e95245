"""Names by which a code host follows a finding from one commit to the next."""

from collections import Counter
from collections.abc import Iterator

from gate.core.cache import digest
from gate.core.finding import Finding


def fingerprinted(findings: list[Finding]) -> Iterator[tuple[Finding, str]]:
    """A fingerprint survives a shift of lines, and no two are equal."""
    seen: Counter[str] = Counter()
    for finding in findings:
        kind = digest(*finding.signature)
        seen[kind] += 1
        yield finding, digest(kind, str(seen[kind]))
