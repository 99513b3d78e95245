"""Runs the API audit on both sides of a change."""

from gate.audits.api.audit import ApiAudit, audit_api, is_on_record, may_matter, spec_files
from gate.audits.api.notices import not_looked_at, outdated_clients, why_nothing_was_checked
from gate.core.config import CONFIG_PATH
from gate.core.errors import GateError
from gate.core.finding import Finding
from gate.core.request_counts import RequestCounts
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
    audit = audit_api(after)
    earlier = [_earlier_side(before, after) for before in parents]
    with_requests = {*audit.checked, *(it.path for it in audit.findings), *(it.path for it in audit.unchecked)}
    is_idle = not audit.checked and CONFIG_PATH in changed
    is_same = earlier and changed.isdisjoint(with_requests) and all(was == audit for _, was in earlier)
    if is_same and not (is_whole or is_idle):
        return
    found = [finding for finding in audit.findings if parents or is_whole or finding.path in changed]
    now, silenced = _settled(after, found, rules)
    judged = [_against(before, after, _settled(before, was.findings, rules)[0], now) for before, was in earlier]
    in_all = {id(finding) for finding in now}.intersection(*(map(id, findings) for findings, _ in judged))
    new = [finding for finding in now if id(finding) in in_all]
    result.findings += new
    result.existing += len(now) - len(new)
    result.fixed += min((fixed for _, fixed in judged), default=0)
    result.suppressed += silenced
    # A change to a client can put the requests of untouched files out of reach.
    lost = {path for _, was in earlier for path, count in was.checked.items() if audit.checked.get(path, 0) < count}
    result.unchecked += [file for file in audit.unchecked if is_whole or file.path in changed or file.path in lost]
    concerned = changed | lost | {finding.path for finding in new}
    if is_whole:
        concerned = {*audit.checked, *audit.not_checked, *audit.elsewhere, *audit.missing}
    result.files = result.files or len(concerned & audit.checked.keys())
    _say_what_was_checked(after, audit, concerned, result)
    result.notices += outdated_clients(after, audit, new)


def _say_what_was_checked(project: Project, audit: ApiAudit, paths: set[str], result: Result) -> None:
    checked, unchecked = (sum(own.get(path, 0) for path in paths) for own in (audit.checked, audit.not_checked))
    result.requests = RequestCounts(project.config.api.spec or "", checked, unchecked)
    result.notices.append(result.requests.sentence)
    result.notices += not_looked_at(audit, paths) if audit.checked else [why_nothing_was_checked(project, audit)]


def _against(before: Project, after: Project, old: list[Finding], now: list[Finding]) -> tuple[list[Finding], int]:
    """The findings that are new since one parent, and how many are fixed."""
    from gate.engine.change.compare import compare

    return compare(before, after, old, now)


def _earlier_side(before: Project, after: Project) -> tuple[Project, ApiAudit]:
    """A spec that is new, or newly mended, has no earlier side, so the old calls are judged against it as it is now."""
    if not is_on_record(before):
        before.inherit(after.memo)
    try:
        return before, audit_api(before)
    except GateError:
        files = {path: after.data(path) for path in spec_files(after)}
    before = Project(before.snapshot.with_overlay(files), after.config, after.cache, sibling=after)
    before.inherit(after.memo)
    return before, audit_api(before)


def _settled(project: Project, found: list[Finding], rules: dict[str, Rule]) -> tuple[list[Finding], int]:
    kept, silenced = apply_settings(project, ((rules[finding.rule], finding) for finding in found))
    assign_ids(kept)
    return kept, silenced
