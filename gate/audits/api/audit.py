"""Audits one side of a change against the spec."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import TYPE_CHECKING

from msgspec import Struct

from gate.core.config import CONFIG_PATH
from gate.core.finding import Finding, Unchecked
from gate.core.progress import progress
from gate.project.project import Project

if TYPE_CHECKING:
    from gate.audits.api.judge import Group, Verdict
    from gate.audits.api.survey import FileSurvey

_RELEVANT = (".ts", ".tsx", ".js", ".jsx", ".mjs", ".mts", ".cjs", ".cts", ".json", ".yaml", ".yml")
_QUESTION = ("API audit",)


class ApiAudit(Struct):
    findings: list[Finding]
    unchecked: list[Unchecked]
    # How many requests were checked in each file that has some.
    checked: dict[str, int]
    not_checked: dict[str, int]
    # For each file, where its requests go that are not for this API. Then how many `ignore` covers.
    elsewhere: dict[str, list[str]]
    ignored: int
    # For a file of a generated client that is older than the spec, the path and line of each call that this breaks.
    outdated: dict[str, list[tuple[str, int]]]
    # For each file, the modules of the project that it imports and that are not there.
    missing: dict[str, list[str]]


def may_matter(project: Project, changed: set[str]) -> bool:
    """False if the change touches nothing that the audit reads."""
    if CONFIG_PATH in changed or project.config.api.spec in changed:
        return True
    return any(path.lower().endswith(_RELEVANT) for path in changed)


def audit_api(project: Project) -> ApiAudit:
    """Raises `GateError` if the spec cannot be used. It is stored whole, since most commits touch nothing it read."""
    return project.recall(_QUESTION, ApiAudit, lambda: _audit(project))


def is_on_record(project: Project) -> bool:
    return _QUESTION in project.memo.final


def _audit(project: Project) -> ApiAudit:
    from gate.audits.api.missing import missing_modules
    from gate.audits.api.regenerate import has_generator
    from gate.audits.api.survey import Survey

    survey = Survey(project)
    with progress("Reading the requests that the source makes", after_seconds=2):
        spec, files = survey.spec(), survey.files()
    audit = ApiAudit([], list(spec.broken), Counter(), Counter(), {}, 0, {}, missing_modules(project))
    followed = _followed_wrappers(files)
    ours, unsure = _servers([verdict for file in files.values() for verdict in file.verdicts])
    for path, file in files.items():
        audit.unchecked += [Unchecked(path, file.unread)] * bool(file.unread)
        for verdict in file.verdicts:
            reason = ""
            if verdict.group in ours:
                _add_findings(audit, path, verdict)
                reason = "" if (path, verdict.wrapper) in followed else verdict.unread
            elif verdict.group in unsure:
                reason = f"`{verdict.server}` may not be the spec's server; if it is, add it to `base_urls` in [api]"
            elif verdict.is_ignored:
                audit.ignored += 1
            else:
                audit.elsewhere.setdefault(path, []).append(verdict.server)
            if reason:
                audit.not_checked[path] += 1
                audit.unchecked.append(Unchecked(path, f"the request at line {verdict.line} is not checked: {reason}"))
    is_client_seen = any(verdict.is_generated for file in files.values() for verdict in file.verdicts)
    if audit.missing and not is_client_seen and has_generator(project):
        audit.unchecked += (
            Unchecked(path, f"it imports `{modules[0]}`, which is not in git and may be the generated client")
            for path, modules in audit.missing.items()
        )
    audit.unchecked = list(dict.fromkeys(audit.unchecked))
    audit.checked, audit.not_checked = dict(audit.checked), dict(audit.not_checked)
    return audit


def _add_findings(audit: ApiAudit, path: str, verdict: Verdict) -> None:
    audit.findings += verdict.findings
    if not verdict.unread:
        audit.checked[path] += 1
    if verdict.outdated_client:
        audit.outdated.setdefault(verdict.outdated_client, []).append((path, verdict.findings[0].line))


def spec_files(project: Project) -> list[str]:
    """The spec and the files that it refers to. Raises `GateError` if it cannot be used."""
    from gate.audits.api.survey import Survey

    return Survey(project).spec().files


def _followed_wrappers(files: dict[str, FileSurvey]) -> set[tuple[str, tuple[int, int]]]:
    """In a file of wrappers that other files call, one that none calls is taken to be unused."""
    entered: dict[str, set[int]] = defaultdict(set)
    shared = set()
    for caller, file in files.items():
        for path, offset in (place for verdict in file.verdicts for place in verdict.through):
            entered[path].add(offset)
            shared |= {path} - {caller}
    wrappers = ((path, own.wrapper) for path, file in files.items() for own in file.verdicts if own.wrapper)
    return {
        (path, (start, end))
        for path, (start, end) in wrappers
        if path in shared or any(start <= offset < end for offset in entered[path])
    }


def _servers(verdicts: list[Verdict]) -> tuple[set[Group], set[Group]]:
    """Those that are the spec's, and those that may be. An unnamed one is known by how many of its paths match."""
    from gate.audits.api.routing import Trust

    groups: dict[Group, list[str]] = defaultdict(list)
    for verdict in verdicts:
        groups[verdict.group].append(verdict.route)
    answering = {key for key, routes in groups.items() if any(routes)}
    ours, unsure = set(), set()
    for group, routes in groups.items():
        trust, is_alone, distinct = group[0], answering <= {group}, len(set(routes) - {""})
        mostly_match = 2 * routes.count("") <= len(routes)
        if trust == Trust.LIKELY:
            is_ours = mostly_match or is_alone
        else:
            is_ours = mostly_match and (distinct > 1 or (is_alone and trust == Trust.NAMED))
        if trust == Trust.CERTAIN or (trust and is_ours):
            ours.add(group)
        elif trust > Trust.NAMED or (trust and distinct):
            unsure.add(group)
    return ours, unsure
