"""A full audit's findings by owner, and over past releases."""

from typing import NamedTuple

from gate.core.finding import Finding
from gate.core.result import Result

NO_OWNER = "no owner"


class Series(NamedTuple):
    """One rule's findings in each release, the oldest first."""

    rule: str
    counts: list[int]


def owners(result: Result, finding: Finding) -> list[str]:
    """Empty if the repository names no owners."""
    return [] if result.owners is None else result.owners[finding.path] or [NO_OWNER]


def by_owner(result: Result) -> dict[str, list[Finding]]:
    """A finding counts for each of its owners."""
    groups: dict[str, list[Finding]] = {}
    for finding in result.findings:
        for owner in owners(result, finding):
            groups.setdefault(owner, []).append(finding)
    return groups


def by_release(result: Result) -> list[Series]:
    """The rules with the most findings now come first."""
    rules = sorted({rule for release in result.releases for rule in release.findings})
    series = (Series(rule, [release.findings.get(rule, 0) for release in result.releases]) for rule in rules)
    return sorted(series, key=lambda it: -it.counts[-1])
