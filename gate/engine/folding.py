"""Turns the uses of a shared defect into one finding.

Each use is audited, stored and compared like any other finding, so a commit's scope needs nothing more. Only the uses
that would be reported get here.
"""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from gate.core.finding import Finding, Note
from gate.core.result import Result
from gate.core.rule import Rule
from gate.core.sharing import SharedDefect, Sharing
from gate.engine.audit.file_audit import MAX_SOURCE_LINE
from gate.engine.audit.identity import assign_ids
from gate.engine.audit.suppress import apply_settings
from gate.engine.change.worsening import falls
from gate.project.project import Project

_MAX_NOTES = 8


def fold_shared(parents: Sequence[Project], project: Project, rules: Mapping[str, Rule], result: Result) -> None:
    """`parents` are the earlier sides of a change. A new use of a defect that one of them had is not a new defect."""
    by_key: dict[tuple[str, str], list[Finding]] = {}
    for finding in result.findings:
        if finding.shared:
            by_key.setdefault((finding.rule, finding.shared), []).append(finding)
    result.findings = [finding for finding in result.findings if not finding.shared]
    # Several apps may get one defect from the same file.
    by_defect: dict[tuple[str, SharedDefect], list[Finding]] = {}
    for (rule_id, key), uses in sorted(by_key.items()):
        sharing = rules[rule_id].sharing
        if sharing is None:
            first = min(uses, key=_place)
            by_defect[rule_id, SharedDefect(first.message, first.fix, key, swatches=first.swatches)] = uses
        elif _is_old(sharing, key, parents, project):
            result.existing += 1
        else:
            by_defect.setdefault((rule_id, sharing.describe(project, key)), []).extend(uses)
    folded = []
    for (rule_id, defect), uses in by_defect.items():
        finding = _folded(project, defect, sorted(uses, key=_place))
        kept, silenced = apply_settings(project, [(rules[rule_id], finding)]) if defect.path else ([finding], 0)
        folded += kept
        result.suppressed += silenced
    assign_ids(folded)
    result.findings += folded


def _is_old(sharing: Sharing, key: str, parents: Sequence[Project], project: Project) -> bool:
    earlier = (sharing.scores(parent, key) for parent in parents)
    return any(was is not None and not falls(was, sharing.scores(project, key) or ()) for was in earlier)


def _folded(project: Project, defect: SharedDefect, uses: list[Finding]) -> Finding:
    first, places = uses[0], list(dict.fromkeys((use.path, use.line) for use in uses))
    finding = replace(
        _at_line(project, first, defect.path, defect.line) if defect.path else first,
        severity="error" if any(use.severity == "error" for use in uses) else "warning",
        message=defect.message + f", in {len(places):,} places" * (len(places) > 1),
        fix=defect.fix,
        content=defect.content,
        swatches=defect.swatches,
        notes=tuple(_notes(places if defect.path else places[1:])),
        is_on_element=False,
        detail="",
        edits=(),
    )
    finding.cause = "" if first.cause == finding.path else first.cause
    return finding


def _at_line(project: Project, use: Finding, path: str, line: int) -> Finding:
    text = project.text(path).split("\n")[line - 1].rstrip()
    return replace(
        use,
        path=path,
        line=line,
        column=len(text) - len(text.lstrip()) + 1,
        end_line=line,
        end_column=len(text) + 1,
        source_line=text[:MAX_SOURCE_LINE],
        trail=(),
        component="",
    )


def _notes(places: list[tuple[str, int]]) -> Iterator[Note]:
    yield from (Note("used", *place) for place in places[: _MAX_NOTES - 1])
    if rest := places[_MAX_NOTES - 1 :]:
        yield Note("used" if len(rest) == 1 else f"used in {len(rest):,} more places, the first", *rest[0])


def _place(finding: Finding) -> tuple[str, int, int, str]:
    return finding.path, finding.line, finding.column, finding.message
