"""Runs the API audit on both sides of a change."""

from gate.audits.api.audit import audit_api, checked_requests, may_matter, spec_files
from gate.core.errors import GateError
from gate.core.finding import Finding
from gate.core.result import Result
from gate.core.rule import Rule
from gate.engine.audit.identity import assign_ids
from gate.engine.audit.suppress import apply_settings
from gate.project.project import Project
from gate.vcs.change import Change


def audit_requests(
    change: Change, parents: list[Project], after: Project, rules: dict[str, Rule], result: Result
) -> None:
    """In a merge, a finding is new only if no parent has it."""
    spec = after.config.api.spec
    changed = parents[0].snapshot.changed_paths(after.snapshot) if parents else set(change.paths)
    is_whole = change.mode == "all" or spec in changed
    if not is_whole and not may_matter(after, changed):
        return
    found, unchecked = audit_api(after)
    if not parents and not is_whole:
        found = [finding for finding in found if finding.path in changed]
    now, silenced = _settled(after, found, rules)
    judged = [_against(before, after, now, rules) for before in parents]
    in_all = {id(finding) for finding in now}.intersection(*(map(id, findings) for findings, _ in judged))
    new = [finding for finding in now if id(finding) in in_all]
    result.findings += new
    result.existing += len(now) - len(new)
    result.fixed += min((fixed for _, fixed in judged), default=0)
    result.suppressed += silenced
    result.unchecked += [file for file in unchecked if is_whole or file.path in changed]
    if not result.files:
        counts = [count for path, count in checked_requests(after).items() if is_whole or path in changed]
        result.files = len(counts)
        result.notices.append(f"Requests checked against {spec}: {sum(counts)}.")


def _against(before: Project, after: Project, now: list[Finding], rules: dict[str, Rule]) -> tuple[list[Finding], int]:
    """The findings that are new since one parent, and how many are fixed."""
    from gate.engine.change.compare import Comparison

    before = _with_usable_spec(before, after)
    return Comparison(before, after, _settled(before, audit_api(before)[0], rules)[0], now).run()


def _with_usable_spec(before: Project, after: Project) -> Project:
    """A spec that is new, or newly mended, has no earlier side, so the old calls are judged against it as it is now."""
    try:
        spec_files(before)
    except GateError:
        files = {path: after.data(path) for path in spec_files(after)}
        return Project(before.snapshot.with_overlay(files), after.config, after.cache, sibling=after)
    return before


def _settled(project: Project, found: list[Finding], rules: dict[str, Rule]) -> tuple[list[Finding], int]:
    kept, silenced = apply_settings(project, ((rules[finding.rule], finding) for finding in found))
    assign_ids(kept)
    return kept, silenced
