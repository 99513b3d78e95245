"""The tables that end a report: where the findings of a full audit gather, and what the bundle holds."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from gate.core.finding import Finding
from gate.core.result import Result
from gate.report import backlog

# Fewer findings can be taken in without a table.
_OVERVIEW_FROM = 20
_MAX_FOLDERS, _MAX_COMPONENTS = 10, 5


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]

    def figure_columns(self) -> list[bool]:
        is_figure = re.compile(r"[-+]?[\d,.]* ?(%|[KM]?B)?").fullmatch
        return [all(is_figure(row[column]) for row in self.rows) for column in range(len(self.header))]


def bundle_tables(result: Result, limit: int = 10) -> list[Table]:
    if result.bundle is None:
        return []
    from gate.report.bundle_table import tables

    return [Table(*table) for table in tables(result.bundle, limit)]


def overview_tables(result: Result) -> list[Table]:
    findings = result.findings
    if not result.is_full_audit or len(findings) < _OVERVIEW_FROM:
        return []
    folders = _largest_first(by_folder(findings))
    if len(folders) > _MAX_FOLDERS + 1:
        rest = folders[_MAX_FOLDERS:]
        folders[_MAX_FOLDERS:] = [(f"{len(rest)} other folders", [finding for _, group in rest for finding in group])]
    rules = _largest_first(_grouped(findings, lambda finding: finding.rule))
    header = ["Errors", "Warnings", "Files"]
    tables = [
        Table("By rule", ["Rule", *header], [_tally(*group) for group in rules]),
        Table("By folder", ["Folder", *header], [_tally(*group) for group in folders]),
        Table(
            "Components where one fix would clear the most",
            ["Component", "Rule", "Findings", "All pass through"],
            list(_components(findings))[:_MAX_COMPONENTS],
        ),
    ]
    return [table for table in tables if table.rows]


def backlog_tables(result: Result) -> list[Table]:
    owners = [_tally(*group) for group in _largest_first(backlog.by_owner(result))]
    releases = [[rule, *(f"{count:,}" for count in counts)] for rule, counts in backlog.by_release(result)]
    tables = [
        Table("By owner", ["Owner", "Errors", "Warnings", "Files"], owners),
        Table("By release", ["Rule", *(release.name for release in result.releases)], releases),
    ]
    return [table for table in tables if table.rows]


def by_folder(findings: list[Finding]) -> dict[str, list[Finding]]:
    """Top-level folders, of which any that holds over a quarter of the findings gives way to its subfolders."""
    groups: dict[str, list[Finding]] = {}
    crowded = [("", findings)]
    for parent, inside in crowded:
        subfolders: dict[str, list[Finding]] = {}
        for finding in inside:
            end = finding.path.find("/", len(parent)) + 1
            subfolders.setdefault(finding.path[:end] or parent, []).append(finding)
        for folder, group in subfolders.items():
            if folder != parent and len(group) * 4 > len(findings):
                crowded.append((folder, group))
            else:
                groups[folder or "./"] = group
    return groups


def _components(findings: list[Finding]) -> Iterator[list[str]]:
    """Findings of one rule at many calls of one component, which one edit inside it would clear."""
    alike = [finding for finding in findings if finding.trail and finding.is_mendable_inside]
    groups = _grouped(alike, lambda finding: f"{_inside(finding)} {finding.rule} {finding.detail}")
    for _, group in _largest_first(groups):
        if len(group) > 1:
            # Aliases and styled copies of a component reach the same line.
            ((name, _),) = Counter(finding.component for finding in group).most_common(1)
            yield [f"<{name}>", group[0].rule, f"{len(group):,}", _inside(group[0])]


def _inside(finding: Finding) -> str:
    return f"{finding.trail[0].path}:{finding.trail[0].line}"


def _grouped(findings: list[Finding], key: Callable[[Finding], str]) -> dict[str, list[Finding]]:
    groups: dict[str, list[Finding]] = {}
    for finding in findings:
        groups.setdefault(key(finding), []).append(finding)
    return groups


def _largest_first(groups: dict[str, list[Finding]]) -> list[tuple[str, list[Finding]]]:
    return sorted(groups.items(), key=lambda group: (-len(group[1]), group[0]))


def _tally(name: str, findings: list[Finding]) -> list[str]:
    errors = sum(finding.severity == "error" for finding in findings)
    files = len({finding.path for finding in findings})
    return [name, f"{errors:,}", f"{len(findings) - errors:,}", f"{files:,}"]
