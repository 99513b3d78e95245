"""Runs the rules on the source of both sides of a change."""

from collections import Counter
from collections.abc import Iterable
from functools import reduce

from msgspec.structs import replace

from gate.core.finding import Finding, Unchecked
from gate.core.left_out import LeftOut, Reason
from gate.core.result import Result
from gate.core.rule import Rule
from gate.engine.audit.file_audit import FileAudit
from gate.engine.audit.identity import assign_ids
from gate.engine.audit.stored import StoredAudits
from gate.engine.audit.unseen import most_used_first, uses_by_package
from gate.engine.change.scope import Side, affected_files, name_causes
from gate.project.modules.bundlers import bundler_notices
from gate.project.modules.stub_versions import outdated_stub_notices
from gate.project.modules.tsconfig import settings_notices
from gate.project.project import Project
from gate.project.selection import SCRIPTS, STYLESHEETS, Selection
from gate.project.tokens.lookup import theme_notices
from gate.vcs.change import Change


def audit_everything(project: Project, change: Change, rules: list[Rule], result: Result) -> None:
    is_whole = change.mode == "all"
    paths = _every_path(project) if is_whole else change.paths
    audits = StoredAudits(project, rules, plugin_ids(project)).of_each(audited_among(project, paths))
    audits = _record_left_out(project, paths, audits, result, is_whole=is_whole)
    if is_whole and not audits:
        result.notices.append("There are no source files to audit here.")
    result.findings += _record(audits, audits, result)
    counts = [audit.elements for audit in audits.values() if audit.elements]
    result.elements, result.unseen_elements = sum(it.written for it in counts), sum(it.unseen for it in counts)
    result.unknown_packages = most_used_first(project, uses_by_package(counts))
    result.notices += theme_notices(project, list(audits))
    result.notices += settings_notices(project, project.paths_ending(".json"))
    result.notices += bundler_notices(project, paths)
    result.notices += outdated_stub_notices(project, paths)


def audit_change(parents: list[Project], project: Project, rules: list[Rule], result: Result) -> None:
    """In a merge, a finding is new only if no parent has it."""
    after, *earlier = (Side(side, rules, plugin_ids(project)) for side in (project, *parents))
    changes = [parent.snapshot.changed_paths(project.snapshot) for parent in parents]
    touched = set.intersection(*changes)
    audits = after.whole.of_each(audited_among(project, set.union(*changes)))
    judged = [_against(before, after, changed, audits) for before, changed in zip(earlier, changes, strict=True)]
    audits = _record_left_out(project, touched, audits, result)
    everything = _record(audits, touched, result)
    new = _new_to_all(everything, [findings for findings, _ in judged])
    result.findings += new
    added = (_added_uses(before, after, changed) for before, changed in zip(earlier, changes, strict=True))
    result.unknown_packages = most_used_first(project, reduce(Counter.__and__, added))
    result.notices += theme_notices(project, [path for path in audits if path in touched])
    result.notices += settings_notices(project, touched)
    result.notices += bundler_notices(project, touched)
    result.notices += outdated_stub_notices(project, touched, parents)
    result.existing += len(everything) - len(new)
    result.fixed += min(fixed for _, fixed in judged)


def _added_uses(before: Side, after: Side, changed: set[str]) -> Counter[str]:
    """How many more uses of each unknown package the changed files have, so that a move adds none."""

    def uses(side: Side) -> Counter[str]:
        audits = side.whole.of_each(audited_among(side.project, changed))
        return uses_by_package(audit.elements for audit in audits.values() if audit.elements)

    now = uses(after)
    return now - uses(before) if now else now


def _new_to_all(everything: list[Finding], by_parent: list[list[Finding]]) -> list[Finding]:
    """Those that are new since each parent, worded as for the first."""
    first, *others = ({(it.signature, it.line, it.column): it for it in findings} for findings in by_parent)
    in_all = set(first).intersection(*others)
    places = ((it.id, (it.signature, it.line, it.column)) for it in everything)
    return [replace(first[place], id=finding_id) for finding_id, place in places if place in in_all]


