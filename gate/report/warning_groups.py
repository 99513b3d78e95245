"""Keeps what a commit prints about its warnings short enough to be read."""

from typing import NamedTuple

from gate.core.finding import Finding
from gate.core.result import Result

_MOST_IN_FULL = 5
# Of a group's other warnings, so many get a line.
MOST_LISTED = 3


class Shown(NamedTuple):
    in_full: list[Finding]
    # The warnings of one rule each, the most first. The first of each is shown in full.
    groups: list[list[Finding]] = []
    # Those of further rules, which are only counted.
    counted: list[Finding] = []


def shown(result: Result) -> Shown:
    """A full audit was asked for, so it shows everything. So is whatever blocks, was waived or has a patch."""
    minor = [it for it in result.findings if _is_minor(it)]
    if result.is_full_audit or result.strict or len(minor) <= _MOST_IN_FULL:
        return Shown(result.findings)
    by_rule: dict[str, list[Finding]] = {}
    for finding in minor:
        by_rule.setdefault(finding.rule, []).append(finding)
    groups = sorted(by_rule.values(), key=len, reverse=True)
    rest = [finding for group in groups[_MOST_IN_FULL:] for finding in group]
    return Shown([it for it in result.findings if not _is_minor(it)], groups[:_MOST_IN_FULL], rest)


def _is_minor(finding: Finding) -> bool:
    return finding.severity == "warning" and not (finding.waive_reason or finding.diff)