def _against(before: Side, after: Side, changed: set[str], audits: dict[str, FileAudit]) -> tuple[list[Finding], int]:
    """The findings that are new since one parent, and how many are fixed. The affected files are added to `audits`."""
    edited = [path for path in audited_among(after.project, changed) if not audits[path].is_generated]
    untouched = [path for path in audited_among(after.project, _every_path(after.project)) if path not in changed]
    affected = affected_files(before, after, untouched) if changed else {}
    for path, (_, audit) in affected.items():
        audits.setdefault(path, audit)
    # The findings of a file that is now left out are not fixed.
    edited_or_removed = {*edited, *changed.difference(after.project.snapshot.files)}
    earlier = before.whole.of_each(audited_among(before.project, edited_or_removed))
    earlier |= {path: audit for path, (audit, _) in affected.items()}
    now = [finding for path in edited for finding in audits[path].findings]
    now += (it for path, (_, audit) in affected.items() for it in audits[path].findings if it in audit.findings)
    fixable = sum(len(audit.findings) for audit in earlier.values())
    if not now:
        return [], fixable

    from gate.engine.change.introduced import introduced

    earlier |= _brought_in(before, after.project, changed, edited)
    new, fixed = introduced(before.project, after.project, after.rules, earlier, now)
    if elsewhere := [finding for finding in new if finding.path not in changed]:
        name_causes(before, after, elsewhere)
    return new, min(fixed, fixable)


def _brought_in(before: Side, after: Project, changed: set[str], kept: list[str]) -> dict[str, FileAudit]:
    """The earlier audits of files that were left out and may be no longer, or may have moved. Their defects are old."""
    old, new = before.project.snapshot.files, after.snapshot.files
    is_any_added = any(path not in old for path in kept)
    removed = (path for path in changed if is_any_added and path not in new and path.endswith(SCRIPTS + STYLESHEETS))
    paths = sorted(path for path in (*kept, *removed) if path in old)
    before.whole.prepare(paths)
    return {path: before.whole.even_if_generated(path) for path in paths}


def plugin_ids(project: Project) -> list[str]:
    return [project.snapshot.files.get(path.removeprefix("./"), "") for path in project.config.plugins]


def _every_path(project: Project) -> list[str]:
    return [*project.snapshot.files, *project.snapshot.links]


def _sources(project: Project, paths: Iterable[str]) -> list[str]:
    files, links, endings = project.snapshot.files, project.snapshot.links, SCRIPTS + STYLESHEETS
    return sorted(path for path in paths if path.endswith(endings) and (path in files or path in links))


def audited_among(project: Project, paths: Iterable[str]) -> list[str]:
    return Selection(project).audited(_sources(project, paths))


def _record(audits: dict[str, FileAudit], touched: Iterable[str], result: Result) -> list[Finding]:
    """Count the audits into the result, and return all their findings."""
    result.files += len(audits)
    result.suppressed += sum(audit.suppressed for audit in audits.values())
    result.unchecked += [
        Unchecked(p, audits[p].unchecked) for p in sorted(touched) if p in audits and audits[p].unchecked
    ]
    findings = [finding for path in sorted(audits) for finding in audits[path].findings]
    assign_ids(findings)
    return findings


def _record_left_out(
    project: Project, paths: Iterable[str], audits: dict[str, FileAudit], result: Result, *, is_whole: bool = False
) -> dict[str, FileAudit]:
    """List those of these paths that were left out, and return the audits of the files that were not."""
    selection = Selection(project)
    for path in _sources(project, paths):
        is_generated = path in audits and audits[path].is_generated
        reason = Reason.GENERATED_COMMENT if is_generated else None if path in audits else selection.reason(path)
        if reason is not None and not (is_whole and reason.is_from_settings):
            (result.left_out if path.endswith(SCRIPTS) else result.left_out_stylesheets).append(LeftOut(path, reason))
    return {path: audit for path, audit in audits.items() if not audit.is_generated}
